"""Source positions, and the errors that are shown to users."""

from collections.abc import Iterable
from typing import Literal, NamedTuple


class Source(NamedTuple):
    """A position in a file. Lines and columns count from 1."""

    file: str
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Problem(NamedTuple):
    """Something wrong with a file. The message says what, and how to fix it."""

    source: Source
    message: str
    code: str = "invalid"
    severity: Literal["error", "warning"] = "error"
    subject: str = ""

    def __str__(self) -> str:
        return f"{self.source}: {self.severity}: {self.message}"


class FatumError(Exception):
    """An adventure, walkthrough, save or move is at fault. The message is written for the user."""


class UsageError(FatumError):
    """A command was called wrongly."""


class AdventureError(FatumError):
    """An adventure or walkthrough cannot be read. `problems` holds everything wrong with it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class PlayError(FatumError):
    """A move was refused, and changed nothing."""
