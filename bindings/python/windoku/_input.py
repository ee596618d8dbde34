"""Python's values as the bytes that the service reads."""

import io
import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any

Record = dict[str, Any]
Puzzle = str | bytes | Record

_PUZZLE = (str, bytes, dict)
_CHUNK = 1 << 20


def bytes_of(puzzle: object) -> bytes:
    if isinstance(puzzle, str):
        return puzzle.encode(errors="surrogateescape")
    if isinstance(puzzle, bytes):
        return puzzle
    if isinstance(puzzle, dict):
        return json.dumps(puzzle).encode()
    raise TypeError(
        f"a puzzle is a text or a record, not {type(puzzle).__name__}; "
        "open a file to pass it, and pass a grid of numbers as str(grid)"
    )


def flag_of(value: object) -> bool | bytes:
    if isinstance(value, bool):
        return value
    if isinstance(value, list | tuple) and all(isinstance(item, _PUZZLE) for item in value):
        return b"\n".join(map(bytes_of, value))
    return bytes_of(value if isinstance(value, _PUZZLE) else str(value))


def source_of(given: object) -> bytes | list[bytes] | Callable[[], bytes] | None:
    """One puzzle, a list's items, or the way to read a stream."""
    if given is None:
        return None
    if isinstance(given, _PUZZLE) or not isinstance(given, Iterable):
        return bytes_of(given)
    if isinstance(given, Sequence):
        return [bytes_of(item) for item in given]
    if isinstance(given, io.IOBase) and given.seekable():
        return lambda: bytes_of(given.read(_CHUNK))
    # One at a time, since the next may be slow to come.
    lines = (line if line.endswith(b"\n") else line + b"\n" for line in map(bytes_of, given))
    return lambda: next(lines, b"")
