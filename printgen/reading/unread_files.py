"""Reports files that look meant for the event, but are of a kind that printgen does not read."""

from contextlib import suppress
from pathlib import PurePosixPath

from printgen.diagnostics import Location, Problems
from printgen.inputs import event_files
from printgen.inputs.event_files import SourceFile
from printgen.reading.documents.files import report_astray, section_of_word
from printgen.reading.section_names import (
    LISTS,
    section_meant,
    section_named,
    section_of_folder,
)
from printgen.text.spelling import key_of

SAVE_AS = {
    **dict.fromkeys((".xls", ".xlsb", ".numbers", ".gsheet"), "an .xlsx workbook or CSV"),
    **dict.fromkeys(
        (".doc", ".odt", ".rtf", ".pages", ".gdoc"),
        "a Word document (.docx), or Markdown files in a folder named after the section",
    ),
    **dict.fromkeys(
        (".txt", ".json"),
        "YAML, a CSV table, or Markdown files in a folder named after the section",
    ),
}
_SAVED_TOGETHER = 2  # seconds. Copying a folder gives its files slightly different times


def _twins(files: list[SourceFile]) -> dict[SourceFile, SourceFile]:
    """Pair each file that is not read with the one of the same name that is: likely its export."""
    read = {f.path.with_suffix(""): f for f in files if f.suffix in event_files.READABLE}
    unread = (file for file in files if file.suffix in SAVE_AS)
    return {file: twin for file in unread if (twin := read.get(file.path.with_suffix("")))}


def report_other_formats(files: list[SourceFile], problems: Problems) -> None:
    """Report files of unreadable kinds, any newer than their exports, and stray Word documents."""
    converted = _twins(files)
    for file in files:
        path = PurePosixPath(file.name)
        if file in converted:
            _report_if_newer(file, converted[file], problems)
        elif file.suffix in SAVE_AS:
            _report_kind(file, len(files) == 1, problems)
        elif file.suffix == event_files.WORD and not section_of_word(file.name):
            near = section_meant(path.parent.name) if key_of(path.stem) != "readme" else None
            if near:
                report_astray(file.name, near, problems)


def _report_if_newer(file: SourceFile, twin: SourceFile, problems: Problems) -> None:
    is_part = section_of_folder(twin.name) or section_named(twin.path.stem) in LISTS
    with suppress(OSError):
        if is_part and file.path.stat().st_mtime > twin.path.stat().st_mtime + _SAVED_TOGETHER:
            message = f"{file.name} is newer than {twin.name}, but only that one is read"
            hint = f"save it as {twin.path.name} again; or start its name with _ to have it skipped"
            problems.warn("unread-file", message, Location(file.name), hint)


def _report_kind(file: SourceFile, is_alone: bool, problems: Problems) -> None:
    path = PurePosixPath(file.name)
    message = f"printgen cannot read {file.suffix} files, so {file.name} is not read"
    hint = f"save it as {SAVE_AS[file.suffix]}; or start its name with _ to have it skipped"
    if PurePosixPath(path.stem).suffix.lower() in event_files.READABLE:
        hint = f"take {file.suffix} off the end of its name"
    elif not is_alone and section_named(path.stem) not in LISTS:
        # rules.odt and print.txt are most likely the organiser's own.
        is_entry = section_named(path.parent.name) in LISTS
        if section_named(path.stem) == "event" or (is_entry and key_of(path.stem) != "readme"):
            problems.warn("unread-file", message, Location(file.name), hint)
        return
    problems.error("unreadable-format", message, Location(file.name), hint)
