"""The cells of one table, from any kind of spreadsheet."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from printgen.diagnostics import Location, Problems
from printgen.inputs.nodes import Scalar
from printgen.text.odd_characters import tidy

Row = tuple[int, Sequence[str]]


@dataclass(frozen=True)
class Worksheet:
    """The text of one table or worksheet, with what its file says about particular cells."""

    file: str
    sheet: str | None
    rows: Sequence[Row]  # those that are not empty, with the numbers that a spreadsheet shows
    # Cells with no usable value, such as a broken formula, by row and column, and the reason.
    faults: dict[tuple[int, int], str] = field(default_factory=dict)
    struck: set[tuple[int, int]] = field(default_factory=set)  # cells with words crossed out
    unknown_formats: dict[tuple[int, int], str] = field(default_factory=dict)
    subheadings: frozenset[int] = frozenset()  # rows that hold only a cell merged across columns
    merged: set[tuple[int, int]] = field(default_factory=set)  # cells that repeat the one above
    totals: frozenset[int] = frozenset()  # rows that the file marks as sums
    floating: tuple[tuple[int, int, str], ...] = ()  # row, column, and "picture" or "text box"

    def place(self, row: int, column: int, text: str = "") -> Location:
        """Return the location of a cell."""
        return Location(self.file, row, column, len(text) or 1, self.sheet, cell=text)

    def cell(self, row: int, column: int, text: str, problems: Problems) -> Scalar:
        """Return a cell's text, tidied, as a node with its place."""
        location = self.place(row, column, text)
        return Scalar(tidy(text, location, problems).lstrip(" \t"), location)
