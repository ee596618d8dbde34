"""What every command does: a run's steps become a result, warnings and exceptions."""

import re
import warnings
from collections.abc import Iterator
from typing import Any, TypeVar

from . import _native
from ._input import flag_of, source_of

Output = TypeVar("Output")

_OF_THE_RUN = "windoku: "  # other messages open with a record's place
_PLACE = re.compile(r"^input(:\d+)?: ")
_SEED = re.compile(r"seed (\d+)")


class WindokuWarning(UserWarning):
    """What the program would say on standard error."""


class Unfinished(TimeoutError):
    """Time ran out. What was finished is in `records` or `text`, unless an iterator has given it."""

    def __init__(self, sentence: str) -> None:
        super().__init__(sentence)
        self.records: list[Any] = []
        self.text = ""


class Stream(Iterator[Output]):
    """Results, made as they are asked for. `seed` is the one given or drawn, if the command has one."""

    def __init__(self, outputs: Iterator[Output], seed: int | None) -> None:
        self._outputs = outputs
        self.seed = seed

    def __next__(self) -> Output:
        return next(self._outputs)


def _untold(errors: list[str], outputs: list[Any]) -> list[str]:
    told = {output.get("error") for output in outputs if isinstance(output, dict)}
    return [error for error in errors if _PLACE.sub("", error) not in told]


def _outputs_of(run: _native.Run, *, is_one: bool, may_group: bool, depth: int) -> Iterator[Any]:
    """`depth` counts the frames from here to the user's."""
    while step := run.next(may_group):
        outputs, remarks, errors = step
        endings = []
        if errors:
            endings = [error.removeprefix(_OF_THE_RUN) for error in errors if error.startswith(_OF_THE_RUN)]
            errors = [error for error in errors if not error.startswith(_OF_THE_RUN)]
        if errors and is_one:
            raise ValueError(_PLACE.sub("", errors[0]))
        for remark in remarks + (errors and _untold(errors, outputs)):
            if not _SEED.fullmatch(remark):
                text = _PLACE.sub("", remark) if is_one else remark.removeprefix(_OF_THE_RUN)
                warnings.warn(text.replace("warning: ", "", 1), WindokuWarning, stacklevel=depth)
        yield from outputs
        if endings:
            raise Unfinished("; ".join(endings))


def _seed_of(run: _native.Run, given: Any) -> int | None:
    for remark in run.opening():
        if drawn := _SEED.fullmatch(remark):
            return int(drawn[1])
    return None if given is None else int(given)


def call(command: str, given: object, flags: dict[str, object], *, streams: bool, gives_files: bool) -> Any:
    source = source_of(given)
    run = _native.Run(command, {name: flag_of(it) for name, it in flags.items() if it is not None}, source)
    is_text = not gives_files and flags.get("format") not in (None, "json")
    if streams or callable(source):
        # Ungrouped, each text is one puzzle's.
        outputs = _outputs_of(run, is_one=False, may_group=not is_text, depth=3)
        return Stream(outputs, _seed_of(run, flags.get("seed")))

    is_one = not isinstance(source, list)
    results: list[Any] = []
    try:
        results.extend(_outputs_of(run, is_one=is_one, may_group=True, depth=4))
    except Unfinished as unfinished:
        if is_text:
            unfinished.text = "".join(results)
        else:
            unfinished.records = results
        raise
    if is_text:
        return "".join(results)
    return next(iter(results), None) if is_one and not flags.get("all") else results
