"""An entry's `silence` lists the warnings that are deliberate there."""

from printgen.diagnostics import Location, Problems
from printgen.model.authored import Authored
from printgen.model.event import Entry


def warn_unless_silenced(
    problems: Problems, code: str, message: str, location: Location, hint: str, *entries: Entry
) -> None:
    """Any of `entries` may silence the warning."""
    if not any(code in entry.silence for entry in entries):
        hint = f"{hint}; if it is deliberate, add `silence: [{code}]` to this entry"
        problems.warn(code, message, location, hint)


def is_silenced(code: str, text: Authored) -> bool:
    """By its entry, or by the one that its entry is written in."""
    return any(code in entry.silence for entry in (text.entry, text.owner) if entry)
