"""Holds back the warnings that an entry's `silence` lists as deliberate."""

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
    """Add a warning, unless any of `entries` lists its code in `silence`."""
    if not any(code in entry.silence for entry in entries):
        problems.warn(code, message, location, replace(as_hint(hint), may_silence=True))


def is_silenced(code: str, text: Authored) -> bool:
    """Return whether a text's entry, or the entry which that is written in, silences `code`."""
    return any(code in entry.silence for entry in (text.entry, text.owner) if entry)
