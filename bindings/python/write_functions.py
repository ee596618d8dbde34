"""Usage: write_functions.py MODULE VERSION OUTPUT

Writes the package's __init__.py from the built module's table of flags: a typed function for each command.
"""

import importlib.util
import keyword
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Entry = dict[str, Any]

OPENING = '''\
"""Solver and generator for Windoku. Each command of the program is a function, and each flag a keyword."""

# Written by bindings/python/write_functions.py.
# A str is a Sequence, and a Sequence is Iterable: the first overload that fits is meant.
# mypy: disable-error-code="overload-overlap, no-any-return"

from collections.abc import Iterable, Sequence
from typing import Any, Literal, overload

from ._input import Puzzle, Record
from ._running import Stream, Unfinished, WindokuWarning
from ._running import call as _call

__version__ = {version!r}
__all__ = {names!r}
'''

# By a flag's placeholder. Any other takes a str.
TYPES = {
    "N": "int",
    "K": "int",
    "SECONDS": "float",
    "N|A-B": "float | str",
    "NAME,NAME...": "str | list[str] | tuple[str, ...]",
    "GRID": "Puzzle",
    "PUZZLE": "Puzzle",
    "FILE": "Puzzle | Sequence[Puzzle]",
}


def keyword_of(flag: Entry) -> str:
    name: str = flag["name"].replace("-", "_")
    return name + "_" if keyword.iskeyword(name) else name


def literal_of(choices: list[str]) -> str:
    return f"Literal{[int(choice) if choice.isdigit() else choice for choice in choices]}"


def parameter_of(flag: Entry) -> str:
    if not flag["value"]:
        return f"{keyword_of(flag)}: bool = False"
    kind = literal_of(flag["choices"]) if "choices" in flag else TYPES.get(flag["value"], "str")
    return f"{keyword_of(flag)}: {kind} | None = None"


def docstring_of(command: Entry) -> str:
    lines = [command["summary"][0].upper() + command["summary"][1:] + ".", ""]
    for flag in command["flags"]:
        # The program's help lists these beside the flag, and the type cannot.
        some = flag["value"].replace("|", ", ") + " " if flag["value"].endswith("|...") else ""
        default = f" (default: {flag['default']})" if "default" in flag else ""
        text = flag["help"].partition(" (default: ")[0] if flag["name"] == "format" else flag["help"]
        lines.append(f"{keyword_of(flag)}: {some}{text}{default}")
    if any("Puzzle" in TYPES.get(flag["value"], "") for flag in command["flags"]):
        lines += ["", "Where the program takes a file's name, pass the file's text."]
    return "\n".join(lines)


def streams(command: Entry) -> bool:
    return any(flag["name"] == "count" for flag in command["flags"])


def shapes_of(command: Entry, flags: dict[str, Entry]) -> Iterator[tuple[str, dict[str, str], str]]:
    """Each way to call it: the input's parameter, the flags whose types are narrowed, and the result."""
    output = "str" if command["givesFile"] else "Record"
    item = "str | Record" if command["givesFile"] else "Record"  # an unreadable puzzle is a record
    formats: list[tuple[dict[str, str], str | None]] = [({}, None)]
    if "format" in flags and not command["givesFile"]:
        texts = literal_of([choice for choice in flags["format"]["choices"] if choice != "json"])
        formats = [
            ({"format": "format: Literal['json'] | None = None"}, None),
            ({"format": f"format: {texts}"}, "str"),
        ]

    for narrowed, text in formats:
        if not command["takesInput"]:
            yield "", narrowed, f"Stream[{text or item}]" if streams(command) else text or output
            continue
        if "all" in flags and not text:
            yield "input: Puzzle, /, ", narrowed | {"all": "all: Literal[True]"}, f"list[{item}]"
        if "exclude" in flags and not text:
            yield "input: Puzzle, /, ", narrowed | {"exclude": f"exclude: {TYPES['FILE']}"}, "Record | None"
        yield (
            f"input: Puzzle{' | None = None' if 'rules-only' in flags else ''}, /, ",
            narrowed,
            text or output,
        )
        yield "input: Sequence[Puzzle], /, ", narrowed, text or f"list[{item}]"
        yield "input: Iterable[Puzzle], /, ", narrowed, f"Stream[{text or item}]"


def function_of(command: Entry) -> str:
    flags = {flag["name"]: flag for flag in command["flags"]}

    def head(given: str, narrowed: dict[str, str], result: str) -> str:
        parameters = ", ".join(narrowed.get(name) or parameter_of(flag) for name, flag in flags.items())
        return f"def {command['name']}({given}*, {parameters}) -> {result}:"

    shapes = list(shapes_of(command, flags))
    if len(shapes) == 1:
        lines = [head(*shapes[0])]
    else:
        lines = [f"@overload\n{head(*shape)} ..." for shape in shapes]
        given = "input: Puzzle | Iterable[Puzzle] | None = None, /, " if command["takesInput"] else ""
        lines.append(head(given, {}, "Any"))
    values = ", ".join(f"{name!r}: {keyword_of(flag)}" for name, flag in flags.items())
    lines += [
        f"    {docstring_of(command)!r}",
        f"    return _call({command['name']!r}, {'input' if command['takesInput'] else None}, {{{values}}}, "
        f"streams={streams(command)}, gives_files={command['givesFile']})",
    ]
    return "\n".join(lines) + "\n"


def main(module_path: str, version: str, output: str) -> None:
    spec = importlib.util.spec_from_file_location("_native", module_path)
    assert spec is not None
    assert spec.loader is not None
    native = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(native)
    commands = native.catalogue()
    names = ["Puzzle", "Record", "Stream", "Unfinished", "WindokuWarning"]
    opening = OPENING.format(version=version, names=names + [command["name"] for command in commands])
    Path(output).write_text("\n\n".join([opening, *map(function_of, commands)]), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
