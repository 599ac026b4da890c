"""The paragraphs and tables that a Word document or a paste shows, before they become Markdown."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from printgen.inputs.documents.runs import TextRun
from printgen.inputs.looks import Look, how_obscured, letters_shown
from printgen.inputs.symbol_fonts import UNKNOWN
from printgen.text.spelling import quoted

CONTENTS = "the table of contents"
PROMPT = "the prompt of a box that is not filled in"
LINKED_PICTURE = "a picture that is only linked, or is of a rare kind"
SYMBOL = "a symbol"
MOST_COLUMNS = 63  # as in Word


@dataclass
class TextParagraph:
    """One paragraph's runs of text, its role, and what in it needs a warning."""

    runs: list[TextRun] = field(default_factory=list)
    rank: int | None = None  # as a heading
    label: str | None = None  # as an item: its number, or "" for a bullet
    level: int = 0  # of an item
    is_quote: bool = False
    box: object = None  # the same for all the paragraphs of one text box
    left_out: list[str] = field(default_factory=list)  # what it shows that cannot be printed
    # Its words that were put out of sight: how, and the pieces of each stretch.
    obscured: list[tuple[str, list[str]]] = field(default_factory=list)
    is_changed: bool = False  # it has tracked changes
    has_hidden: bool = False  # some of its words are hidden
    has_cover: bool = False  # a shape that may hide words is anchored to it
    _last_obscured: str = ""  # how the latest text was put out of sight, if it was

    @property
    def words(self) -> str:
        return "".join(run.text for run in self.runs if not run.is_markdown)

    @property
    def needs_report(self) -> bool:
        return bool(self.left_out or self.obscured or self.is_changed or self.has_cover)

    def add(self, text: str, look: Look) -> None:
        """Add text as its author saw it, and note whatever of it they could not see."""
        how = how_obscured(look)
        if how and how == self._last_obscured:
            self.obscured[-1][1].append(text)
        elif how and text.strip():
            self.obscured.append((how, [text]))
        if text.strip():
            self._last_obscured = how
            if how:
                return
        if UNKNOWN in (text := letters_shown(text, look)):
            self.left_out.append(
                f"{SYMBOL} of the font {quoted(look.font)}" if look.font else SYMBOL
            )
        if text := text.replace(UNKNOWN, ""):
            self.runs.append(TextRun(text, look.bold, look.is_emphasised))

    def extend(self, runs: Iterable[TextRun], sources: Iterable["TextParagraph"]) -> None:
        """Add runs that come from other paragraphs, and take on what those have to report."""
        self.runs += runs
        for source in sources:
            self.left_out += source.left_out
            self.obscured += source.obscured
            self.is_changed |= source.is_changed
            self.has_cover |= source.has_cover
        self._last_obscured = ""

    def cite(self, note: Iterable["TextPart"], below: list["TextPart"]) -> None:
        """Put a footnote or endnote by the words that cite it, so that it has the same readers.

        It goes in brackets, or is added to `below` if they are a heading.
        """
        paragraphs = list(flattened(note))
        if self.rank is not None:
            below += (replace(one, rank=None) for one in paragraphs)
            return
        runs = [run for one in paragraphs for run in (TextRun(" "), *one.runs)]
        while runs and not runs[0].text.strip():
            del runs[0]
        while runs and not runs[-1].text.strip():
            del runs[-1]
        if runs:
            runs[0] = runs[0]._replace(text=runs[0].text.lstrip())
            runs[-1] = runs[-1]._replace(text=runs[-1].text.rstrip())
            runs = [TextRun(" ("), *runs, TextRun(")")]
        self.extend(runs, paragraphs)

    def show(self, picture: str, below: list["TextPart"]) -> None:
        """Add a picture's Markdown, or add it to `below` if this is a heading."""
        run = TextRun(picture, is_markdown=True)
        if not picture:
            self.left_out.append(LINKED_PICTURE)
        elif self.rank is None:
            self.runs.append(run)
        else:
            below.append(TextParagraph([run]))


@dataclass
class TextTable:
    """A table as rows of cells, each of which holds paragraphs and other tables."""

    rows: list[list[list["TextPart"]]]
    box: object = None

    def add_row(self, cells: list[list["TextPart"]]) -> None:
        """Add a row, with any cells beyond `MOST_COLUMNS` put together in the last."""
        last = MOST_COLUMNS - 1
        rest = [part for cell in cells[last:] for part in cell]
        self.rows.append(cells[:last] + [rest] * (len(cells) > last))


TextPart = TextParagraph | TextTable


def divider() -> TextParagraph:
    """Return a paragraph that prints as a line across the page."""
    return TextParagraph([TextRun("* * *", is_markdown=True)])


def boxed(parts: Iterable[TextPart]) -> list[TextPart]:
    """Return the parts, marked as belonging to one text box."""
    box = object()
    return [replace(part, box=box) for part in without_layout(parts)]


def without_layout(parts: Iterable[TextPart]) -> Iterator[TextPart]:
    """Replace each table that only lays things out with the things in it.

    That is a table of one column, one with headings in it, or one row that holds other tables.
    """
    for part in parts:
        if isinstance(part, TextParagraph):
            yield part
            continue
        cells = [cell for row in part.rows for cell in row]
        inside = [one for cell in cells for one in cell]
        is_column = all(len(row) < 2 for row in part.rows)
        if is_column and len(part.rows) < 3:
            yield from boxed(inside)
        elif (
            is_column
            or any(
                isinstance(p, TextParagraph) and p.rank is not None for c in cells for p in c[:-1]
            )
            or (len(part.rows) == 1 and any(isinstance(one, TextTable) for one in inside))
        ):
            yield from without_layout(inside)
        else:
            yield part


def flattened(parts: Iterable[TextPart]) -> Iterator[TextParagraph]:
    """Yield the parts as paragraphs, for a place that cannot hold a table.

    Each row of a table is one paragraph, with a bar between its cells.
    """
    for part in without_layout(parts):
        if isinstance(part, TextParagraph):
            yield part
        else:
            yield from map(_row_as_paragraph, part.rows)


def _row_as_paragraph(row: Sequence[list[TextPart]]) -> TextParagraph:
    line, has_text = TextParagraph(), False
    for number, cell in enumerate(row):
        line.runs.append(TextRun(" |" if number else ""))
        for one in flattened(cell):
            label = f"{one.label} " if one.label and one.runs else ""
            line.extend([TextRun(f" {label}"), *one.runs], [one])
            has_text |= any(run.text.strip() for run in one.runs)
    return line if has_text else replace(line, runs=[])
