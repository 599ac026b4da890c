"""Tells which entry and field a problem is in, from its place in a file."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from printgen.diagnostics import Diagnostic, Location
from printgen.model.parsing.field_names import field_named
from printgen.model.parsing.typed_entries import TypedEntry


class _Mark(NamedTuple):
    """Where an entry starts, or with `field` one of its fields."""

    start: tuple[int, int]
    last_line: int
    key: str
    field: str = ""


def key_of_entry(section: str, id_: str = "") -> str:
    """Return the key by which the app and each problem know an entry: `characters/ada`."""
    return f"{section}/{id_}" if id_ else section


class EntryLocator:
    """A `Locator` for some entries, by key. It does no work until there is a problem to place."""

    def __init__(self, entries: Mapping[str, TypedEntry]) -> None:
        self._entries = entries

    def __call__(self, problem: Diagnostic) -> tuple[str, str] | None:
        at = problem.location
        marks = self._marks.get((at.file, at.sheet), [])
        number = bisect_right(marks, _start(at), key=lambda mark: mark.start) - 1
        if number < 0 or at.line > marks[number].last_line:
            return None
        mark, entry = marks[number], self._entries[marks[number].key]
        # What is left out is reported where its entry starts, or in the cell that is empty.
        if at == entry.location or at.cell == "":
            is_value = entry.places.get(mark.field) == at
            return mark.key, problem.field or (mark.field if is_value else "")
        return mark.key, mark.field

    @cached_property
    def _marks(self) -> dict[tuple[str, str | None], list[_Mark]]:
        found = defaultdict(list)
        for key, typed in self._entries.items():
            for at, mark in _marks_of(key, typed):
                found[at.file, at.sheet].append(mark)
        return {file: sorted(marks, key=lambda mark: mark.start) for file, marks in found.items()}


def _marks_of(key: str, typed: TypedEntry) -> Iterator[tuple[Location, _Mark]]:
    whole = typed.location
    yield whole, _Mark(_start(whole), _last_line(whole), key)
    for name, value in typed.record.pairs:
        at = value.location if name.in_cell else name.location
        is_here = at.file == whole.file
        # A field that `<<` brings is typed in an earlier entry.
        if not (is_here and typed.id and _start(at) < _start(whole)):
            last = max(_last_line(at), _last_line(value.location), _last_line(whole) * is_here)
            yield at, _Mark(_start(at), last, key, field_named(typed.entry, name.text) or name.text)


def _start(at: Location) -> tuple[int, int]:
    return at.line, at.column


def _last_line(at: Location) -> int:
    return max(at.line, at.last_line)
