"""Problems: what is wrong, where it is, and what would mend it."""

import dataclasses
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from printgen.diagnostics.fixes import Fix
from printgen.diagnostics.hints import Hint, as_hint, did_you_mean, for_terminal
from printgen.diagnostics.location import Location

__all__ = ["Diagnostic", "Hint", "Location", "Problems", "Severity", "counted", "did_you_mean"]

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One problem in a user's input, with its place and advice on mending it.

    `message` and `hint` are for people, so no code may depend on their wording. `entry` is the key
    of the entry that it is in, such as `characters/ada` or `event`, and `field` is that entry's
    field, or a key of it that is no field. Either is empty if there is none.
    """

    severity: Severity
    code: str
    message: str
    advice: str | Hint
    location: Location
    field: str = dataclasses.field(default="", compare=False)
    entry: str = dataclasses.field(default="", compare=False)

    @property
    def hint(self) -> str:
        """The advice as the terminal words it."""
        return for_terminal(self.advice, self.code)

    @property
    def suggestion(self) -> str:
        return as_hint(self.advice).suggestion

    @property
    def fix(self) -> Fix | None:
        return as_hint(self.advice).fix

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
        sheet = {"sheet": self.location.sheet} if self.location.sheet else {}
        heading = {"heading": self.location.heading} if self.location.headings else {}
        return {key: getattr(self, key) for key in keys} | sheet | heading


# Gives the key of the entry that a problem is in and its field, or None if it knows no such entry.
Locator = Callable[[Diagnostic], tuple[str, str] | None]


class Problems:
    """Gathers every problem of one run, each once, so that a user can mend them together."""

    def __init__(self, is_accepted: Callable[[Diagnostic], bool] | None = None) -> None:
        self._is_accepted = is_accepted  # by its author, so that it is no problem
        self._found: dict[Diagnostic, None] = {}
        self.has_errors = False
        self.locators: list[Locator] = []  # whatever reads entries adds one

    def add(self, diagnostic: Diagnostic) -> None:
        if self._is_accepted and self._is_accepted(diagnostic):
            return
        self._found[diagnostic] = None
        self.has_errors |= diagnostic.severity == "error"

    def error(
        self, code: str, message: str, location: Location, hint: str | Hint, field: str = ""
    ) -> None:
        """Report an error. `field` is needed only when a field is missing, so has no place."""
        self.add(Diagnostic("error", code, message, hint, location, field))

    def warn(self, code: str, message: str, location: Location, hint: str | Hint) -> None:
        self.add(Diagnostic("warning", code, message, hint, location))

    def __iter__(self) -> Iterator[Diagnostic]:
        """Yield the problems in order of file and place, with the entry and field of each."""
        return map(self._located, sorted(self._found, key=lambda d: (d.file, d.line, d.column)))

    def __len__(self) -> int:
        return len(self._found)

    def _located(self, problem: Diagnostic) -> Diagnostic:
        for locate in () if problem.entry else self.locators:
            if found := locate(problem):
                return replace(problem, entry=found[0], field=found[1])
        return problem


def counted(count: int, noun: str) -> str:
    """Return a count with its noun, such as `1 page` or `1,200 pages`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
