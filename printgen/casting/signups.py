"""Reads a sign-up table, as a form or a person saves it, into one set of answers per player."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from printgen import limits
from printgen.casting.columns import (
    FIELDS,
    NOT_READ,
    WISHES,
    Column,
    Mapped,
    address_columns,
    match_columns,
    plain_field,
    time_column,
)
from printgen.casting.headings import Headed, cell_text, find_headings, score_header
from printgen.casting.signup_order import Answer, Signup, latest_in_order
from printgen.casting.table_files import parse_sheets
from printgen.diagnostics import Hint, Location, Problems, did_you_mean
from printgen.inputs import cell_words, tables
from printgen.model.event import Event
from printgen.text.odd_characters import one_line
from printgen.text.spelling import key_of, quoted, suggest

MATCH_THE_COLUMNS = "choose Match the columns"


@dataclass
class SignupTable:
    """A table of sign-ups: its cells, the columns matched to each field, and the answers read."""

    grid: tables.Worksheet
    header_row: int
    columns: list[Column]
    fields: dict[str, list[Column]]
    left_out: frozenset[str]  # the titles of the columns that a person chose not to have read
    signups: list[Signup] = field(default_factory=list)  # earliest first

    def place(self, column: Column) -> Location:
        """Return the location of a column's heading."""
        return self.grid.place(self.header_row, column.number, column.heading)

    @property
    def questions(self) -> list[Column]:
        """The columns that the form did not add by itself."""
        read = {column for own in self.fields.values() for column in own}
        return [c for c in self.columns if c in read or not (c.is_bookkeeping or c.has_times)]

    @property
    def unread(self) -> list[Column]:
        """The questions that have answers, but are matched to no field."""
        read = {column for own in self.fields.values() for column in own}
        return [column for column in self.questions if column not in read and column.cells]

    @property
    def unseen(self) -> list[Column]:
        """The unread questions that nobody has chosen to leave out."""
        return [column for column in self.unread if column.title not in self.left_out]


def remembered(event: Event) -> Mapped:
    """Return the headings that the event's `signups` section maps to each field."""
    return {name: headings for name in FIELDS if (headings := getattr(event.signups, name))}


def headings_to_save(table: SignupTable) -> Mapped:
    """Return each field's headings for the event's `signups` section.

    A field gets none if its columns would be matched anyway, by their plain headings.
    """
    plain = match_columns(table.columns, {})
    return {
        name: [] if own == plain[name] else list(dict.fromkeys(column.title for column in own))
        for name, own in table.fields.items()
    }


def read_signups(data: bytes, name: str, mapped: Mapped, problems: Problems) -> SignupTable | None:
    """Read a table of sign-ups from a file's bytes, or return None if it is empty or no table.

    Of several sheets, the one with the most known headings is read. The result has no sign-ups if
    its columns could not be matched.
    """
    wanted = {key_of(heading) for headings in mapped.values() for heading in headings}

    def is_heading(text: str) -> bool:
        column = Column(0, text)
        is_mapped = bool(text) and not wanted.isdisjoint((key_of(text), key_of(column.question)))
        return is_mapped or column.is_bookkeeping or plain_field(text) is not None

    grids = [grid for grid in parse_sheets(data, name, is_heading, problems) if grid.rows]
    if not grids:
        if not problems.has_errors:
            problems.error("no-signups", f"{name} is empty", Location(name), "save it again")
        return None
    grid = max(grids, key=lambda grid: score_header(grid, is_heading)[0])
    headed = find_headings(grid, is_heading, problems)
    if len(headed.body) > limits.SIGNUPS:
        message = f"this table is over the limit of {limits.SIGNUPS:,} sign-ups"
        place = grid.place(headed.body[limits.SIGNUPS][0], 1)
        problems.error("too-many-entries", message, place, "cast each run from a table of its own")
        return None
    fields, left_out = match_columns(headed.columns, mapped), frozenset(mapped.get(NOT_READ, ()))
    table = SignupTable(grid, headed.header_row, headed.columns, fields, left_out)
    if not headed.body:
        message, hint = "this table has headings but no answers", "download it again"
        problems.error("no-signups", message, grid.place(headed.header_row, 1), hint)
    elif _has_columns(table, mapped, problems):
        times = time_column(table.columns)
        rows = list(_rows(table, headed, times, problems))
        table.signups = latest_in_order(rows, table.place(times) if times else None, problems)
    return table


def _has_columns(table: SignupTable, mapped: Mapped, problems: Problems) -> bool:
    """Return whether the player's column and every mapped one exist, reporting any that do not.

    A doubt about which column has the address is reported too.
    """
    start, headings = table.grid.place(table.header_row, 1), [c.heading for c in table.columns]
    listed = f"the headings are {', '.join(map(quoted, headings[:20]))}"
    missing = [
        (name, heading)
        for name, own in mapped.items()
        for heading in own
        if name != NOT_READ and not any(column.is_called(heading) for column in table.columns)
    ]
    for name, heading in missing:
        message = f"`{name}` is mapped to {quoted(heading)}, and this table has no such column"
        advice = did_you_mean(suggest(heading, headings), listed)
        problems.error("unmapped-column", message, start, advice)
    empty = (c for c in table.columns if (plain_field(c.heading) or ("",))[0] == "player")
    if not missing and not table.fields["player"]:
        why = next((f", since {quoted(column.heading)} is empty" for column in empty), "")
        hint = Hint(f'name it with --column "player=HEADING"; {listed}', MATCH_THE_COLUMNS)
        problems.error(
            "unmapped-column", f"no column is plainly the player's name{why}", start, hint
        )
    if not table.fields["email"] and (several := address_columns(table.unseen, table.columns)):
        named = " or ".join(quoted(column.heading) for column in several)
        hint = Hint('name it with --column "email=HEADING"', MATCH_THE_COLUMNS)
        message = f"the player's own address could be under {named}"
        problems.error("unmapped-column", message, table.place(several[0]), hint)
    return not missing and bool(table.fields["player"])


def _rows(
    table: SignupTable, headed: Headed, times: Column | None, problems: Problems
) -> Iterator[Signup]:
    """Yield a sign-up for each row that names a player, and warn of rows that are passed over."""
    grid = table.grid
    for row, cells in headed.body:
        if surplus := "".join(cells[headed.width :]).strip():
            tables.report_unheaded(grid, row, headed.width + 1, surplus, True, problems)
        answers = {
            name: [
                Answer(column, tables.cell_value(grid, row, column.number, text, problems))
                for column in columns
                if (text := cell_text(cells, column.number))
            ]
            for name, columns in table.fields.items()
        }
        name, pronouns = (
            one_line(" ".join(answer.cell.text for answer in answers[name]))
            for name in ("player", "pronouns")
        )
        email = _address(answers["email"], problems)
        place = grid.place(row, table.fields["player"][0].number, name)
        if cell_words.TOTAL.fullmatch(name.casefold().rstrip(":")) and not email:
            message = f"{quoted(name)} is taken for a row of totals, so it is not cast"
            problems.warn("unread-cell", message, place, "if it is a player, give their full name")
        elif name and not (key_of(name) or email or any(answers[one] for one in WISHES)):
            message = f"{quoted(name)} is taken for a rule or a mark, so it is not cast"
            problems.warn("unread-cell", message, place, "if it is a player, give their full name")
        elif name:
            sent = one_line(cell_text(cells, times.number)) if times else ""
            yield Signup(name, email, pronouns, answers, place, sent)
        elif any(answer.cell.text != "FALSE" for own in answers.values() for answer in own):
            message = "this row has answers but no name, so it is not cast"
            problems.warn("unread-cell", message, place, "fill in the player's name")


def _address(answers: list[Answer], problems: Problems) -> str:
    """Return the last of the answers that has an `@`, and warn if none of them has."""
    found = [one_line(cell.text) for _, cell in answers if "@" in cell.text]
    for _, cell in answers[-1:] if not found else ():
        message = f"{quoted(cell.text)} is no email address, so it is passed over"
        problems.warn("bad-email", message, cell.location, "write one such as jo@example.org")
    return found[-1] if found else ""
