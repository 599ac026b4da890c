"""A place in one of a user's files."""

from dataclasses import dataclass, field, replace


@dataclass(frozen=True, slots=True)
class Location:
    """A place in a file. Lines and columns count from 1; in a table they are its row and column."""

    file: str
    line: int = 1
    column: int = 1
    length: int = 1
    sheet: str | None = None
    # The whole file's lines, shared between locations, so that a message can quote one.
    lines: tuple[str, ...] = field(default=(), compare=False, repr=False)
    # Where a value of several lines ends; 0 when it ends on the line where it starts.
    last_line: int = field(default=0, compare=False, repr=False)
    # In a table, and only there: the cell's text, and how far into it the place is.
    cell: str | None = field(default=None, compare=False, repr=False)
    offset: int = field(default=0, compare=False, repr=False)
    # In a Word document, and only there, `lines` are paragraphs, and each is under one of these.
    headings: tuple[str, ...] = field(default=(), compare=False, repr=False)

    @property
    def heading(self) -> str:
        """The heading that this place is under in a Word document, cut to 60 characters."""
        return self.headings[self.line - 1][:60] if self.headings else ""

    def __str__(self) -> str:
        if self.headings:
            return f"{self.file}, under “{self.heading}”" if self.heading else self.file
        if self.cell is None:
            return f"{self.file}:{self.line}:{self.column}"
        sheet = f", sheet {self.sheet}" if self.sheet else ""
        return f"{self.file}{sheet}, row {self.line}, column {column_letters(self.column)}"

    @property
    def shown(self) -> str:
        """The place as a message gives it: only the name, for a flag or a whole file."""
        has_line = self.source() or self.cell is not None or self.line > 1
        return str(self) if has_line else self.file

    def source(self) -> tuple[str, int] | None:
        """Return the line of the file or cell that holds this place, and the offset into it."""
        if self.cell:
            start = self.cell.rfind("\n", 0, self.offset) + 1
            return self.cell[start:].partition("\n")[0], self.offset - start
        if 0 < self.line <= len(self.lines):
            return self.lines[self.line - 1], max(0, self.column - 1)
        return None

    def find(self, text: str) -> "Location | None":
        """Return the place of `text` within the value that starts here, or None."""
        if self.cell is not None:
            offset = self.cell.find(text, self.offset)
            return replace(self, offset=offset, length=len(text)) if offset >= 0 else None
        for number in range(self.line, min(max(self.line, self.last_line), len(self.lines)) + 1):
            index = self.lines[number - 1].find(text, self.column - 1 if number == self.line else 0)
            if index >= 0:
                return replace(self, line=number, column=index + 1, length=len(text))
        return None

    def narrowed_to(self, text: str) -> "Location":
        """Return the place of `text` within this value, or this place if it is not found."""
        return self.find(text) or self

    def through(self, later: "Location") -> "Location":
        """Return this place, extended so that `find` searches to the end of a later one."""
        return replace(self, last_line=max(self.last_line, later.line, later.last_line))


def column_letters(column: int) -> str:
    """Return the letters that head a spreadsheet's column: A for 1, Z for 26, AA for 27."""
    letters = ""
    while column > 0:
        column, index = divmod(column - 1, 26)
        letters = chr(ord("A") + index) + letters
    return letters
