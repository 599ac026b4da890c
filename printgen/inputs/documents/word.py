"""Reads a Word document into blocks of Markdown, and warns of what it shows that is not read."""

import re
from collections.abc import Iterator
from dataclasses import replace

from printgen import limits
from printgen.diagnostics import Location, Problems
from printgen.inputs.documents.blocks import Document, DocumentBlock
from printgen.inputs.documents.runs import TextRun, markdown_of
from printgen.inputs.documents.word_text import (
    CONTENTS,
    PROMPT,
    WordParagraph,
    WordTable,
    WordText,
    boxed,
    flattened,
)
from printgen.inputs.nodes import NOWHERE
from printgen.inputs.zipped_xml import TooLargeError, ZippedXml, reporting_damage
from printgen.text.odd_characters import LINE_BREAK, one_line, tidy
from printgen.text.spelling import key_of, quoted

_PAGE_NUMBER = re.compile(r"(?i)\W*(?:(?:page|p\.)\W*)?[0-9]*(?:\W*of\W*[0-9]*|\W+[0-9]+)?\W*")
_MOST_REPORTED = 20
_HIDDEN_HEADING = "a hidden heading"
_HINTS = {
    CONTENTS: "delete it",
    PROMPT: "fill it in, or delete it",
    _HIDDEN_HEADING: "the words under it are not hidden, so they print; show it, or hide them too",
}


def parse_word(data: bytes, name: str, problems: Problems) -> Document | None:
    """Read a .docx file as a document, or return None with an error."""
    with reporting_damage(name, "a Word document (.docx)", "unreadable-document", problems):
        package = ZippedXml(data)
        text, writer = WordText(package), _Writer()
        for part in _without_layout(text.body()):
            writer.add(part)
        pictures, margins = dict(text.pictures), list(text.margins())
        lines, headings = tuple(writer.lines) or ("",), tuple(writer.headings) or ("",)
        whole = Location(name, lines=lines, last_line=len(lines), headings=headings)
        document = Document([], whole, pictures, package.unpacked)
        for block in writer.blocks:
            place = document.place(block)
            rows = tuple(tuple(tidy(c, place, Problems()) for c in row) for row in block.rows)
            if (tidied := tidy(block.text, place, problems)).strip("#> "):
                document.blocks.append(replace(block, text=tidied, rows=rows))
        _report(document, writer.noted, problems)
        _report_margins(document, margins, problems)
        return document
    return None


def _without_layout(blocks: list[WordParagraph | WordTable]) -> Iterator[WordParagraph | WordTable]:
    """Replace each table that only lays paragraphs out with those paragraphs.

    That is a table of one column, or one with headings in it.
    """
    for block in blocks:
        if isinstance(block, WordTable):
            is_box = all(len(row) < 2 for row in block.rows)
            cells = (cell for row in block.rows for cell in row)
            if is_box or any(p.rank is not None for cell in cells for p in cell[:-1]):
                yield from (boxed if is_box and len(block.rows) < 3 else flattened)([block])
                continue
        yield block


class _Writer:
    """Turns Word's paragraphs and tables into blocks, and numbers them as lines."""

    def __init__(self) -> None:
        self.blocks: list[DocumentBlock] = []
        self.lines: list[str] = []  # the words of each paragraph and row
        self.headings: list[str] = []  # what each of those is under
        # The line and the paragraph, for each that needs a warning.
        self.noted: list[tuple[int, WordParagraph]] = []
        self._open: list[tuple[int, int]] = []  # each open item's level, and its text's indent
        self._above = ""
        self._is_under_hidden = False  # the paragraph before was a hidden heading

    def add(self, block: WordParagraph | WordTable) -> None:
        if isinstance(block, WordTable):
            self._is_under_hidden = False
            self._table(block)
            return
        head, _, rest = block.words.strip().partition(LINE_BREAK)
        if block.rank and rest:  # what follows a line break is under the heading, and not in it
            self.add(replace(block, runs=[TextRun(head)]))
            self.add(WordParagraph([TextRun(rest)], box=block.box))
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
            text = "> " * block.is_quote + text
            self.blocks.append(DocumentBlock("paragraph", text, line, line, box=block.box))

    def _item(self, item: WordParagraph, text: str, line: int) -> None:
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

    def _table(self, table: WordTable) -> None:
        rows, first = [], len(self.lines) + 1
        for row in table.rows:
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
            self.blocks.append(
                DocumentBlock("table", "\n".join(lines), first, len(self.lines), 0, (*rows,))
            )

    def _line(self, words: str, paragraphs: list[WordParagraph]) -> int:
        if len(self.lines) >= limits.PARAGRAPHS:
            raise TooLargeError(f"{limits.PARAGRAPHS:,} paragraphs")
        self.lines.append(one_line(tidy(words, NOWHERE, Problems())))
        self.headings.append(self._above)
        return self._note(paragraphs)

    def _note(self, paragraphs: list[WordParagraph]) -> int:
        self.noted += ((len(self.lines) or 1, p) for p in paragraphs if p.left_out or p.is_changed)
        return len(self.lines)


def _markdown(paragraph: WordParagraph, label: str | None = "") -> str:
    text = markdown_of(paragraph.runs)
    return markdown_of([TextRun(f"{label} "), *paragraph.runs]) if text and label else text


def _report(document: Document, noted: list[tuple[int, WordParagraph]], problems: Problems) -> None:
    """Warn of the first tracked change, and of what the paragraphs show that is not printed."""
    if line := next((line for line, paragraph in noted if paragraph.is_changed), 0):
        message = f"{document.whole.file} has tracked changes, which are read as if accepted"
        hint = "accept or reject them, so that what prints is what was agreed; this is the first"
        problems.warn("tracked-changes", message, document.lines(line, line), hint)
    lines: dict[str, int] = {}
    for line, paragraph in noted:
        for what in paragraph.left_out:
            lines.setdefault(what if what == CONTENTS else f"{what}\n{line}", line)
    for number, (key, line) in enumerate(list(lines.items())[:_MOST_REPORTED], 1):
        what = key.partition("\n")[0]
        hint = _HINTS.get(what, "paste it in as a PNG picture, or delete it")
        if what.endswith("`"):
            hint = "delete it; or to print it, make it plain"
        more = f", nor are {len(lines) - number} more" * (len(lines) > number == _MOST_REPORTED)
        problems.warn("left-out", f"{what} is not printed{more}", document.lines(line, line), hint)


def _report_margins(
    document: Document, margins: list[tuple[str, list[WordParagraph]]], problems: Problems
) -> None:
    """Warn of each header or footer, unless it holds only a page number or the title."""
    for kind, paragraphs in margins:
        words = [one_line(p.words) for p in paragraphs if not _PAGE_NUMBER.fullmatch(p.words[:60])]
        words = [text for text in words if key_of(text) != key_of(document.whole.lines[0][:200])]
        if words or any(run.is_markdown for p in paragraphs for run in p.runs):
            what = quoted(" ".join(words)) if words else "a picture"
            message = f"the page {kind} is not printed, and it holds {what}"
            hint = "move it into the text, or delete it"
            problems.warn("left-out", message, document.lines(1, 1), hint)
