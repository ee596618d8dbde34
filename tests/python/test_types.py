"""The written functions, as mypy sees them."""

import subprocess
import sys

# Under --strict, an ignore with nothing to ignore is an error.
USAGE = """
from typing import assert_type
import windoku
from windoku import Record, Stream

assert_type(windoku.solve("", rules="windoku+x", time_limit=1), Record)
assert_type(windoku.solve("", all=True), list[Record])
assert_type(windoku.solve([""], engine="hybrid"), list[Record])
assert_type(windoku.rate(windoku.solve([""])), list[Record])
assert_type(windoku.explain(windoku.solve(""), hint=2), Record)
assert_type(windoku.solve(open("puzzles.txt")), Stream[Record])
assert_type(windoku.convert([""], format="sudokupad"), str)
assert_type(windoku.convert("", exclude=windoku.solve([""])), Record | None)
assert_type(windoku.generate(from_="", clues="20-25"), Stream[Record])
assert_type(windoku.generate(format="line", clues=20), Stream[str])
assert_type(windoku.export(rules_only=True), str)
windoku.solve("", engine="fast")  # type: ignore[call-overload]
windoku.generate(seed="one")  # type: ignore[call-overload]
windoku.solve("", threads=2)  # type: ignore[call-overload]
"""


def test_types(tmp_path):
    (tmp_path / "usage.py").write_text(USAGE)
    command = [sys.executable, "-m", "mypy", "--strict", "-m", "usage", "-p", "windoku"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
