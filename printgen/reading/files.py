"""An event's files, of whatever kind, sorted into sections of entries."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Lock

from cachetools import LRUCache

from printgen import limits
from printgen.diagnostics import NEEDS_NEWER_FORMAT, Location, Problems
from printgen.inputs import event_files
from printgen.inputs.decoding import read_bytes
from printgen.inputs.event_files import SourceFile
from printgen.inputs.nodes import NOWHERE, Node, Record, Scalar
from printgen.inputs.paths import is_inside, real
from printgen.inputs.values import BadValueError, parse_whole
from printgen.inputs.yaml_survey import report_too_many
from printgen.model.event import SECTIONS
from printgen.model.parsing.resolver import EventFiles
from printgen.reading.documents.files import read_markdown, read_word, section_of_word
from printgen.reading.documents.filling_in import filled_in
from printgen.reading.parsed_file import ParsedFile, most_entries
from printgen.reading.section_names import FIRST, NEWEST, SectionNames
from printgen.reading.table_entries import read_delimited, read_workbook
from printgen.reading.unread_files import SAVE_AS, report_other_formats, twins
from printgen.reading.yaml_entries import read_yaml
from printgen.text.odd_characters import one_line, tidy
from printgen.text.spelling import key_of

_LOSE_NO_ENTRY = {"yaml-syntax", "control-character", "broken-cell", "surplus-cell"}
_ONE_ENTRY = (*event_files.MARKDOWN, event_files.WORD)
_NAMED_AT_MOST = 6
_USUAL = ("event.yaml", "event.yml", "event.docx", "event.ods")


def read_files(path: Path, skip: Sequence[Path], problems: Problems) -> EventFiles | None:
    name = path.name.encode("utf-8", "replace").decode("utf-8")
    is_folder = path.is_dir()
    files = event_files.find_files(path, skip, problems) if is_folder else [SourceFile(path, name)]
    if files is None:
        return None
    # The format is nearly always in event.yaml. If it is elsewhere, the files are read again.
    if not is_folder and files[0].suffix in event_files.SINCE_FORMAT_2:
        return _read_all(path, files, NEWEST, problems)  # whoever names it means it to be read
    usual = [file for file in files if file.name.lower() in _USUAL]
    usual = [file for file in usual if not is_folder or is_inside(path, file.path)]
    parsed = (_read(file, NEWEST) for file in usual)
    names = names_for(node for file in parsed for key, node in file.entries if key == "event")
    event = _read_all(path, files, names, found := problems.copy())
    if event and names != (stated := names_for(event.sections["event"])):
        event = _read_all(path, files, stated, found := problems.copy())
    for problem in found:
        problems.add(problem)
    return event


def names_for(details: Iterable[Node]) -> SectionNames:
    """Those of the format that the `event` section states."""
    for key, value in (pair for node in details if isinstance(node, Record) for pair in node.pairs):
        with suppress(BadValueError):
            if key_of(key.text) == "format" and isinstance(value, Scalar):
                return NEWEST if parse_whole(value.text) > 1 else FIRST
    return FIRST


def _read_all(
    path: Path, files: list[SourceFile], names: SectionNames, problems: Problems
) -> EventFiles | None:
    is_folder = path.is_dir()
    event = EventFiles(_name_of(path), path if is_folder else path.parent, names.format)
    readable = [file for file in files if is_read(file) or not is_folder]
    if _has_too_many_entry_files(readable, names, problems):
        return None
    report_other_formats(files, names, problems)
    event.is_complete = not problems.has_errors
    has_event, unpacked, converted = False, 0, twins(files)
    passed_over: dict[str, Location] = {}
    for file in readable:
        if not is_folder and file.suffix in SAVE_AS:
            continue
        is_newer = file.suffix in event_files.SINCE_FORMAT_2
        if is_newer and is_folder and not is_inside(path, file.path):
            event_files.report_outside(file.name, problems if names == NEWEST else Problems())
            continue
        if is_newer and names == FIRST:
            if file not in converted and _is_meant(file):
                passed_over[file.name] = Location(file.name)
            continue
        parsed = _read(file, names)
        if (unpacked := unpacked + parsed.unpacked) > limits.EVENT_BYTES:
            message = "unpacked, this folder's documents are over the limit of 100 MB of text"
            problems.error("event-too-large", message, Location(file.name), "shorten them")
            return None
        event.pictures |= parsed.pictures
        for diagnostic in parsed.problems:
            problems.add(diagnostic)
        errors = {problem.code for problem in parsed.problems if problem.severity == "error"}
        event.is_complete &= not (errors - _LOSE_NO_ENTRY if parsed.entries else errors)
        may_be_empty = file.suffix in event_files.YAML or names.section(file.path.stem) is not None
        has_event |= bool(parsed.entries) or (may_be_empty and not errors)
        event.folders[file.name] = file.path.parent
        own = {name: at for name, at in parsed.only_anchors.items() if not names.section(name)}
        passed_over = {f"the section `{n}`": own[n] for n in own} | parsed.passed_over | passed_over
        for section, node in parsed.entries:
            if section not in own:
                event.sections[section].append(node)
        if not _is_within_limits(event, problems):
            return None
    _report_passed_over(passed_over, problems)
    for section, nodes in event.sections.items():
        event.sections[section] = filled_in(SECTIONS[section], nodes, problems)
    if not has_event and not problems.has_errors:
        name = path.name.encode("utf-8", "replace").decode("utf-8")
        message = f"there is no event in {name or 'this folder'}"
        hint = "an event is a YAML file, or a folder with one in it; `printgen init` starts one"
        if not is_folder and files[0].suffix not in event_files.YAML:
            hint = "name the event's folder; a table alone must be named after its section"
        elif is_folder and event_files.is_output(path, path):
            hint = "this folder holds a build; name the event, and give this folder with -o"
        problems.error("no-event", message, Location(name or "."), hint)
    return event if has_event else None


def is_read(file: SourceFile) -> bool:
    """In the newest format. A Word document that is no section's is never opened."""
    is_astray = file.suffix == event_files.WORD and not section_of_word(file.name)
    return file.suffix in event_files.READABLE and not is_astray


def _is_meant(file: SourceFile) -> bool:
    """Whether a file that format 1 passes over looks like a part of the event."""
    is_named = file.suffix == event_files.WORD or NEWEST.section(file.path.stem) in NEWEST.lists
    return is_named or bool(_read(file, NEWEST).entries)


def _report_passed_over(places: dict[str, Location], problems: Problems) -> None:
    if places:
        named = sorted(places)
        more = f" and {len(named) - _NAMED_AT_MOST} more" if len(named) > _NAMED_AT_MOST else ""
        message = f"format 1 does not read {', '.join(named[:_NAMED_AT_MOST])}{more}"
        hint = "to have it read, write `format: 2` under `event`; or start its name with _"
        problems.warn(NEEDS_NEWER_FORMAT, message, places[named[0]], hint)


def _name_of(path: Path) -> str:
    name = real(path).name if path.is_dir() else path.stem
    return one_line(tidy(name, NOWHERE, Problems())) or "event"


def _is_within_limits(event: EventFiles, problems: Problems) -> bool:
    for section, nodes in event.sections.items():
        if len(nodes) > (most := most_entries(section)):
            report_too_many(section, most, nodes[most].location, problems)
            return False
    return True


def _has_too_many_entry_files(
    files: list[SourceFile], names: SectionNames, problems: Problems
) -> bool:
    """Counting them takes far less time than reading them."""
    counts: Counter[str] = Counter()
    for file in files if len(files) > limits.PEOPLE else ():
        if file.suffix in _ONE_ENTRY and (section := names.of_folder(file.name)):
            counts[section] += 1
            if counts[section] > (most := most_entries(section)):
                report_too_many(section, most, Location(file.name), problems)
                return True
    return False


def _read(file: SourceFile, names: SectionNames) -> ParsedFile:
    unread = ParsedFile(file.name, names)
    data = read_bytes(file.path, file.name, unread.problems)
    return unread if data is None else parse_file(file, data, names)


def parse_file(file: SourceFile, data: bytes, names: SectionNames) -> ParsedFile:
    """Only a file's latest version is remembered, or each save would leave another behind."""
    key = file, NEWEST if file.suffix in event_files.YAML else names
    with _PARSED_LOCK:
        known = _PARSED.get(key)
    if known and known[0] == data:
        return known[1]
    parsed = _parse(file, data, key[1])
    with _PARSED_LOCK, suppress(ValueError):  # too large to keep
        _PARSED[key] = data, parsed
    return parsed


def _cost_of_keeping(kept: tuple[bytes, ParsedFile]) -> int:
    return len(kept[0]) + kept[1].unpacked // 4 + 500 * len(kept[1].entries) + 100


_PARSED: LRUCache[object, tuple[bytes, ParsedFile]] = LRUCache(10_000_000, _cost_of_keeping)
_PARSED_LOCK = Lock()


def _parse(file: SourceFile, data: bytes, names: SectionNames) -> ParsedFile:
    readers = {
        **dict.fromkeys(event_files.WORKBOOKS, read_workbook),
        **dict.fromkeys(event_files.DELIMITED, read_delimited),
        **dict.fromkeys(event_files.MARKDOWN, read_markdown),
        event_files.ODS: read_workbook,
        event_files.WORD: read_word,
    }
    parsed = ParsedFile(file.name, names)
    if names == NEWEST or file.suffix not in event_files.SINCE_FORMAT_2:
        readers.get(file.suffix, read_yaml)(data, parsed)
    return parsed
