"""Reads a sign-up table, as a form or a person saves it, into one set of answers per player."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import NamedTuple

from printgen import limits
from printgen.casting.columns import Column, Mapped, columns_of, match_columns, plain_field
from printgen.casting.timestamps import is_before
from printgen.diagnostics import Hint, Location, Problems, did_you_mean
from printgen.inputs import cell_words, event_files, tables
from printgen.inputs.decoding import decode
from printgen.inputs.delimited import parse_delimited
from printgen.inputs.nodes import Scalar
from printgen.text.odd_characters import one_line
from printgen.text.spelling import key_of, quoted, suggest, words_of


class Answer(NamedTuple):
    column: Column
    cell: Scalar


@dataclass
class Signup:
    name: str
    email: str
    pronouns: str
    answers: dict[str, list[Answer]]  # the cells that are filled in, by field
    location: Location
    sent: str = ""  # its timestamp


@dataclass
class SignupTable:
    """A table of sign-ups: its cells, the columns matched to each field, and the answers read."""

    grid: tables.Worksheet
    header_row: int
    columns: list[Column]
    fields: dict[str, list[Column]]
    signups: list[Signup] = field(default_factory=list)

    def cells(self, column: Column) -> list[str]:
        """Return the text of each cell in a column that is filled in."""
        rows = (cells for number, cells in self.grid.rows if number > self.header_row)
        return [text for cells in rows if (text := _text(cells, column))]

    def place(self, column: Column) -> Location:
        """Return the location of a column's heading."""
        return self.grid.place(self.header_row, column.number, column.heading)

    @property
    def unread(self) -> list[Column]:
        """The columns that have answers, but are matched to no field."""
        read = {column for own in self.fields.values() for column in own}
        return [c for c in self.columns if c not in read and not c.is_bookkeeping and self.cells(c)]


def read_signups(data: bytes, name: str, mapped: Mapped, problems: Problems) -> SignupTable | None:
    """Read a table of sign-ups from a file's bytes, or return None if it is empty or no table.

    Of several sheets, the one with the most known headings is read. The result has no sign-ups if
    its columns could not be matched.
    """
    wanted = {key_of(heading) for headings in mapped.values() for heading in headings}

    def is_heading(text: str) -> bool:
        column = Column(0, text)
        is_mapped = not wanted.isdisjoint((key_of(text), key_of(column.question)))
        return is_mapped or column.is_bookkeeping or plain_field(text) is not None

    grids = [grid for grid in _grids(data, name, is_heading, problems) if grid.rows]
    if not grids:
        if not problems.has_errors:
            problems.error("no-signups", f"{name} is empty", Location(name), "save it again")
        return None
    grid = max(grids, key=lambda grid: _score_header(grid, is_heading)[0])
    number, headings = grid.rows[-_score_header(grid, is_heading)[2]]
    table = SignupTable(grid, number, columns_of(headings), {})
    # Microsoft Forms has columns `Name` and `Email` even when it asks nobody for theirs.
    filled = [c for c in table.columns if table.cells(c) or any(map(c.is_called, wanted))]
    table.fields = match_columns(filled, mapped)
    if _has_columns(table, mapped, problems):
        table.signups = _latest(_rows(table, problems), problems)
    return table


def _grids(
    data: bytes, name: str, is_heading: tables.IsField, problems: Problems
) -> list[tables.Worksheet]:
    """Parse a workbook or delimited text into sheets, or report why not and return none."""
    suffix = PurePosixPath(name).suffix.lower()
    if suffix in (*event_files.WORKBOOKS, event_files.ODS):
        from printgen.inputs.workbook import parse_workbook

        return parse_workbook(data, name, lambda *_: True, problems) or []
    if suffix not in (*event_files.DELIMITED, ".txt"):
        hint = "download or save the answers as a CSV file or an .xlsx workbook, and unzip them"
        problems.error("unreadable-format", f"{name} is not a table", Location(name), hint)
        return []
    text = decode(data, name, problems)
    grid = None if text is None else parse_delimited(text, name, is_heading, problems)
    return [grid] if grid else []


def _score_header(grid: tables.Worksheet, is_heading: tables.IsField) -> tuple[int, int, int]:
    """Find the likeliest header among the first rows, and return its score.

    The score is its number of known headings, its filled cells up to two, and minus its index, so
    that the earliest row wins a tie.
    """
    scores = (
        (sum(map(is_heading, cells[:2000])), min(2, sum(1 for c in cells if c.strip())), -index)
        for index, (_, cells) in enumerate(grid.rows[:30])
    )
    return max(scores)


def _text(cells: Sequence[str], column: Column) -> str:
    text = cells[column.number - 1].strip() if column.number <= len(cells) else ""
    return "" if text == "anonymous" else text  # as Microsoft Forms writes it


def _has_columns(table: SignupTable, mapped: Mapped, problems: Problems) -> bool:
    """Return whether the player's column and every mapped one exist, reporting any that do not.

    A table with no answers is reported too.
    """
    start, headings = table.grid.place(table.header_row, 1), [c.heading for c in table.columns]
    listed = f"the headings are {', '.join(map(quoted, headings[:20]))}"
    missing = [
        (name, heading)
        for name, own in mapped.items()
        for heading in own
        if not any(column.is_called(heading) for column in table.columns)
    ]
    for name, heading in missing:
        near = suggest(heading, headings)
        message = f"`{name}` is mapped to {quoted(heading)}, and this table has no such column"
        hint = did_you_mean(near, listed)
        problems.error("unmapped-column", message, start, hint)
    if table.grid.rows[-1][0] == table.header_row:
        message, hint = "this table has headings but no answers", "download it again"
        problems.error("no-signups", message, start, hint)
    elif not missing and not table.fields["player"]:
        hint = Hint(f'name it with --column "player=HEADING"; {listed}', "choose Match the columns")
        problems.error("unmapped-column", "no column is plainly the player's name", start, hint)
    return not missing and bool(table.fields["player"])


def _rows(table: SignupTable, problems: Problems) -> Iterable[Signup]:
    """Yield a sign-up for each row that names a player, and warn of rows that are passed over."""
    grid = table.grid
    body = [row for row in grid.rows if row[0] > table.header_row]
    headings = next(cells for number, cells in grid.rows if number == table.header_row)
    if len(body) > limits.SIGNUPS:
        message = f"this table is over the limit of {limits.SIGNUPS:,} sign-ups"
        place = grid.place(body[limits.SIGNUPS][0], 1)
        problems.error("too-many-entries", message, place, "cast each run from a table of its own")
        return
    times = [c for c in table.columns if key_of(c.heading) in ("timestamp", "completion_time")]
    for row, cells in body:
        if list(cells) == list(headings):
            continue
        if grid.sheet is None and (surplus := "".join(cells[len(headings) :]).strip()):
            tables.report_unheaded(grid, row, len(headings) + 1, surplus, True, problems)
        answers = {
            name: [
                Answer(column, tables.cell_value(grid, row, column.number, text, problems))
                for column in columns
                if (text := _text(cells, column))
            ]
            for name, columns in table.fields.items()
        }
        name, email, pronouns = (
            one_line(" ".join(answer.cell.text for answer in answers[name]))
            for name in ("player", "email", "pronouns")
        )
        place = grid.place(row, table.fields["player"][0].number, name)
        if cell_words.TOTAL.fullmatch(name.casefold().rstrip(":")) and "@" not in email:
            message = f"{quoted(name)} is taken for a row of totals, so it is not cast"
            problems.warn("unread-cell", message, place, "if it is a player, give their full name")
        elif name:
            sent = _text(cells, times[0]) if times else ""
            yield Signup(name, email, pronouns, answers, place, sent)
        elif any(answer.cell.text != "FALSE" for own in answers.values() for answer in own):
            message = "this row has answers but no name, so it is not cast"
            problems.warn("unread-cell", message, place, "fill in the player's name")


def _latest(rows: Iterable[Signup], problems: Problems) -> list[Signup]:
    """Return one sign-up for each person: their latest, in the position of their first."""
    signups: list[Signup] = []
    by_name: dict[str, int] = {}
    by_email: dict[str, int] = {}
    for signup in rows:
        name, email = key_of(signup.name) or signup.name, signup.email.casefold()
        like = [n for n in (by_email.get(email), by_name.get(name)) if n is not None]
        index = next((n for n in like if _is_same_person(signups[n], signup)), len(signups))
        if index < len(signups):
            first = signups[index]
            if is_before(signup.sent, first.sent):  # the table was sorted, or an answer edited
                first, signup = signup, first
            message = f"{signup.name} answered again, so this row counts, in the place of row "
            hint = "if these are two people, give them different names and addresses"
            problems.warn("second-answer", f"{message}{first.location.line}", signup.location, hint)
            signup.email = signup.email or first.email
        elif like:
            shared = "address" if email in by_email else "name"
            message = f"this row has the {shared} of row {signups[like[0]].location.line}, "
            hint = "if it is one person, delete the row that should not count"
            problems.warn(
                "second-answer", f"{message}but is taken for someone else", signup.location, hint
            )
        signups[index : index + 1] = [signup]
        by_name[name] = index
        by_email |= {email: index} if "@" in email else {}
    return signups


def _is_same_person(first: Signup, second: Signup) -> bool:
    """Return whether two sign-ups that share a name or an address are from one person.

    Two Sams with different addresses are not, and nor are a couple with different first names.
    """
    if first.email and second.email and first.email.casefold() != second.email.casefold():
        return False
    one, other = ((words_of(s.name.casefold()) or [s.name])[0] for s in (first, second))
    return one.startswith(other) or other.startswith(one)
