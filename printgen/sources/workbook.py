"""An xlsx workbook as grids of the text that its cells show."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

from printgen.diagnostics import Location, Problems
from printgen.sources import limits
from printgen.sources.cell_formats import shown_text
from printgen.sources.delimited import report_too_many_cells
from printgen.sources.tables import Grid

_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_CELL = re.compile(rb"<(?:\w+:)?c[ >/]")
_ESCAPE = re.compile("_x(00[01][0-9A-Fa-f])_")
_LAST_ROW = 1_048_576


class _TooManyCellsError(Exception):
    pass


def parse_workbook(data: bytes, name: str, problems: Problems) -> list[Grid] | None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.FILE_BYTES:
                message = f"unpacked, {name} is over the limit of 20 MB for one file"
                hint = "take out any pictures, or split it into several workbooks"
                problems.error("file-too-large", message, Location(name), hint)
                return None
            _survey(archive)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return list(_grids(data, name))
    except _TooManyCellsError:
        report_too_many_cells(Grid(name, None, ()), problems)
    except Exception:  # openpyxl raises errors of many kinds on a damaged file.
        message = f"{name} is damaged, has a password, or is not really an xlsx workbook"
        hint = "open it, and save it again as an Excel Workbook (.xlsx) with no password"
        problems.error("unreadable-workbook", message, Location(name), hint)
    return None


def _survey(archive: zipfile.ZipFile) -> None:
    """Refuses what would swamp openpyxl, before it is asked."""
    cells = 0
    for part in archive.infolist():
        with archive.open(part) as file:
            xml = file.read(part.file_size).replace(b"\0", b"")
        # No spreadsheet writes XML entities, and they can make a small file vast.
        if b"<!ENTITY" in xml:
            raise ValueError(part.filename)
        cells += sum(1 for _ in islice(_CELL.finditer(xml), limits.NODES + 1))
        if cells > limits.NODES:
            raise _TooManyCellsError


def _grids(data: bytes, name: str) -> Iterator[Grid]:
    import openpyxl

    def load(values: bool) -> Any:
        stream = io.BytesIO(data)
        return openpyxl.load_workbook(stream, read_only=True, data_only=values, keep_links=False)

    allowance = limits.NODES * 5
    for sheet in load(values=True).worksheets:
        # The streaming reader keeps memory low, but tells nothing of merges or formulas.
        with sheet._get_source() as source:
            xml = source.read()
        rows: dict[int, list[str]] = {}
        faults: dict[tuple[int, int], str] = {}
        uncomputed = set()
        for row, cells in _rows(sheet):
            allowance -= len(cells) + 1
            if allowance < 0 or len(rows) > limits.ROWS:
                raise _TooManyCellsError
            for column, cell in enumerate(cells, 1):
                if cell.value is not None:
                    _put(rows, row, column, _text(cell))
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
        _spread_merges(xml, rows)
        yield Grid(name, sheet.title, sorted(rows.items()), faults)


def _rows(sheet: Any) -> Iterator[tuple[int, Any]]:
    sheet.reset_dimensions()  # Some programs state too few rows, and the rest would be lost.
    for row, cells in enumerate(sheet.iter_rows(), 1):
        if row > _LAST_ROW:
            raise _TooManyCellsError
        if cells:
            yield row, cells


def _text(cell: Any) -> str:
    if isinstance(cell.value, str):
        return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), cell.value)
    return shown_text(cell.value, cell.number_format or "General")


def _put(rows: dict[int, list[str]], row: int, column: int, text: str) -> None:
    if text.strip():
        cells = rows.setdefault(row, [])
        cells += [""] * (column - len(cells))
        cells[column - 1] = text


def _spread_merges(xml: bytes, rows: dict[int, list[str]]) -> None:
    """A cell merged down several rows, such as one Order for three people, is in each of them."""
    from openpyxl.utils.cell import range_boundaries

    allowance = limits.NODES
    for reference in _MERGE.findall(xml):
        column, top, _, bottom = (edge or 1 for edge in range_boundaries(reference.decode()))
        if column <= len(rows.get(top, ())):
            below = range(top + 1, min(bottom, top + limits.ROWS) + 1)
            allowance -= len(below) * column
            if allowance < 0:
                raise _TooManyCellsError
            for row in below:
                if row in rows:
                    _put(rows, row, column, rows[top][column - 1])
