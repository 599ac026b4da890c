"""An xlsx workbook as grids of the text that its cells show."""

import html
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from printgen.diagnostics import Location, Problems
from printgen.sources import limits
from printgen.sources.cell_formats import shown_text
from printgen.sources.delimited import report_too_many_cells
from printgen.sources.tables import Grid, Row

_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_CELL = re.compile(rb"<(?:\w+:)?c[ >/]")
_ESCAPE = re.compile("_x(00[01][0-9A-Fa-f])_")
_STRIKE = re.compile(rb'<strike(?: val="(?:1|true)")? ?/>')
_RUN = re.compile(rb"<t(?: [^<>]*+)?>([^<]*+)")
_ROW_END = re.compile(rb"</(?:\w+:)?row>")
_TEXT_CELL = re.compile(rb' t="(?:s|inlineStr)"')
_LAST_ROW = 1_048_576


# Given the top of a long sheet and how many of its rows hold text, says whether to go on.
Admit = Callable[[Grid, int], bool]


class _NotAdmittedError(Exception):
    pass


class _TooManyCellsError(Exception):
    pass


def parse_workbook(data: bytes, name: str, admit: Admit, problems: Problems) -> list[Grid] | None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.FILE_BYTES:
                message = f"unpacked, {name} is over the limit of 20 MB for one file"
                hint = "take out any pictures, or split it into several workbooks"
                problems.error("file-too-large", message, Location(name), hint)
                return None
            struck = _survey(archive)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return list(_grids(data, name, struck, admit))
    except _NotAdmittedError:
        pass
    except _TooManyCellsError:
        report_too_many_cells(Grid(name, None, ()), problems)
    except Exception:  # openpyxl raises errors of many kinds on a damaged file.
        message = f"{name} is damaged, has a password, or is not really an xlsx workbook"
        hint = "open it, and save it again as an Excel Workbook (.xlsx) with no password"
        problems.error("unreadable-workbook", message, Location(name), hint)
    return None


def _survey(archive: zipfile.ZipFile) -> set[str] | None:
    """Refuses what would swamp openpyxl, before it is asked.

    Gives the texts that are partly crossed out, or None if nothing at all is.
    """
    cells = 0
    struck: set[str] | None = None
    for part in archive.infolist():
        with archive.open(part) as file:
            xml = file.read(part.file_size).replace(b"\0", b"")
        # No spreadsheet writes XML entities, and they can make a small file vast.
        if b"<!ENTITY" in xml:
            raise ValueError(part.filename)
        cells += sum(1 for _ in islice(_CELL.finditer(xml), limits.NODES + 1))
        if cells > limits.NODES:
            raise _TooManyCellsError
        if _STRIKE.search(xml):
            strings = filter(_STRIKE.search, re.split(rb"<(?:si|is)>", xml)[1:])
            texts = (b"".join(_RUN.findall(string)).decode(errors="replace") for string in strings)
            struck = {*(struck or ()), *map(html.unescape, texts)}
    return struck


def _grids(data: bytes, name: str, struck: set[str] | None, admit: Admit) -> Iterator[Grid]:
    import openpyxl

    def load(values: bool) -> Any:
        stream = io.BytesIO(data)
        return openpyxl.load_workbook(stream, read_only=True, data_only=values, keep_links=False)

    allowance = limits.NODES * 5
    for sheet in load(values=True).worksheets:
        if sheet.title.startswith("_"):
            continue
        # The streaming reader keeps memory low, but tells nothing of merges or formulas.
        with sheet._get_source() as source:
            xml = source.read()
        count = sum(1 for row in _ROW_END.split(xml) if _TEXT_CELL.search(row))
        if count > limits.PEOPLE and not admit(Grid(name, sheet.title, _top(sheet)), count):
            raise _NotAdmittedError
        rows: dict[int, list[str]] = {}
        faults: dict[tuple[int, int], str] = {}
        uncomputed, crossed_out = set(), set()
        for row, cells in _rows(sheet):
            allowance -= len(cells) + 1
            if allowance < 0 or len(rows) > limits.ROWS:
                raise _TooManyCellsError
            for column, cell in enumerate(cells, 1):
                if cell.value is not None:
                    _put(rows, row, column, _text(cell))
                    if struck is not None and (cell.value in struck or cell.font.strike):
                        crossed_out.add((row, column))
                    if cell.data_type == "e":
                        faults[row, column] = f"this cell shows the error {cell.value}"
                elif cell.data_type == "n" and hasattr(cell, "row"):
                    uncomputed.add((row, column))
        if uncomputed and _FORMULA.search(xml):
            for row, cells in _rows(load(values=False)[sheet.title]):
                for column, cell in enumerate(cells, 1):
                    if cell.data_type == "f" and (row, column) in uncomputed:
                        _put(rows, row, column, str(cell.value))
                        faults[row, column] = "this formula's result was not saved in the workbook"
        bands = frozenset(_spread_merges(xml, rows))
        yield Grid(name, sheet.title, sorted(rows.items()), faults, frozenset(crossed_out), bands)


def _rows(sheet: Any) -> Iterator[tuple[int, Any]]:
    sheet.reset_dimensions()  # Some programs state too few rows, and the rest would be lost.
    for row, cells in enumerate(sheet.iter_rows(), 1):
        if row > _LAST_ROW:
            raise _TooManyCellsError
        if cells:
            yield row, cells


def _top(sheet: Any) -> list[Row]:
    rows = ((n, [str(c.value or "") for c in cells]) for n, cells in islice(_rows(sheet), 100))
    return [(number, cells) for number, cells in rows if any(cells)]


def _text(cell: Any) -> str:
    if isinstance(cell.value, str):
        return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), cell.value)
    return shown_text(cell.value, cell.number_format or "General")


def _put(rows: dict[int, list[str]], row: int, column: int, text: str) -> None:
    if text.strip():
        cells = rows.setdefault(row, [])
        cells += [""] * (column - len(cells))
        cells[column - 1] = text


def _spread_merges(xml: bytes, rows: dict[int, list[str]]) -> Iterator[int]:
    """A cell merged down several rows, such as one Order for three people, is in each of them.

    Yields the rows that hold nothing but a cell merged across columns.
    """
    from openpyxl.utils.cell import range_boundaries

    allowance = limits.NODES
    for reference in _MERGE.findall(xml):
        column, top, right, bottom = (edge or 1 for edge in range_boundaries(reference.decode()))
        if column <= len(rows.get(top, ())):
            if right > column == len(rows[top]) and top == bottom and not any(rows[top][:-1]):
                yield top
            below = range(top + 1, min(bottom, top + limits.ROWS) + 1)
            allowance -= len(below) * column
            if allowance < 0:
                raise _TooManyCellsError
            for row in below:
                if row in rows:
                    _put(rows, row, column, rows[top][column - 1])
