"""Reads an event's files, of whatever kind, and sorts their entries into sections."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache

from printgen import limits
from printgen.diagnostics import Hint, Location, Problems
from printgen.inputs import event_files
from printgen.inputs.decoding import read_bytes
from printgen.inputs.event_files import WORD, SourceFile
from printgen.inputs.nodes import NOWHERE
from printgen.inputs.paths import is_inside, real
from printgen.inputs.yaml_survey import report_too_many
from printgen.model.event import SECTIONS
from printgen.model.parsing.resolver import EventFiles
from printgen.reading.documents.files import read_markdown, read_word, section_of_word
from printgen.reading.documents.filling_in import filled_in
from printgen.reading.ignored import NOTHING, Ignored, ignored_by
from printgen.reading.parsed_file import ParsedFile, most_entries
from printgen.reading.section_names import (
    section_named,
    section_of_folder,
)
from printgen.reading.stale_copies import (
    StaleCopy,
    conflicted_copy,
    report_stale_copy,
    stale_copies,
)
from printgen.reading.table_entries import read_delimited, read_workbook
from printgen.reading.unread_files import SAVE_AS, report_other_formats
from printgen.reading.yaml_entries import read_yaml
from printgen.text.odd_characters import one_line, tidy

_LOSE_NO_ENTRY = {
    "field-in-text",
    "cast-renames",
    "yaml-syntax",
    "control-character",
    "broken-cell",
    "unseen-words",
    "struck-text",
    "surplus-cell",
}
_LOSE_A_FILE = {"unreadable-file", "unreadable-format", "outside-event"}
_USUAL = ("event.yaml", "event.yml")
_READERS = {
    **dict.fromkeys((*event_files.WORKBOOKS, event_files.ODS), read_workbook),
    **dict.fromkeys(event_files.DELIMITED, read_delimited),
    **dict.fromkeys(event_files.MARKDOWN, read_markdown),
    WORD: read_word,
}
_ONE_ENTRY = (*event_files.MARKDOWN, event_files.WORD)

Parse = Callable[[SourceFile, Ignored], ParsedFile]


class Origin(NamedTuple):
    """Where an entry is typed: its file, and its number among those of its section there."""

    file: str
    number: int


@dataclass
class GatheredFiles(EventFiles):
    """An event's files, and for each node of each section the places that it was merged from."""

    ignored: Ignored = NOTHING
    parsed: dict[SourceFile, ParsedFile] = field(default_factory=dict)
    copies: dict[str, StaleCopy] = field(default_factory=dict)  # whose entries are left out
    origins: defaultdict[str, list[list[Origin]]] = field(default_factory=lambda: defaultdict(list))


def read_files(path: Path, skip: Sequence[Path], problems: Problems) -> GatheredFiles | None:
    """Read the event in a file or a folder. None if there is none, or if it is too large."""
    name = path.name.encode("utf-8", "replace").decode("utf-8")
    is_folder = path.is_dir()
    files = event_files.find_files(path, skip, problems) if is_folder else [SourceFile(path, name)]
    if files is None:
        return None
    readable = [f for f in files if (is_read(f) if is_folder else f.suffix not in SAVE_AS)]
    if _has_too_many_entry_files(readable, problems):
        return None
    outside = [
        f for f in readable if is_folder and f.suffix == WORD and not is_inside(path, f.path)
    ]
    event = gather(path, [file for file in readable if file not in outside], _read, problems)
    if event is None:
        return None
    heeded = [f for f in files if not event.ignored.covers(f.name)]
    report_other_formats(heeded, problems)
    giving = [file.name for file, parsed in event.parsed.items() if parsed.entries]
    for file in (file for file in heeded if file.suffix == WORD and not is_read(file)):
        if (copy := conflicted_copy(file.name, giving)) and copy.original:
            report_stale_copy(file.name, copy, problems, may_merge=False)
    for file in (file for file in outside if not event.ignored.covers(file.name)):
        event_files.report_outside(file.name, problems)
    event.is_complete &= not any(
        one.code in _LOSE_A_FILE for one in problems if one.severity == "error"
    )
    if any(_is_of_an_event(*one) for one in event.parsed.items()):
        return event
    if not problems.has_errors:
        _report_no_event(path, name, problems)
    return None


def gather(
    path: Path, files: Sequence[SourceFile], parse: Parse, problems: Problems
) -> GatheredFiles | None:
    """Sort the files' entries into sections. The build and the editor both read through this."""
    # What to ignore is nearly always said in event.yaml. If it is not, the files are read again.
    usual = (parse(file, NOTHING) for file in files if file.name.lower() in _USUAL)
    ignored = ignored_by(node for file in usual for key, node in file.entries if key == "event")
    event = _gather(path, files, parse, ignored, found := Problems())
    if event and ignored != (stated := ignored_by(event.sections["event"])) and stated.items:
        event = _gather(path, files, parse, stated, found := Problems())
    for problem in found:
        problems.add(problem)
    return event


def _gather(
    path: Path, files: Sequence[SourceFile], parse: Parse, ignored: Ignored, problems: Problems
) -> GatheredFiles | None:
    event = GatheredFiles(_name_of(path), path if path.is_dir() else path.parent, ignored=ignored)
    origins, unpacked = defaultdict[str, list[Origin]](list), 0
    counts = Counter[str]()
    for file in (file for file in files if not ignored.covers(file.name)):
        event.parsed[file] = parsed = parse(file, ignored)
        if (unpacked := unpacked + parsed.unpacked) > limits.EVENT_BYTES:
            message = "unpacked, this folder's documents are over the limit of 100 MB of text"
            problems.error("event-too-large", message, Location(file.name), "shorten them")
            return None
        # A copy may double a section, but beyond that there is no need to read on.
        counts.update(section for section, _ in parsed.entries)
        if any(count > 3 * most_entries(section) for section, count in counts.items()):
            break
    event.copies = stale_copies({file.name: parsed for file, parsed in event.parsed.items()})
    for name, copy in event.copies.items():
        report_stale_copy(name, copy, problems, may_merge=True)
    event.parsed = {file: one for file, one in event.parsed.items() if one.name not in event.copies}
    for file, parsed in event.parsed.items():
        event.pictures |= parsed.pictures
        for diagnostic in parsed.problems:
            problems.add(diagnostic)
        errors = {problem.code for problem in parsed.problems if problem.severity == "error"}
        event.is_complete &= not (errors - _LOSE_NO_ENTRY if parsed.entries else errors)
        event.folders[file.name] = file.path.parent
        numbers = Counter[str]()
        for section, node in parsed.entries:
            event.sections[section].append(node)
            origins[section].append(Origin(file.name, numbers[section]))
            numbers[section] += 1
        if not _is_within_limits(event, problems):
            return None
    for section, nodes in event.sections.items():
        merged = list(filled_in(SECTIONS[section], nodes, problems))
        event.sections[section] = [node for node, _ in merged]
        event.origins[section] = [[origins[section][n] for n in parts] for _, parts in merged]
    return event


def _is_of_an_event(file: SourceFile, parsed: ParsedFile) -> bool:
    """Return whether a file shows that there is an event here, even one with no entries yet."""
    may_be_empty = file.suffix in event_files.YAML or section_named(file.path.stem) is not None
    return bool(parsed.entries) or (may_be_empty and not parsed.problems.has_errors)


def _report_no_event(path: Path, name: str, problems: Problems) -> None:
    hint = Hint(
        "an event is a YAML file, or a folder with one in it; `printgen init` starts one",
        "open the folder that holds it, or start a new event",
    )
    if not path.is_dir() and path.suffix.lower() not in event_files.YAML:
        hint = Hint("name the event's folder; a table alone must be named after its section")
    elif path.is_dir() and event_files.is_output(path, path):
        hint = replace(
            hint, text="this folder holds a build; name the event, and give this folder with -o"
        )
    message = f"there is no event in {name or 'this folder'}"
    problems.error("no-event", message, Location(name or "."), hint)


def is_read(file: SourceFile) -> bool:
    """Return whether a file of an event's folder is read. A Word document of no section is not."""
    is_astray = file.suffix == event_files.WORD and not section_of_word(file.name)
    return file.suffix in event_files.READABLE and not is_astray


def _name_of(path: Path) -> str:
    name = real(path).name if path.is_dir() else path.stem
    return one_line(tidy(name, NOWHERE, Problems())) or "event"


def _is_within_limits(event: EventFiles, problems: Problems) -> bool:
    for section, nodes in event.sections.items():
        if len(nodes) > (most := most_entries(section)):
            report_too_many(section, most, nodes[most].location, problems)
            return False
    return True


def _has_too_many_entry_files(files: list[SourceFile], problems: Problems) -> bool:
    """Report a section that has too many documents, and return whether there is one.

    Counting them takes far less time than reading them.
    """
    counts: Counter[str] = Counter()
    for file in files if len(files) > limits.PEOPLE else ():
        if file.suffix in _ONE_ENTRY and (section := section_of_folder(file.name)):
            counts[section] += 1
            if counts[section] > (most := most_entries(section)):
                report_too_many(section, most, Location(file.name), problems)
                return True
    return False


def _read(file: SourceFile, ignored: Ignored) -> ParsedFile:
    unread = ParsedFile(file.name)
    data = read_bytes(file.path, file.name, unread.problems)
    return unread if data is None else parse_file(file, data, ignored)


def parse_file(file: SourceFile, data: bytes, ignored: Ignored) -> ParsedFile:
    """Parse one file's bytes, or return the cached result if they have not changed."""
    has_columns = file.suffix not in (*event_files.YAML, *_ONE_ENTRY)
    key = file, ignored if has_columns else NOTHING
    with _PARSED_LOCK:
        known = _PARSED.get(key)
    if known and known[0] == data:
        return known[1]
    parsed = ParsedFile(file.name, key[1])
    _READERS.get(file.suffix, read_yaml)(data, parsed)
    with _PARSED_LOCK, suppress(ValueError):  # too large to keep
        _PARSED[key] = data, parsed
    return parsed


def _cost_of_keeping(kept: tuple[bytes, ParsedFile]) -> int:
    return len(kept[0]) + kept[1].unpacked // 4 + 500 * len(kept[1].entries) + 100


_PARSED: LRUCache[object, tuple[bytes, ParsedFile]] = LRUCache(10_000_000, _cost_of_keeping)
_PARSED_LOCK = Lock()
