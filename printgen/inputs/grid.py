"""The cells of one table, from any kind of spreadsheet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from printgen.diagnostics import Location, Problems
from printgen.inputs.looks import Look, how_obscured, letters_shown
from printgen.inputs.nodes import Scalar
from printgen.inputs.symbol_fonts import UNKNOWN, draws_symbols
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
    # Cells with words that were put out of sight, and how, as `how_obscured` has it.
    obscured: dict[tuple[int, int], str] = field(default_factory=dict)
    unknown_symbols: set[tuple[int, int]] = field(default_factory=set)
    unknown_formats: dict[tuple[int, int], str] = field(default_factory=dict)
    subheadings: frozenset[int] = frozenset()  # rows that hold only a cell merged across columns
    merged: set[tuple[int, int]] = field(default_factory=set)  # cells that repeat the one above
    totals: frozenset[int] = frozenset()  # rows that the file marks as sums
    floating: tuple[tuple[int, int, str], ...] = ()  # row, column, and "picture" or "text box"
    is_hidden: bool = False
    hidden_rows: frozenset[int] = frozenset()  # by hand, and not by a filter
    hidden_columns: frozenset[int] = frozenset()

    def as_shown(self, row: int, column: int, runs: Iterable[tuple[str, Look]]) -> str:
        """Return the text of a cell's runs as it looked, and note what of it could not be seen."""
        parts = []
        for text, look in runs:
            if (how := how_obscured(look)) and text.strip():
                self.obscured[row, column] = how
            parts.append(
                letters_shown(text, look) if look.shift or draws_symbols(look.font) else text
            )
        if UNKNOWN in (text := "".join(parts)):
            self.unknown_symbols.add((row, column))
        return text

    def place(self, row: int, column: int, text: str = "") -> Location:
        """Return the location of a cell."""
        return Location(self.file, row, column, len(text) or 1, self.sheet, cell=text)

    def cell(self, row: int, column: int, text: str, problems: Problems) -> Scalar:
        """Return a cell's text, tidied, as a node with its place."""
        location = self.place(row, column, text)
        if (row, column) in self.unknown_symbols:
            message = "this cell has a symbol whose look is not known, so it is not printed"
            problems.warn("left-out", message, location, "put in the symbol from an ordinary font")
            text = text.replace(UNKNOWN, "")
        return Scalar(tidy(text, location, problems).lstrip(" \t"), location)
