"""A grid of cells, from any kind of spreadsheet, as one record for each row."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from printgen.diagnostics import Location, Problems
from printgen.sources.characters import one_line, tidy
from printgen.sources.nodes import Pair, Record, Scalar
from printgen.sources.spelling import quoted

IsField = Callable[[str], bool]
Row = tuple[int, Sequence[str]]
_ROWS_SEARCHED = 30
_ERRORS = {"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#NULL!", "#ERROR!"}


@dataclass(frozen=True)
class Grid:
    file: str
    sheet: str | None
    rows: Sequence[Row]  # those that are not empty, with the numbers that a spreadsheet shows
    # Cells with no usable value, such as a broken formula, by row and column, and the reason.
    faults: dict[tuple[int, int], str] = field(default_factory=dict)

    def place(self, row: int, column: int, text: str = "") -> Location:
        return Location(self.file, row, column, len(text) or 1, self.sheet, cell=text)

    def cell(self, row: int, column: int, text: str, problems: Problems) -> Scalar:
        location = self.place(row, column, text)
        return Scalar(tidy(text, location, problems).lstrip(" \t"), location)


def find_header(rows: Sequence[Row], is_field: IsField) -> tuple[int, int]:
    """The index of the row that names the most fields, and how many. Titles may be above it."""
    best = (0, 0)
    for index, (_, cells) in enumerate(islice(rows, _ROWS_SEARCHED)):
        score = len({cell.lower() for cell in cells[:200] if len(cell) < 60 and is_field(cell)})
        if score > best[1]:
            best = (index, score)
    return best


def records(grid: Grid, is_field: IsField, problems: Problems) -> Iterator[Record]:
    if not grid.rows:
        return
    index, score = find_header(grid.rows, is_field)
    number, headings = grid.rows[index]
    if not score:
        message = "no row of this table names its columns"
        hint = "put field names, such as name or title, in a row above the entries"
        problems.error("no-header", message, grid.place(number, 1, headings[0]), hint)
        return
    for above, cells in grid.rows[:index]:
        if sum(1 for cell in cells if cell.strip()) > max(2, score - 1):
            message = "this row is above the column headings, so it is not read"
            hint = "if it is an entry, move the headings to the top"
            problems.warn("unread-cell", message, grid.place(above, 1, cells[0]), hint)
    keys = [grid.cell(number, column, text, problems) for column, text in enumerate(headings, 1)]
    known = [is_field(key.text) for key in keys]
    unheaded: set[int] = set()
    for row, cells in grid.rows[index + 1 :]:
        # Headings may be repeated down a sheet, and a tick box is FALSE even in an empty row.
        if list(cells) == list(headings) or set(cells) <= {"", "FALSE"}:
            continue
        pairs = []
        for column, text in enumerate(cells, 1):
            if not text.strip():
                continue
            if column > len(keys) or not keys[column - 1]:
                if column not in unheaded:
                    _report_unheaded(grid, row, column, text, column > len(keys), problems)
                unheaded.add(column)
            elif not known[column - 1]:
                pairs.append(Pair(keys[column - 1], Scalar("", grid.place(row, column, text))))
            else:
                pairs.append(Pair(keys[column - 1], _value(grid, row, column, text, problems)))
        first = next((pair.value for pair in pairs if pair.value), None)
        if first is not None:
            yield Record(tuple(pairs), first.location)
        elif pairs:
            message = "this row has nothing in the columns that printgen reads, so it is skipped"
            hint = "if it is an entry, give it a name"
            problems.warn("unread-cell", message, pairs[0].value.location, hint)


def settings_record(grid: Grid, is_field: IsField, problems: Problems) -> Iterator[Record]:
    """A mapping section: either one row under headings, or a field and its value in each row."""
    down = [cells for _, cells in grid.rows if is_field(next(c for c in cells if c.strip()))]
    across = find_header(grid.rows, is_field)[1]
    if across > 1 or not any(sum(1 for cell in cells if cell.strip()) > 1 for cells in down):
        yield from records(grid, is_field, problems)
        return
    for row, cells in grid.rows:
        filled = [(column, text) for column, text in enumerate(cells, 1) if text.strip()]
        if len(filled) > 1 and one_line(filled[1][1]).lower() != "value":
            key = grid.cell(row, *filled[0], problems)
            yield Record((Pair(key, _value(grid, row, *filled[1], problems)),), key.location)
        for column, text in filled[2:3]:
            _report_unheaded(grid, row, column, text, False, problems)


def _value(grid: Grid, row: int, column: int, text: str, problems: Problems) -> Scalar:
    value = grid.cell(row, column, text, problems)
    shown = f"this cell shows the error {value.text}" if value.text in _ERRORS else ""
    if fault := grid.faults.get((row, column), shown):
        hint = "type it again and save; before text that starts with = + or -, type an apostrophe"
        problems.error("broken-cell", fault, value.location, hint)
    return value


def _report_unheaded(
    grid: Grid, row: int, column: int, text: str, is_surplus: bool, problems: Problems
) -> None:
    location = grid.place(row, column, text)
    if is_surplus and grid.sheet is None:
        message = f"this row has more cells than there are headings, from {quoted(text)}"
        hint = 'put "double quotes" round a cell that holds the separator, or add a heading'
        problems.error("surplus-cell", message, location, hint)
    else:
        message = f"the column that holds {quoted(text)} has no heading, so it is not read"
        problems.warn("unread-cell", message, location, "give it a heading, such as notes")
