"""Parses the file that a form exports: delimited text, a workbook, or a zip of them."""

from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZipFile

from printgen.diagnostics import Location, Problems
from printgen.inputs import event_files
from printgen.inputs.decoding import decode
from printgen.inputs.delimited import parse_delimited
from printgen.inputs.tables import IsField, Worksheet
from printgen.inputs.zipped_xml import ZippedXml, reporting_damage

_TEXT = (*event_files.DELIMITED, ".txt")
_WORKBOOKS = (*event_files.WORKBOOKS, event_files.ODS)
_SAVE_IT = "download or save the answers as a CSV file or an .xlsx workbook"


def parse_sheets(
    data: bytes, name: str, is_heading: IsField, problems: Problems
) -> list[Worksheet]:
    """Parse a file into its sheets, or report why not and return none."""
    suffix = PurePosixPath(name).suffix.lower()
    if suffix == ".zip":
        table = _unzipped(data, name, problems)
        return parse_sheets(*table, is_heading, problems) if table else []
    if suffix in _WORKBOOKS:
        from printgen.inputs.workbook import parse_workbook

        return parse_workbook(data, name, lambda *_: True, problems) or []
    if suffix not in _TEXT:
        problems.error("unreadable-format", f"{name} is not a table", Location(name), _SAVE_IT)
        return []
    text = decode(data, name, problems)
    grid = None if text is None else parse_delimited(text, name, is_heading, problems)
    return [grid] if grid else []


def _unzipped(data: bytes, name: str, problems: Problems) -> tuple[bytes, str] | None:
    """Return the bytes and name of the one table in a zip, or report that it has none or many."""
    with reporting_damage(name, "a zip", "unreadable-format", problems):
        paths = [PurePosixPath(one.replace("\\", "/")) for one in ZipFile(BytesIO(data)).namelist()]
        paths = [path for path in paths if not path.name.startswith(".")]
        if any(path.suffix.lower() in event_files.YAML for path in paths):
            message = f"{name} holds an event, and not the answers to a form"
            problems.error("unreadable-format", message, Location(name), _SAVE_IT)
            return None
        # SurveyMonkey packs the same answers in both forms.
        for suffixes in (event_files.DELIMITED, _WORKBOOKS):
            if tables := [path for path in paths if path.suffix.lower() in suffixes]:
                break
        if len(tables) == 1:
            return ZippedXml(data).read(str(tables[0])), tables[0].name
        message = f"{name} holds {'more than one table' if tables else 'no table'}"
        hint = "unzip it, and use the one with the answers" if tables else _SAVE_IT
        problems.error("unreadable-format", message, Location(name), hint)
    return None
