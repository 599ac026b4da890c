"""An entry's `silence` lists the warnings that are deliberate there."""

from dataclasses import replace

from printgen.diagnostics import Hint, Location, Problems
from printgen.diagnostics.hints import as_hint
from printgen.model.authored import Authored
from printgen.model.event import Entry


def warn_unless_silenced(
    problems: Problems,
    code: str,
    message: str,
    location: Location,
    hint: str | Hint,
    *entries: Entry,
) -> None:
    """Any of `entries` may silence the warning."""
    if not any(code in entry.silence for entry in entries):
        problems.warn(code, message, location, replace(as_hint(hint), may_silence=True))


def is_silenced(code: str, text: Authored) -> bool:
    """By its entry, or by the one that its entry is written in."""
    return any(code in entry.silence for entry in (text.entry, text.owner) if entry)
