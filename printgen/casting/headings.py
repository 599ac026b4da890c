"""Finds a sign-up table's headings, which may take up to three rows, and its answers."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from printgen.casting import vocabulary
from printgen.casting.columns import Column
from printgen.casting.timestamps import times_in
from printgen.casting.vocabulary import plain
from printgen.diagnostics import Problems
from printgen.diagnostics.location import column_letters
from printgen.inputs.tables import IsField, Row, Worksheet
from printgen.text.odd_characters import one_line

_CODE = re.compile(r"Q[0-9]+(?:[_.#]\w+)*")  # Qualtrics' name for a question
_ROWS_SEARCHED = 30


class Headed(NamedTuple):
    """A table parted into its columns and its rows of answers."""

    header_row: int
    width: int  # of the row of headings
    columns: list[Column]
    body: list[Row]


def score_header(grid: Worksheet, is_heading: IsField) -> tuple[int, int, int]:
    """Find the likeliest header among the first rows, and return its score.

    The score is its number of known headings, its filled cells up to two, and minus its index, so
    that the earliest row wins a tie.
    """
    return max(
        (sum(map(is_heading, cells[:2000])), min(2, sum(1 for c in cells if c.strip())), -index)
        for index, (_, cells) in enumerate(grid.rows[:_ROWS_SEARCHED])
    )


def cell_text(cells: Sequence[str], number: int) -> str:
    """Return a row's text in a column, or nothing where a form says that it knows none."""
    text = cells[number - 1].strip() if number <= len(cells) else ""
    return "" if text in vocabulary.ANONYMOUS else text


def find_headings(grid: Worksheet, is_heading: IsField, problems: Problems) -> Headed:
    """Return a table's columns and answers. Two rows of headings are joined into one."""
    index = -score_header(grid, is_heading)[2]
    if index and any(map(_CODE.fullmatch, grid.rows[index - 1][1])):
        index -= 1
    (number, first), *body = grid.rows[index:]
    headings, codes = [one_line(text) for text in first], list[str]()
    is_coded = len(body) > 1 and _is_import_row(body[1])
    body = [row for row in body if list(row[1]) != list(first) and not _is_import_row(row)]
    second = [one_line(text) for text in body[0][1]] if body else []
    if is_coded or _are_questions(headings, second):
        codes, headings = headings, [text.removesuffix(" - Selected Choice") for text in second]
        body = body[1:]
    elif body and _are_options(headings, second, body[1:]):
        if not any(plain(text) in vocabulary.NO_OPTION for text in second):
            message = "this row is taken for more headings, so it is not cast"
            hint = "if it is a player, give every column a heading of its own"
            problems.warn("unread-cell", message, grid.place(body[0][0], 1), hint)
        headings, body = _with_options(headings, second), body[1:]
    # In a CSV file, a cell past the last heading has slipped there.
    widest = max((len(cells) for _, cells in body), default=0) if grid.sheet else 0
    headings += [""] * (widest - len(headings))
    return Headed(number, len(headings), _columns(headings, codes, body), body)


def _is_import_row(row: Row) -> bool:
    return any(text.startswith('{"ImportId"') for text in row[1][:3])


def _are_questions(first: Sequence[str], second: Sequence[str]) -> bool:
    """Return whether the first row holds Qualtrics' codes, and the second its questions."""
    dates = (
        below
        for above, below in zip(first, second, strict=False)
        if above in ("StartDate", "EndDate", "RecordedDate")
    )
    return any(text and not re.search("[0-9]", text) for text in dates)


def _are_options(first: Sequence[str], second: Sequence[str], body: Sequence[Row]) -> bool:
    """Return whether the second row names the options of the questions in the first.

    Such a row has no address, and lacks the number or time that the form gives to every answer.
    """
    if any("@" in text for text in second):
        return False
    if any(plain(text) in vocabulary.NO_OPTION for text in second):
        return True
    pairs = list(zip_longest(first, second, fillvalue=""))
    is_stamped = (
        all(text.isdecimal() or times_in(text) for text in _sample(body, number))
        for number, (above, below) in enumerate(pairs[:4], 1)
        if above and not below and body
    )
    return any(below and not above for above, below in pairs) and any(is_stamped)


def _sample(body: Sequence[Row], number: int) -> list[str]:
    return [cell_text(cells, number) for _, cells in body[:5]]


def _with_options(first: Sequence[str], second: Sequence[str]) -> list[str]:
    """Join each option to the question above it or to its left, as `Question [option]`."""
    headings, question = [], ""
    for above, below in zip_longest(first, second, fillvalue=""):
        question = above or question
        is_option = below and plain(below) not in vocabulary.NO_OPTION
        option = below.replace("[", "(").replace("]", ")")
        headings.append(f"{question} [{option}]" if is_option else above)
    return headings


def _columns(headings: Sequence[str], codes: Sequence[str], body: Sequence[Row]) -> list[Column]:
    """Return a column for each heading, and for each blank one that has answers under it."""
    filled: list[list[str]] = [[] for _ in headings]
    for _, cells in body:
        for index in range(min(len(cells), len(headings))):
            if text := cell_text(cells, index + 1):
                filled[index].append(text)
    columns, last = [], 0
    for number, (heading, cells) in enumerate(zip(headings, filled, strict=True), 1):
        if heading:
            columns.append(Column(number, heading, cells, cell_text(codes, number)))
            last = number
        elif cells:
            columns.append(Column(number, f"Column {column_letters(number)}", cells, "", last))
    return columns
