"""Reads an xlsx workbook into worksheets of the text that its cells show."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from printgen import limits
from printgen.diagnostics import Location, Problems
from printgen.inputs import workbook_parts
from printgen.inputs.cell_formats import plain_text, shown_text
from printgen.inputs.delimited import report_too_many_cells
from printgen.inputs.event_files import ODS
from printgen.inputs.ods import parse_ods
from printgen.inputs.tables import PICTURE_IN_CELL, Worksheet
from printgen.inputs.workbook_looks import SheetLayout, WorkbookLooks

_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_CELL = re.compile(rb"<(?:\w+:)?c[ >/]")
_ESCAPE = re.compile("_x(00[01][0-9A-Fa-f])_")
_ROW_END = re.compile(rb"</(?:\w+:)?row>")
_TEXT_CELL = re.compile(rb' t="(?:s|inlineStr)"')

# Given the top of a long sheet and how many of its rows hold text, says whether to go on.
Admit = Callable[[Worksheet, int], bool]


class _TooManyCellsError(Exception):
    pass


def parse_workbook(
    data: bytes, name: str, admit: Admit, problems: Problems
) -> list[Worksheet] | None:
    """Return the worksheets of an .xlsx or .ods file whose names do not start with _.

    Returns None, with an error, if it cannot be read; or if `admit` turns a long xlsx sheet down.
    """
    if name.lower().endswith(ODS):
        return parse_ods(data, name, problems)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.FILE_BYTES:
                message = f"unpacked, {name} is over the limit of 20 MB for one file"
                hint = "take out any pictures, or split it into several workbooks"
                problems.error("file-too-large", message, Location(name), hint)
                return None
            _scan(archive)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return _grids(workbook_parts.as_ordinary(data), name, admit)
    except _TooManyCellsError:
        report_too_many_cells(Worksheet(name, None, ()), problems)
    except Exception:  # openpyxl raises errors of many kinds on a damaged file.
        message = f"{name} is damaged, has a password, or is not really an xlsx workbook"
        hint = "open it, and save it again as an Excel Workbook (.xlsx) with no password"
        problems.error("unreadable-workbook", message, Location(name), hint)
    return None


def _scan(archive: zipfile.ZipFile) -> None:
    """Refuse a workbook that would swamp openpyxl."""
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


def _grids(data: bytes, name: str, admit: Admit) -> list[Worksheet] | None:
    import openpyxl

    allowance = limits.NODES * 5  # for the whole workbook, empty cells and rows included

    def load(values: bool) -> Any:
        stream = io.BytesIO(data)
        return openpyxl.load_workbook(stream, read_only=True, data_only=values, keep_links=False)

    def cells_of(sheet: Any, last_row: int | None = None) -> Iterator[tuple[int, int, Any]]:
        nonlocal allowance
        sheet.reset_dimensions()  # Some programs state too few rows, and the rest would be lost.
        for row, cells in enumerate(sheet.iter_rows(max_row=last_row), 1):
            allowance -= len(cells) + 1
            if allowance < 0 or len(rows) > limits.ROWS:
                raise _TooManyCellsError
            for column, cell in enumerate(cells, 1):
                yield row, column, cell

    grids = []
    book = load(values=True)
    if not book.sheetnames:
        raise ValueError(name)
    looks = WorkbookLooks(book)
    for sheet in book.worksheets:
        if sheet.title.startswith("_"):
            continue
        # The streaming reader keeps memory low, but tells nothing of merges or formulas.
        with sheet._get_source() as source:
            xml = source.read()
        rows: dict[int, list[str]] = {}
        grid = Worksheet(name, sheet.title, [])
        count = sum(1 for row in _ROW_END.split(xml) if _TEXT_CELL.search(row))
        if count > limits.PEOPLE:
            for row, column, cell in cells_of(sheet, last_row=100):
                _put(rows, row, column, str(cell.value or ""))
            if not admit(replace(grid, rows=sorted(rows.items())), count):
                return None
        part = book._archive, sheet._worksheet_path
        layout = SheetLayout(xml, looks, list(workbook_parts.related(*part, "table")))
        uncomputed, pictures = set(), workbook_parts.pictures_in_cells(xml)
        for row, column, cell in cells_of(sheet):
            if cell.value is not None:
                look, rich = looks.of(cell), layout.rich.get((row, column))
                runs = [(_text(cell, row, column, grid), look)]
                if rich is not None:
                    runs = [(_unescaped(text), own) for text, own in looks.runs(rich, look)]
                _put(rows, row, column, grid.as_shown(row, column, runs))
                if pictures and cell.data_type == "e" and cell.coordinate in pictures:
                    grid.faults[row, column] = PICTURE_IN_CELL
            elif cell.data_type == "n" and hasattr(cell, "row"):
                uncomputed.add((row, column))
        if uncomputed and _FORMULA.search(xml):
            for row, column, cell in cells_of(load(values=False)[sheet.title]):
                if cell.data_type == "f" and (row, column) in uncomputed:
                    _put(rows, row, column, str(cell.value))
                    grid.faults[row, column] = "this formula's result was not saved in the workbook"
        bands = frozenset(_spread_merges(xml, rows, grid))
        grids.append(
            replace(
                grid,
                rows=sorted(rows.items()),
                subheadings=bands,
                totals=frozenset(workbook_parts.total_rows(*part)),
                floating=tuple(workbook_parts.floating(*part)),
                is_hidden=sheet.sheet_state != "visible",
                hidden_rows=layout.hidden_rows(rows),
                hidden_columns=frozenset(layout.hidden_columns),
            )
        )
    return grids


def _text(cell: Any, row: int, column: int, grid: Worksheet) -> str:
    """Return the text that a cell shows, and note in `grid` anything doubtful about it."""
    if cell.data_type == "e":
        grid.faults[row, column] = f"this cell shows the error {cell.value}"
    value = _unescaped(cell.value) if isinstance(cell.value, str) else cell.value
    text = shown_text(value, cell.number_format or "General")
    if text is None and cell.number_format != ";;;":  # which hides the cell
        grid.unknown_formats[row, column] = cell.number_format
    return text or plain_text(value)


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)


def _put(rows: dict[int, list[str]], row: int, column: int, text: str) -> None:
    if text.strip():
        cells = rows.setdefault(row, [])
        cells += [""] * (column - len(cells))
        cells[column - 1] = text


def _spread_merges(xml: bytes, rows: dict[int, list[str]], grid: Worksheet) -> Iterator[int]:
    """Copy each cell that is merged down, such as one Order for three people, to its rows.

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
                    grid.merged.add((row, column))
