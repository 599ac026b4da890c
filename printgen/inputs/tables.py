"""Turns a worksheet, from any kind of spreadsheet, into one record for each row."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from printgen.diagnostics import Location, Problems
from printgen.inputs import cell_words
from printgen.inputs.grid import Row as Row
from printgen.inputs.grid import Worksheet as Worksheet
from printgen.inputs.looks import CROSSED_OUT
from printgen.inputs.nodes import Pair, Record, Scalar
from printgen.inputs.table_rows import entry_rows
from printgen.text.odd_characters import one_line
from printgen.text.spelling import key_of, quoted

IsField = Callable[[str], bool]
PICTURE_IN_CELL = "this cell holds a picture, which cannot be read from a workbook"
PICTURE_HINT = "save the picture in the event's folder, and type its file's name in the cell"
_ROWS_SEARCHED = 30
_KEPT_AS_TEXT = re.compile('="([^"]*)"')  # how a CSV stops Excel from dropping the 0 of 0451


def find_header(rows: Sequence[Row], is_field: IsField) -> tuple[int, int]:
    """Return the index of the row that names the most fields, and how many it names.

    It need not be the first row, since titles may be above it.
    """
    best = (0, 0)
    for index, (_, cells) in enumerate(islice(rows, _ROWS_SEARCHED)):
        score = len({cell.lower() for cell in cells[:200] if len(cell) < 60 and is_field(cell)})
        if score > best[1]:
            best = (index, score)
    return best


def records(
    grid: Worksheet, is_field: IsField, problems: Problems, example: str = "name or title"
) -> Iterator[Record]:
    """Find a table's headings, and yield a record for each entry under them.

    `example` names some fields, for the hint that is given if there are no headings.
    """
    if not grid.rows:
        return
    index, score = find_header(grid.rows, is_field)
    number, headings = grid.rows[index]
    if not score or (score == 1 and len(_fields_down(grid, is_field)) > 2):
        message = "no row of this table names its columns"
        hint = f"put field names, such as {example}, in a row above the entries"
        if score:
            message = "this table has its fields down the side, but they must be along the top"
            hint = "copy it, and paste it into a new sheet with Paste Special and Transpose"
        problems.error("no-header", message, grid.place(number, 1, headings[0]), hint)
        return
    # The fullest headings may be those of a second table further down.
    index = next(n for n in range(index + 1) if _are_headings(grid.rows[n][1], headings, is_field))
    for above, cells in grid.rows[:index]:
        if sum(1 for cell in cells if cell.strip()) > max(2, score - 1):
            message = "this row is above the column headings, so it is not read"
            hint = "if it is an entry, move the headings to the top"
            problems.warn("unread-cell", message, grid.place(above, 1, cells[0]), hint)
    for rows in _split_at_headings(grid.rows[index:], is_field):
        yield from _entries(grid, rows, is_field, problems)


def _split_at_headings(rows: Sequence[Row], is_field: IsField) -> Iterator[list[Row]]:
    """Split rows wherever different headings start, and yield each part, headings first.

    Further down a sheet, the same columns may be in another order, and a secret must not be taken
    for whatever was above it.
    """
    part = [rows[0]]
    headings = rows[0][1]
    first = _first_field(headings, is_field)
    for row in rows[1:]:
        if first not in "\n".join(row[1]).lower() or not _are_headings(row[1], headings, is_field):
            part.append(row)
        elif list(row[1]) != list(part[0][1]):
            yield part
            part = [row]
    yield part


def _first_field(headings: Sequence[str], is_field: IsField) -> str:
    """Return the first word of the first heading that is a field."""
    return key_of(next(filter(is_field, headings))).partition("_")[0]


def _are_headings(cells: Sequence[str], headings: Sequence[str], is_field: IsField) -> bool:
    """Return whether a row is these headings again, or others for the same kind of entry."""
    if list(cells) == list(headings):
        return True
    filled = [cell for cell in cells if cell.strip()]
    fields = [key_of(cell).partition("_")[0] for cell in filled if is_field(cell)]
    is_mostly_fields = len(fields) > 1 and 2 * len(fields) >= len(filled) - len(
        {cell for cell in headings if not is_field(cell)}.intersection(filled)
    )
    return is_mostly_fields and _first_field(headings, is_field) in fields


def _entries(
    grid: Worksheet, rows: list[Row], is_field: IsField, problems: Problems
) -> Iterator[Record]:
    (number, headings), *body = rows
    keys = tuple(grid.cell(number, n, text, problems) for n, text in enumerate(headings, 1))
    known = [is_field(key.text) for key in keys]
    unheaded: set[int] = set()
    may_be_shifted = grid.sheet is None and any(len(cells) == len(keys) for _, cells in body)
    for row, cells in entry_rows(grid, body, known, problems):
        if may_be_shifted and len(cells) > len(keys) and not "".join(cells[len(keys) :]).strip():
            message = "this row has more cells than the others, so some may be in the wrong column"
            hint = 'put "double quotes" round a cell that holds the separator'
            problems.warn("surplus-cell", message, grid.place(row, len(keys) + 1), hint)
        pairs = []
        for column, text in enumerate(cells, 1):
            if not text.strip():
                continue
            if column > len(keys) or not keys[column - 1]:
                if column not in unheaded:
                    report_unheaded(grid, row, column, text, column > len(keys), problems)
                unheaded.add(column)
            elif not known[column - 1]:
                pairs.append(Pair(keys[column - 1], Scalar("", grid.place(row, column, text))))
            else:
                pairs.append(Pair(keys[column - 1], cell_value(grid, row, column, text, problems)))
        first = next((pair.value for pair in pairs if pair.value), None)
        if first is not None:
            yield Record(tuple(pairs), first.location, headings=keys)
        elif pairs:
            message = "this row has nothing in the columns that printgen reads, so it is skipped"
            hint = "if it is an entry, give it a name"
            problems.warn("unread-cell", message, pairs[0].value.location, hint)


def settings_record(grid: Worksheet, is_field: IsField, problems: Problems) -> Iterator[Record]:
    """Yield the records of a table for a section that is one set of fields, not a list.

    The table has either one row under headings, or a field and its value in each row.
    """
    down = _fields_down(grid, is_field)
    across = find_header(grid.rows, is_field)[1]
    # A value may happen to be the name of a field, so two in one row do not settle it.
    is_across = across > (2 if len(down) > 1 else 1)
    if is_across or not any(sum(1 for cell in cells if cell.strip()) > 1 for cells in down):
        yield from records(grid, is_field, problems)
        return
    for row, cells in grid.rows:
        filled = [(column, text) for column, text in enumerate(cells, 1) if text.strip()]
        is_heading = row == grid.rows[0][0] and not is_field(filled[0][1])
        if len(filled) > 1 and not (is_heading and one_line(filled[1][1]).lower() == "value"):
            key = grid.cell(row, *filled[0], problems)
            yield Record((Pair(key, cell_value(grid, row, *filled[1], problems)),), key.location)
        for column, text in filled[2:3]:
            report_unheaded(grid, row, column, text, False, problems)


def _fields_down(grid: Worksheet, is_field: IsField) -> list[Sequence[str]]:
    """Return the rows that start with the name of a field, one for each name."""
    starts = ((next(c for c in cells if c.strip()), cells) for _, cells in grid.rows[:100])
    return list({start: cells for start, cells in starts if is_field(start)}.values())


def cell_value(grid: Worksheet, row: int, column: int, text: str, problems: Problems) -> Scalar:
    """Return a cell as a node, and report any error, crossing-out or unknown format in it."""
    if grid.sheet is None and (kept := _KEPT_AS_TEXT.fullmatch(text)):
        text = kept[1]
    value = grid.cell(row, column, text, problems)
    shown = (
        f"this cell shows the error {value.text}" if cell_words.ERROR.fullmatch(value.text) else ""
    )
    if fault := grid.faults.get((row, column), shown):
        hint = "type it again and save; before text that starts with = + or -, type an apostrophe"
        hint = PICTURE_HINT if fault == PICTURE_IN_CELL else hint
        problems.error("broken-cell", fault, value.location, hint)
        value.broken = True
    if grid.obscured.get((row, column)) == CROSSED_OUT:
        report_struck(value.location, problems)
    if unknown := grid.unknown_formats.get((row, column)):
        message = f"printgen does not know the number format {quoted(unknown)}"
        hint = f"it is read as {quoted(text)}; if that is wrong, type it after an apostrophe"
        problems.warn("unknown-format", message, value.location, hint)
    return value


def report_struck(cell: Location, problems: Problems) -> None:
    """Warn that a cell's crossed-out words are read."""
    message = "words in this cell are crossed out, but are read like any others"
    problems.warn("struck-text", message, cell, "delete them, or take the line off them")


def report_floating(grid: Worksheet, is_field: IsField, problems: Problems) -> None:
    """Warn of each picture or text box that lies over the table, since it is not read.

    One above the headings, or under a heading that starts with _, is the author's own, and gets no
    warning.
    """
    top, headings = grid.rows[find_header(grid.rows, is_field)[0]]
    for row, column, what in grid.floating:
        if row >= top and not "".join(headings[column - 1 : column]).startswith("_"):
            hint = PICTURE_HINT if what == "picture" else "type its words in a cell"
            hint += "; if it is your own, move it above the headings"
            message = f"the {what} that lies over this cell is not read"
            problems.warn("unread-cell", message, grid.place(row, column), hint)


def report_unheaded(
    grid: Worksheet, row: int, column: int, text: str, is_surplus: bool, problems: Problems
) -> None:
    """Report a cell that has no heading. In a CSV file, one past the last is an error."""
    location = grid.place(row, column, text)
    if is_surplus and grid.sheet is None:
        message = f"this row has more cells than there are headings, from {quoted(text)}"
        hint = 'put "double quotes" round a cell that holds the separator, or add a heading'
        problems.error("surplus-cell", message, location, hint)
    else:
        message = f"the column that holds {quoted(text)} has no heading, so it is not read"
        problems.warn("unread-cell", message, location, "give it a heading, such as notes")
