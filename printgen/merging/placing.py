"""Decides what each dropped file is: which section it holds, or which file it replaces."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import NamedTuple

from printgen.diagnostics import Diagnostic, Problems
from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.disk import folder_of
from printgen.editing.errors import EditError, as_sentence
from printgen.editing.files import EventFile, event_file
from printgen.editing.forms import forms
from printgen.editing.names import Mention
from printgen.inputs import event_files
from printgen.inputs.event_files import SourceFile
from printgen.inputs.nodes import NOWHERE
from printgen.model.event import SECTIONS
from printgen.model.parsing.ids import slug
from printgen.reading.event import typed_sections
from printgen.reading.section_names import LISTS, section_meant, section_named, section_within
from printgen.reading.unread_files import SAVE_AS
from printgen.text.odd_characters import one_line, tidy

DOCUMENTS = (*event_files.MARKDOWN, event_files.WORD)


class DroppedFile(NamedTuple):
    name: str
    data: bytes

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    @property
    def stem(self) -> str:
        """Its name without the number that a browser gives a second download: `hal (1)`."""
        return re.sub(r" ?\([0-9]+\)$", "", PurePosixPath(self.name).stem)


class Reading(NamedTuple):
    """How the author says that a file is to be read. `is_several` is for a Word document."""

    section: str
    is_several: bool | None = None  # None to judge by its headings


@dataclass
class PlacedFile:
    """A dropped file, and as `file` a copy so named that the reader takes it as it is meant."""

    dropped: DroppedFile
    file: EventFile | None = None
    reading: Reading | None = None  # None for a file that names its own sections
    replaces: str = ""  # the linked file of which it is a new version
    fault: str = ""


def dropped_file(name: str, data: bytes) -> DroppedFile:
    """Return an upload under a plain name, or refuse a kind of file that cannot be read."""
    plain = PurePosixPath(one_line(tidy(name, NOWHERE, Problems())).replace("\\", "/")).name
    file = DroppedFile(plain, data)
    if file.suffix not in event_files.READABLE:
        how = f"Save it as {SAVE_AS[file.suffix]}." if file.suffix in SAVE_AS else ""
        other = "Drop a picture on its field. Elsewhere, drop documents, spreadsheets or a zip."
        raise EditError(f"{plain} cannot be brought in.", how or other)
    return file


def place_file(
    contents: EventContents, number: int, dropped: DroppedFile, said: Reading | None, shown: str
) -> PlacedFile:
    """Work out how to read a file. `shown` is the section that is on the screen, if any."""
    shown = shown if shown in LISTS else ""
    if not said and (linked := _linked_namesake(contents, dropped)):
        file = event_file(linked.source, dropped.data)
        return _checked(PlacedFile(dropped, file, replaces=linked.name))

    def named(name: str) -> EventFile:
        name = f"{number}/{name}{dropped.suffix}"
        return event_file(SourceFile(folder_of(contents.path) / name, name), dropped.data)

    if dropped.suffix in event_files.YAML:
        return _checked(PlacedFile(dropped, named("entries")))
    if dropped.suffix not in DOCUMENTS and (workbook := named("sheets")).parsed().entries:
        return _checked(PlacedFile(dropped, workbook))  # its worksheets are named after sections
    reading = said or _likely_reading(contents, dropped, shown)
    if reading.section not in LISTS and (said or reading.section != "event"):
        return PlacedFile(dropped, reading=Reading(""))
    several, one = named(reading.section), named(f"{reading.section}/{slug(dropped.stem)}")
    if reading.is_several is None:
        is_several = dropped.suffix == event_files.WORD and _reads_better(several, one)
        reading = reading._replace(is_several=is_several)
    is_one = dropped.suffix in DOCUMENTS and not reading.is_several
    return _checked(PlacedFile(dropped, one if is_one else several, reading))


def entry_named(contents: EventContents, section: str, names: Sequence[str]) -> StoredEntry | None:
    """Return the entry that the first of these names or ids to mean anything means."""
    for name in filter(None, names):
        if found := contents.entries.get(f"{section}/{slug(name)}"):
            return found
        if SECTIONS[section].directory:
            target = contents.names.target(Mention(name, (section,)))
            if target and target.section == section and target.key in contents.entries:
                return contents.entry(target.key)
        same = [one for one in contents.of(section) if one.name and slug(one.name) == slug(name)]
        if len(same) == 1:
            return same[0]
    return None


def _likely_reading(contents: EventContents, dropped: DroppedFile, shown: str) -> Reading:
    is_word = dropped.suffix == event_files.WORD
    if (own := section_named(dropped.stem)) and dropped.suffix not in event_files.MARKDOWN:
        return Reading(own, is_word and forms()[own].is_list)
    if dropped.suffix not in DOCUMENTS:
        return Reading(section_meant(dropped.stem) or shown)
    sections = (one for one in (shown, *LISTS) if one in LISTS and one != "cast")
    filled = (one for one in sections if entry_named(contents, one, [dropped.stem]))
    return Reading(next(filled, shown or section_within(dropped.stem) or ""))


def _reads_better(several: EventFile, one: EventFile) -> bool:
    """Return whether a document holds several entries, whose secrets would fall to the first."""

    def doubts(file: EventFile) -> int:
        return sum(problem.code == "field-in-text" for problem in file.parsed().problems)

    return doubts(one) > 0 and doubts(several) < doubts(one)


def _linked_namesake(contents: EventContents, dropped: DroppedFile) -> EventFile | None:
    """Return the one document or spreadsheet of the event that has the dropped file's name."""
    same = [
        file
        for file in contents.files.values()
        if not (file.is_editable or file.is_broken or file.is_of_layouts)
        and (slug(file.source.path.stem), file.source.suffix)
        == (slug(dropped.stem), dropped.suffix)
        and file.parsed().entries
    ]
    return same[0] if len(same) == 1 else None


def _checked(placed: PlacedFile) -> PlacedFile:
    """Refuse a file that gives nothing, or has a misspelt field that would be lost or leak.

    A file with other mistakes is let in, and they are listed.
    """
    assert placed.file
    parsed, misspelt = placed.file.parsed(), _misspelt_fields(placed.file)
    if not parsed.entries or placed.file.is_broken or misspelt:
        worst = min(parsed.problems, key=lambda problem: problem.severity != "error", default=None)
        why = misspelt[0] if misspelt else worst
        cause = why.message.replace(placed.file.name, "it") if why else "it has no entry"
        advice = as_sentence(why.advice) if why else ""
        placed.fault = f"{placed.dropped.name} cannot be brought in: {cause}. {advice}".strip()
        placed.file = None
    return placed


def _misspelt_fields(file: EventFile) -> list[Diagnostic]:
    alone = EventContents(file.source.path.parents[file.name.count("/")], {file.name: file})
    typed_sections(alone.gathered, problems := Problems())
    codes = ("unknown-column", "unknown-field")
    return [one for one in problems if one.severity == "error" and one.code in codes]
