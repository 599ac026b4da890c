"""Reads an event's files into an `Event`, and reports every problem found on the way."""

import gc
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from printgen.diagnostics import Diagnostic, Location, Problems
from printgen.diagnostics.hints import as_hint
from printgen.inputs.nodes import NOWHERE
from printgen.model.copies import check_copies
from printgen.model.event import ATTRIBUTES, SECTIONS, Event
from printgen.model.item_codes import check_item_codes
from printgen.model.mentionable import enrol
from printgen.model.parsing.declarations import fields_of
from printgen.model.parsing.ids import id_of, identify
from printgen.model.parsing.resolver import EventFiles, Numbering, Resolver
from printgen.model.parsing.typed_entries import (
    TypedEntry,
    is_newer_format,
    read_entry,
    read_merged,
)
from printgen.model.published import report_named_players
from printgen.model.sections.belongings import warn_of_unused
from printgen.model.sections.details import FORMAT, Details
from printgen.model.sections.runs import at_run, find_run
from printgen.model.systems import INVICTUS_SECTIONS, report_invictus_only
from printgen.prose.wording import Words, bundled_words
from printgen.reading.files import read_files
from printgen.reading.format_1 import find_clashes, report_clashes
from printgen.reading.locating import EntryLocator, key_of_entry

TypedSections = Mapping[str, Sequence[TypedEntry]]


def read_event(
    path: Path,
    problems: Problems,
    words: Words | None = None,
    numbering: Callable[[str], Numbering] = lambda run: Numbering(),
    skip: Sequence[Path] = (),
    run: str = "",
) -> Event | None:
    """Read the event in a file or folder, leaving the folders in `skip` unread.

    `run` is a run's name or id, and `numbering` is called with its id.

    After errors the event is a best effort, fit for finding more problems but not for printing. It
    is None when nothing can be read, there is too much, or its format is newer or ambiguous.
    """
    found, event = Problems(), None
    typed: TypedSections = {}
    with _collection_paused():
        if files := read_files(path, skip, found):
            typed = typed_sections(files, found)
            (details,) = typed["event"]
            version, place = details.values.get("format", FORMAT), details.place_of("format")
            if is_newer_format("this event", version, FORMAT, place, problems):
                return None
            found = _without_accepted(found, typed)
            resolver = resolver_for(files, typed, words or bundled_words(), found)
            run = find_run(run, resolver)
            enrol(resolver, run)
            if clashes := find_clashes(path, files, resolver):
                report_clashes(clashes, problems)
                return None
            resolver.numbering = numbering(run)
            event = resolve_event(resolver, run)
            by_key = {key_of_entry(name, one.id): one for name in typed for one in typed[name]}
            problems.locators.append(EntryLocator(by_key))
    silenced = set(_silenced(entry for entries in typed.values() for entry in entries))
    for problem in found:
        line = problem.code, problem.file, problem.location.sheet, problem.line
        if problem.severity == "error" or line not in silenced:
            problems.add(problem)
    # Setting the pages of an event that is over the limit would take minutes.
    return None if any(problem.code == "event-too-large" for problem in found) else event


def typed_sections(files: EventFiles, problems: Problems) -> TypedSections:
    """Read every entry as it was typed, even one that is too unfinished to reach the `Event`."""
    sections: dict[str, list[TypedEntry]] = {}
    details = read_merged(Details, files.sections["event"], NOWHERE, Problems())
    invictus = details.values.get("system") != "none"
    for name, section in SECTIONS.items():
        nodes, heard = files.sections[name], problems
        if name in INVICTUS_SECTIONS and not invictus:
            report_invictus_only(name, nodes, problems)
            files.is_complete &= not (nodes and section.directory)
            heard = Problems()  # they are read only so that the app can show them
        if section.is_list:
            sections[name] = []
            for number, node in enumerate(nodes):
                if typed := read_entry(section.entry, node, heard, "", invictus):
                    typed.number = number
                    sections[name].append(typed)
                files.is_complete &= not section.directory or bool(typed and id_of(typed))
        else:
            place = (
                nodes[0].location if nodes else Location(next(iter(files.folders), NOWHERE.file))
            )
            sections[name] = [read_merged(section.entry, nodes, place, heard, invictus)]
    return sections


def resolver_for(
    files: EventFiles, typed: TypedSections, words: Words, problems: Problems
) -> Resolver:
    """Return a resolver for the sections that the event's system has. It is yet to be enrolled."""
    in_use = dict(typed)
    for name in () if typed["event"][0].invictus else INVICTUS_SECTIONS:
        entry = SECTIONS[name].entry
        if SECTIONS[name].is_list:
            identify(typed[name], Problems())
        in_use[name] = [] if SECTIONS[name].is_list else [read_merged(entry, (), NOWHERE, problems)]
    directories = {name: s.directory for name, s in SECTIONS.items() if s.directory}
    return Resolver(files, in_use, directories, words, Numbering(), problems)


@contextmanager
def _collection_paused() -> Iterator[None]:
    """Pause the garbage collector, which only wastes time while reading keeps all its objects."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def resolve_event(resolver: Resolver, run: str) -> Event:
    held: dict[str, Any] = {}
    for attribute, section in ATTRIBUTES.items():
        entries = section.entries(resolver)
        held[attribute] = entries if section.is_list else entries[0]
    event = Event(**held)
    if chosen := next((one for one in event.runs if one.id == run), None):
        event = replace(event, details=at_run(event.details, chosen))
    check_copies(event.seals, event.people, resolver.problems)
    check_item_codes(event, resolver.problems)
    warn_of_unused(list(SECTIONS.values()), resolver)
    report_named_players(event, resolver.problems)
    return event


def _without_accepted(found: Problems, typed: TypedSections) -> Problems:
    """Return the problems without the errors that their own entry's `silence` accepts.

    They go before the event is resolved, since some checks wait until there are no errors, and
    any that are found later are never added.
    """
    entries = [entry for section in typed.values() for entry in section]
    locate = EntryLocator({str(n): entry for n, entry in enumerate(entries)})

    def is_accepted(problem: Diagnostic) -> bool:
        at = locate(problem) if as_hint(problem.advice).may_silence else None
        line = problem.code, problem.file, problem.location.sheet, problem.line
        return at is not None and line in _silenced([entries[int(at[0])]])

    kept = Problems(is_accepted)
    for problem in found:
        if problem.code == "garbled-text" and locate(problem):  # in an entry, it would be printed
            advice = replace(as_hint(problem.advice), may_silence=True)
            kept.add(replace(problem, severity="error", advice=advice))
        else:
            kept.add(problem)
    return kept


def _silenced(entries: Iterable[TypedEntry]) -> Iterator[tuple[str, str, str | None, int]]:
    """Yield the code, file, sheet and line number for each line on which a code is silenced."""
    for typed in entries:
        for code in typed.values.get("silence", ()):
            for at in (typed.location, *typed.places.values()):
                lines = range(at.line, max(at.line, at.last_line) + 1)
                yield from ((code, at.file, at.sheet, line) for line in lines)
        for name, value in typed.values.items():
            if fields_of(typed.entry)[name].kind.holds:
                yield from _silenced(inner for inner in value if isinstance(inner, TypedEntry))
