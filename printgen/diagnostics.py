"""Problems, and the places in a user's files that they point at."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Location:
    """A place in a file. Lines and columns count from 1; in a table they are its row and column."""

    file: str
    line: int = 1
    column: int = 1
    length: int = 1
    sheet: str | None = None
    # The whole file's lines, shared between locations, so that a message can quote one.
    lines: tuple[str, ...] = field(default=(), compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One problem. `code` is stable; `message` and `hint` are for people."""

    severity: Severity
    code: str
    message: str
    hint: str
    location: Location

    @property
    def file(self) -> str:
        return self.location.file

    @property
    def line(self) -> int:
        return self.location.line

    @property
    def column(self) -> int:
        return self.location.column

    def as_json(self) -> dict[str, object]:
        keys = ("severity", "code", "message", "hint", "file", "line", "column")
        return {key: getattr(self, key) for key in keys}


class Problems:
    """Gathers every problem of one run, each once, so that a user can mend them together."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self.has_errors = False

    def add(self, diagnostic: Diagnostic) -> None:
        self._found[diagnostic] = None
        self.has_errors |= diagnostic.severity == "error"

    def error(self, code: str, message: str, location: Location, hint: str) -> None:
        self.add(Diagnostic("error", code, message, hint, location))

    def warn(self, code: str, message: str, location: Location, hint: str) -> None:
        self.add(Diagnostic("warning", code, message, hint, location))

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(sorted(self._found, key=lambda d: (d.file, d.line, d.column)))

    def __len__(self) -> int:
        return len(self._found)
