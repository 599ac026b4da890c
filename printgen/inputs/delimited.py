"""Reads CSV and TSV with whichever separator the spreadsheet chose, and rewrites single cells."""

import csv
import io
import re
from itertools import islice
from typing import Any

from printgen import limits
from printgen.diagnostics import Location, Problems
from printgen.inputs.tables import IsField, Row, Worksheet, find_header

_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_SAMPLE = 100_000


def parse_delimited(
    text: str, name: str, is_field: IsField, problems: Problems
) -> Worksheet | None:
    """Read CSV or TSV text as a worksheet, or return None with an error.

    Unless the file declares its separator, the one that gives the most field names is used.
    """
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    start, separator = _layout(text, name, is_field)
    text = text[start:]
    rows: list[Row] = []
    grid = Worksheet(name, None, rows)
    if text.count(separator) + text.count("\n") > limits.NODES * 5:
        report_too_many_cells(grid, problems)
        return None
    number = filled = 0
    reader = _csv_reader(text, separator)
    lines_read = 0
    try:
        for number, cells in enumerate(reader, 1):
            lines_read = reader.line_num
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
            "this cell starts with a double quote, but does not end with one",
            grid.place(number + 1, _first_bad_column(text.split("\n", lines_read)[-1], separator)),
            'put quotes round the whole cell, and double those inside it: """Hi,"" he said"',
        )
        return None
    return grid


def with_cell(text: str, name: str, is_field: IsField, at: Location, new: str) -> str:
    """Return a table's text with other words in one cell, and every other byte as it was."""
    start, separator = _layout(text, name, is_field)
    row, column = 1, 1
    for cell in _cell_pattern(separator).finditer(text, start):
        if (row, column) == (at.line, at.column):
            is_plain = not {separator, '"', "\n"}.intersection(new) and not cell[1].startswith('"')
            typed = new if is_plain else '"' + new.replace('"', '""') + '"'
            return text[: cell.start(1)] + typed + text[cell.end(1) :]
        row, column = (row, column + 1) if cell[2] == separator else (row + 1, 1)
    return text


def _layout(text: str, name: str, is_field: IsField) -> tuple[int, str]:
    """Return where the first row starts, and the separator."""
    if (declared := _DECLARED.match(text)) and declared[1] != '"':
        # A spreadsheet does not show this line, so it has no row number either.
        return declared.end(), declared[1]
    choices = "\t,;|" if name.lower().endswith(".tsv") else ",;\t|"
    return 0, max(choices, key=lambda choice: _fields_named(text, choice, is_field))


def _cell_pattern(separator: str) -> re.Pattern[str]:
    """Match a cell as it is typed, and then what ends it."""
    end = re.escape(separator)
    return re.compile(rf' *+("(?:[^"]++|"")*+"|(?!")[^\n{end}]*+)({end}|\n|\Z)')


def report_too_many_cells(grid: Worksheet, problems: Problems) -> None:
    most = f"{limits.ROWS:,} rows, {limits.COLUMNS:,} columns or a million cells"
    message = f"this table is over the limit of {most}"
    hint = "copy the rows and columns in use into a new table"
    problems.error("too-many-values", message, grid.place(1, 1), hint)


def _first_bad_column(row: str, separator: str) -> int:
    cell, column, start = _cell_pattern(separator), 1, 0
    while (match := cell.match(row, start)) and match[2] == separator:
        column, start = column + 1, match.end()
    return column


def _csv_reader(text: str, separator: str) -> Any:
    if separator == "\t" and '"' in text and not _is_well_quoted(text):
        # Some programs write tabs and quote nothing, so a quotation mark is just text.
        return csv.reader(io.StringIO(text), delimiter="\t", quoting=csv.QUOTE_NONE)
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)


def _is_well_quoted(text: str) -> bool:
    """Return whether the quotation marks in tab-separated text really quote its cells."""
    try:
        rows = sum(1 for _ in csv.reader(io.StringIO(text), delimiter="\t", strict=True))
    except csv.Error:
        return False
    # If every line is a whole row, a quotation mark that opens in one does not run on to the next.
    lines = text.removesuffix("\n").split("\n")
    widths = {line.count("\t") for line in lines if line}
    return rows == len(lines) or len(widths) > 1 or widths == {0}


def _fields_named(text: str, separator: str, is_field: IsField) -> int:
    sample = csv.reader(io.StringIO(text[:_SAMPLE]), delimiter=separator, skipinitialspace=True)
    rows = (cells for cells in sample if any(cells))
    return find_header(list(enumerate(islice(rows, 30))), is_field)[1]
