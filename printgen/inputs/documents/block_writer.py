"""Turns paragraphs and tables into blocks of Markdown, and reports what is not printed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from printgen import limits
from printgen.diagnostics import Location, Problems
from printgen.inputs.documents.blocks import Document, DocumentBlock
from printgen.inputs.documents.paragraphs import (
    CONTENTS,
    PROMPT,
    SYMBOL,
    TextParagraph,
    TextPart,
    TextTable,
    flattened,
    without_layout,
)
from printgen.inputs.documents.runs import TextRun, markdown_of
from printgen.inputs.nodes import NOWHERE
from printgen.inputs.zipped_xml import TooLargeError
from printgen.prose.editable import APART
from printgen.prose.number_signs import signed_lines
from printgen.text.odd_characters import LINE_BREAK, one_line, tidy
from printgen.text.spelling import quoted

_MOST_REPORTED = 20
_HIDDEN_HEADING = "a hidden heading"
_HINTS = {  # by how the name of what is left out starts
    CONTENTS: "delete it",
    PROMPT: "fill it in, or delete it",
    SYMBOL: "its look is not known; put in the symbol from an ordinary font, or a picture of it",
    _HIDDEN_HEADING: "the words under it are not hidden, so they print; show it, or hide them too",
    "the page ": "move it into the text, or delete it",
    "a tick box": "type ☐ or ☒ in its place",
    "": "paste it in as a PNG picture, or delete it",
}


def document_of(
    parts: Iterable[TextPart], name: str, pictures: dict[str, bytes], problems: Problems
) -> Document:
    """Return the document that the parts make. Raises `TooLargeError` if they are too many."""
    writer = _Writer()
    for part in without_layout(parts):
        writer.add(part)
    lines, headings = tuple(writer.lines) or ("",), tuple(writer.headings) or ("",)
    whole = Location(name, lines=lines, last_line=len(lines), headings=headings)
    document = Document([], whole, pictures)
    for block in writer.blocks:
        place = document.place(block)
        rows = tuple(tuple(tidy(c, place, Problems()) for c in row) for row in block.rows)
        if (tidied := tidy(block.text, place, problems)).strip("#> "):
            document.blocks.append(replace(block, text=tidied, rows=rows))
    _report(document, writer.noted, problems)
    return document


class _Writer:
    """Turns paragraphs and tables into blocks, and numbers them as lines."""

    def __init__(self) -> None:
        self.blocks: list[DocumentBlock] = []
        self.lines: list[str] = []  # the words of each paragraph and row
        self.headings: list[str] = []  # what each of those is under
        # The line and the paragraph, for each that needs a warning.
        self.noted: list[tuple[int, TextParagraph]] = []
        self._open: list[tuple[int, int]] = []  # each open item's level, and its text's indent
        self._above = ""
        self._is_under_hidden = False  # the paragraph before was a hidden heading

    def add(self, block: TextPart) -> None:
        if isinstance(block, TextTable):
            self._is_under_hidden = False
            self._table(block)
            return
        head, _, rest = block.words.strip().partition(LINE_BREAK)
        if block.rank and rest:  # what follows a line break is under the heading, and not in it
            self.add(replace(block, runs=[TextRun(head)]))
            self.add(TextParagraph([TextRun(rest)], box=block.box))
            return
        text = _markdown(block)
        if text and block.rank is None and self._is_under_hidden:
            block.left_out.append(_HIDDEN_HEADING)
        self._is_under_hidden = not text and block.has_hidden and block.rank is not None
        if text and block.rank is not None:
            self._above = one_line(block.words)
        line = self._line(block.words, [block]) if text else self._note([block])
        if not text:
            return
        if block.rank is not None:
            runs = [
                TextRun(f"{block.label} " if block.label else ""),
                TextRun(one_line(block.words)),
            ]
            text = f"{'#' * min(6, block.rank or 1)} {markdown_of(runs)}"
            self.blocks.append(
                DocumentBlock("heading", text, line, line, block.rank, box=block.box)
            )
        elif block.label is not None:
            self._item(block, text, line)
        else:
            if block.is_quote:  # whose mark must not be read as the sign in `> 3 wounds`
                text = f"> {APART * bool(signed_lines([f'> {text}']))}{text}"
            self.blocks.append(DocumentBlock("paragraph", text, line, line, box=block.box))

    def _item(self, item: TextParagraph, text: str, line: int) -> None:
        is_in_list = bool(self.blocks) and self.blocks[-1].kind == "item"
        is_in_list = is_in_list and self.blocks[-1].box is item.box
        self._open = [one for one in self._open if one[0] < item.level and is_in_list]
        marker = f"{item.label} "
        if not re.fullmatch(r"[0-9]{1,3}[.)]", item.label or ""):  # Markdown has no `b)`
            marker, text = "* ", _markdown(item, item.label)
        indent = self._open[-1][1] if self._open else 0
        self._open.append((item.level, indent + len(marker)))
        if indent:
            outer = self.blocks[-1]
            if outer.last_line - outer.line > limits.NUMBER:
                raise TooLargeError(f"{limits.NUMBER:,} items under one item of a list")
            # Without a blank line, only an item numbered 1 can start a list.
            gap = "\n" if marker in ("* ", "1. ") else "\n\n"
            text = f"{outer.text}{gap}{' ' * indent}{marker}{text}"
            self.blocks[-1] = replace(outer, text=text, last_line=line)
        else:
            self.blocks.append(DocumentBlock("item", marker + text, line, line, box=item.box))

    def _table(self, table: TextTable) -> None:
        rows, first = [], len(self.lines) + 1
        for parts in table.rows:
            row = [list(flattened(cell)) for cell in parts]
            paragraphs = [paragraph for cell in row for paragraph in cell]
            texts = (
                (_markdown(p, "•" if p.label == "" else p.label) for p in cell) for cell in row
            )
            if any(cells := tuple(LINE_BREAK.join(filter(None, cell)) for cell in texts)):
                self._line(" | ".join(" ".join(p.words for p in cell) for cell in row), paragraphs)
                rows.append(cells)
            else:
                self._note(paragraphs)
        if rows:
            width = max(map(len, rows))
            rows = [row + ("",) * (width - len(row)) for row in rows]
            lines = (f"| {' | '.join(row)} |" for row in (rows[0], ("---",) * width, *rows[1:]))
            text, last = "\n".join(lines), len(self.lines)
            self.blocks.append(DocumentBlock("table", text, first, last, 0, (*rows,), table.box))

    def _line(self, words: str, paragraphs: list[TextParagraph]) -> int:
        if len(self.lines) >= limits.PARAGRAPHS:
            raise TooLargeError(f"{limits.PARAGRAPHS:,} paragraphs")
        self.lines.append(one_line(tidy(words, NOWHERE, Problems())))
        self.headings.append(self._above)
        return self._note(paragraphs)

    def _note(self, paragraphs: list[TextParagraph]) -> int:
        self.noted += ((len(self.lines) or 1, p) for p in paragraphs if p.needs_report)
        return len(self.lines)


def _markdown(paragraph: TextParagraph, label: str | None = "") -> str:
    text = markdown_of(paragraph.runs)
    return markdown_of([TextRun(f"{label} "), *paragraph.runs]) if text and label else text


def _report(document: Document, noted: list[tuple[int, TextParagraph]], problems: Problems) -> None:
    """Report the first tracked change, shapes over the text, and what is not printed."""
    if line := next((line for line, paragraph in noted if paragraph.is_changed), 0):
        message = f"{document.whole.file} has tracked changes, which are read as if accepted"
        hint = "accept or reject them, so that what prints is what was agreed; this is the first"
        problems.warn("tracked-changes", message, document.lines(line, line), hint)
    for line in [line for line, paragraph in noted if paragraph.has_cover][:_MOST_REPORTED]:
        message = "a black or white box is drawn over the page, and any words under it would print"
        hint = "delete the box, and any words that it covers"
        problems.error("unseen-words", message, document.lines(line, line), hint)
    found: dict[tuple[str, int], tuple[int, str]] = {}
    for line, paragraph in noted:
        for what, hint in _left_out(paragraph):
            found.setdefault((what, 0 if what == CONTENTS else line), (line, hint))
    for number, ((what, _), (line, hint)) in enumerate(list(found.items())[:_MOST_REPORTED], 1):
        more = f", nor are {len(found) - number} more" * (len(found) > number == _MOST_REPORTED)
        problems.warn("left-out", f"{what} is not printed{more}", document.lines(line, line), hint)


def _left_out(paragraph: TextParagraph) -> Iterator[tuple[str, str]]:
    """Yield the name of each thing in a paragraph that is not printed, and what to do about it."""
    for how, pieces in paragraph.obscured:
        words = quoted(one_line(tidy("".join(pieces), NOWHERE, Problems())))
        yield f"the {how} text {words}", "delete it; or to print it, make it plain"
    for what in paragraph.left_out:
        yield what, next(hint for start, hint in _HINTS.items() if what.startswith(start))
