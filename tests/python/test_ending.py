"""Time limits, signals, threads and failures in the middle of work."""

import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import windoku
from samples import EMPTY, ENDLESS, UNIQUE, lines


def test_a_time_limit_keeps_what_is_finished():
    with pytest.raises(windoku.Unfinished, match="the time limit ended the run after 1 finished") as caught:
        windoku.count([UNIQUE, EMPTY, UNIQUE], limit=ENDLESS, time_limit=0.5)
    assert [record["count_is_exact"] for record in caught.value.records] == [True, False]
    with pytest.raises(TimeoutError) as caught:
        windoku.count(EMPTY, limit=ENDLESS, time_limit=0.01, format="line")
    assert "at least " in caught.value.text


def test_an_iterator_gives_what_is_finished_and_then_says_how_to_go_on():
    made = []
    with pytest.raises(windoku.Unfinished) as caught:
        made.extend(windoku.generate(seed=1, count=ENDLESS, time_limit=0.5))
    assert made
    assert f"--seed 1 --start {len(made)} " in str(caught.value)


@pytest.fixture
def ctrl_c():
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    # The timer's thread can run only if the GIL is released.
    timer = threading.Timer(0.2, signal.raise_signal, [signal.SIGINT])
    yield timer
    timer.cancel()
    signal.signal(signal.SIGINT, handler)


@pytest.mark.parametrize(
    "work",
    [
        lambda: windoku.count(EMPTY, limit=ENDLESS, time_limit=30),
        lambda: windoku.count(EMPTY, limit=ENDLESS, time_limit=30, engine="hybrid"),
        lambda: next(windoku.generate(clues=11, difficulty="extreme", time_limit=30)),
    ],
)
def test_ctrl_c_interrupts(work, ctrl_c):
    ctrl_c.start()
    start = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        work()
    assert time.monotonic() - start < 30, "it was the time limit that ended the work"
    assert windoku.count(UNIQUE)["count"] == 1


def test_a_failing_source_loses_nothing_before_it():
    def source():
        yield UNIQUE
        raise KeyError("mine")

    solved = windoku.solve(source())
    assert next(solved)["status"] == "unique"
    with pytest.raises(KeyError, match="mine"):
        next(solved)
    assert list(solved) == []
    assert windoku.solve(UNIQUE)["status"] == "unique"


def test_threads_agree():
    puzzles = lines("minimal.txt", 400)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(windoku.solve, puzzles)) == windoku.solve(puzzles)


@pytest.mark.parametrize("work", [f"windoku.count('{EMPTY}', limit={ENDLESS})", f"windoku.solve('{UNIQUE}')"])
def test_python_may_exit_with_work_under_way(work):
    script = f"""
import threading, time, windoku
def work():
    while True: {work}
threading.Thread(target=work, daemon=True).start()
left_open = windoku.generate(count=5)
next(left_open)
class SlowExit:
    def __del__(self, sleep=time.sleep): sleep(0.3)
time.slow_exit = SlowExit()
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stderr) == (0, "")
