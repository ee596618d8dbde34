from collections.abc import Callable
from typing import Any

def catalogue() -> list[dict[str, Any]]: ...

class Run:
    def __init__(
        self,
        command: str,
        flags: dict[str, bool | bytes],
        input: bytes | list[bytes] | Callable[[], bytes] | None,
        /,
    ) -> None:
        """The input is one puzzle, the items of a list, or a function that reads until it gives b""."""

    def opening(self) -> list[str]:
        """The remarks of the first step, if it has not been taken."""

    def next(self, may_group: bool, /) -> tuple[list[Any], list[str], list[str]] | None:
        """One step's records or texts, remarks and errors. After an exception, the run is over."""
