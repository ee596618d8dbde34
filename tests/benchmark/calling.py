"""Usage: calling.py PUZZLES. Prints the tables of scripts/benchmarks/python.sh."""

import contextlib
import resource
import subprocess
import sys
import time
from pathlib import Path

import windoku

ROUNDS = 5
PUZZLES = Path(sys.argv[1]).read_text().split()


def cpu_seconds():
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def by_program(puzzles, engine):
    command = ["windoku", "solve", "--threads", "1", "--engine", engine]
    run = subprocess.run(command, input="\n".join(puzzles), capture_output=True, text=True, check=True)
    return run.stdout.count("\tunique")


def by_calls(puzzles, engine):
    return sum(windoku.solve(puzzle, engine=engine)["status"] == "unique" for puzzle in puzzles)


def by_list(puzzles, engine):
    return sum(record["status"] == "unique" for record in windoku.solve(puzzles, engine=engine))


def microseconds(way, engine, count):
    puzzles = [PUZZLES[index % len(PUZZLES)] for index in range(count)]
    start = cpu_seconds()
    assert way(puzzles, engine) == count
    return (cpu_seconds() - start) / count * 1e6


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def varied_call(number):
    puzzle = PUZZLES[number % len(PUZZLES)]
    if number % 10 == 0:
        with contextlib.suppress(ValueError):
            windoku.solve(puzzle[1:])
    elif number % 10 == 1:
        next(windoku.generate(seed=number, count=2, engine="hybrid"))
    else:
        windoku.solve(puzzle, engine="sat" if number % 10 == 2 else "hybrid")


sizes = []
for first in range(0, 100_000, 10_000):
    for number in range(first, first + 10_000):
        varied_call(number)
    sizes.append(megabytes())

print(
    "| Engine, µs a puzzle | The program | A call each | Added | One list |\n| --- | --: | --: | --: | --: |"
)
for engine, count in (("hybrid", 40_000), ("sat", 4_000)):
    rounds = [
        [microseconds(way, engine, count) for way in (by_program, by_calls, by_list)] for _ in range(ROUNDS)
    ]
    program, calls, whole = map(min, zip(*rounds, strict=True))
    print(f"| `{engine}` | {program:.1f} | {calls:.1f} | {calls - program:.1f} | {whole:.1f} |")
print(f"\nMB resident after 10,000, 50,000 and 100,000 calls: {sizes[0]:.1f}, {sizes[4]:.1f}, {sizes[9]:.1f}")
