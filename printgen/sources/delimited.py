"""CSV and TSV, with whichever separator the spreadsheet chose."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from printgen.diagnostics import Problems
from printgen.sources import limits
from printgen.sources.tables import Grid, IsField, Row, find_header

_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_SAMPLE = 100_000


def parse_delimited(text: str, name: str, is_field: IsField, problems: Problems) -> Grid | None:
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    if (declared := _DECLARED.match(text)) and declared[1] != '"':
        # A spreadsheet does not show this line, so it has no row number either.
        text, separator = text[declared.end() :], declared[1]
    else:
        choices = "\t,;|" if name.lower().endswith(".tsv") else ",;\t|"
        separator = max(choices, key=lambda choice: _fields_named(text, choice, is_field))
    rows: list[Row] = []
    grid = Grid(name, None, rows)
    if text.count(separator) + text.count("\n") > limits.NODES * 5:
        report_too_many_cells(grid, problems)
        return None
    number = filled = 0
    try:
        for number, cells in enumerate(_rows(text, separator), 1):
            if count := len(cells) - cells.count(""):
                filled += count
                if filled > limits.NODES or len(rows) > limits.ROWS or len(cells) > limits.COLUMNS:
                    report_too_many_cells(grid, problems)
                    return None
                if any(cell.strip() for cell in cells):
                    rows.append((number, cells))
    except csv.Error:
        problems.error(
            "table-syntax",
            "a cell in this row starts with a double quote, but does not end with one",
            grid.place(number + 1, 1),
            'put quotes round the whole cell, and double those inside it: """Hi,"" he said"',
        )
        return None
    return grid


def report_too_many_cells(grid: Grid, problems: Problems) -> None:
    most = f"{limits.ROWS:,} rows, {limits.COLUMNS:,} columns or a million cells"
    message = f"this table is over the limit of {most}"
    hint = "copy the rows and columns in use into a new table"
    problems.error("too-many-values", message, grid.place(1, 1), hint)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    if separator == "\t" and not _is_well_quoted(text):
        # Some programs write tabs and quote nothing, so a quotation mark is just text.
        return csv.reader(io.StringIO(text), delimiter="\t", quoting=csv.QUOTE_NONE)
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)


def _is_well_quoted(text: str) -> bool:
    try:
        for _ in csv.reader(io.StringIO(text), delimiter="\t", strict=True) if '"' in text else ():
            pass
    except csv.Error:
        return False
    return True


def _fields_named(text: str, separator: str, is_field: IsField) -> int:
    sample = csv.reader(io.StringIO(text[:_SAMPLE]), delimiter=separator, skipinitialspace=True)
    rows = (cells for cells in sample if any(cells))
    return find_header(list(enumerate(islice(rows, 30))), is_field)[1]
