"""A document and the blocks that it is made of, whichever program saved it."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from printgen.diagnostics import Location

TITLE = 0  # the rank of a title. Headings run from 1
EMBEDDED = "embedded:"  # starts the path of a picture that is inside a document
PICTURE = re.compile(r"!\[[^\]]*+\]\(([^()]*+)\)")

_MARK = re.compile(
    r"(\[\[[^\[\]]{1,200}\]\])|\\([!-/:-@\[-`{-~])|\*+|(?<!\w)_+|(?<!_)_++(?!\w)|\u200b"
)
_MARKER = re.compile(r" ?(?:[-*+•]|[0-9]{1,9}[.)])[ \t]+")


@dataclass(frozen=True, slots=True)
class DocumentBlock:
    """A paragraph, a heading, a table, or one item of a list with all that is under it."""

    kind: Literal["paragraph", "heading", "item", "table"]
    text: str  # as Markdown, with its own marks
    line: int  # from 1. Word has no lines, so there its paragraphs are counted
    last_line: int
    rank: int = 0  # of a heading
    rows: tuple[tuple[str, ...], ...] = ()  # of a table: each cell's Markdown
    box: object = None  # the same for all the blocks of one text box

    @property
    def content(self) -> str:
        """The block's Markdown without the marks that make it a heading or an item."""
        if self.kind == "heading":
            return re.sub(r"^ *#+ +|(?<=\S) +#+ *$|\n *[=-]+ *$", "", self.text).strip()
        if self.kind == "item" and (marker := _MARKER.match(self.text)):
            return re.sub(rf"\n {{1,{marker.end()}}}", "\n", self.text[marker.end() :])
        return self.text


@dataclass
class Document:
    """A Word or Markdown file as blocks, with the pictures that are inside it."""

    blocks: list[DocumentBlock]
    whole: Location  # of the file, with its lines
    pictures: dict[str, bytes] = field(default_factory=dict)  # by the path that its text gives
    size: int = 0  # in bytes, if it was unpacked

    def place(self, first: DocumentBlock, last: DocumentBlock | None = None) -> Location:
        """Return the location of a block, or of those from `first` to `last`."""
        return self.lines(first.line, (last or first).last_line)

    def lines(self, first: int, last: int) -> Location:
        """Return the location of the lines from `first` to `last`, counting from 1."""
        at = self.whole
        length = len(at.lines[first - 1]) or 1
        return Location(at.file, first, 1, length, None, at.lines, last, headings=at.headings)

    def markdown(self, blocks: Sequence[DocumentBlock]) -> str:
        """Join blocks into one Markdown text, with blank lines between those that stood apart."""
        parts = [block.text for block in blocks[:1]]
        for before, block in pairwise(blocks):
            is_close = block.line == before.last_line + 1
            if self.whole.headings:  # a Word document, which has no blank lines to go by
                is_close = before.kind == block.kind == "item"
            parts += ["\n" if is_close else "\n\n", block.text]
        return "".join(parts)


def plain(markdown: str) -> str:
    """Return the words of a line of Markdown, without emphasis or escapes."""
    return _MARK.sub(lambda match: match[1] or match[2] or "", markdown).strip()


def embed(data: bytes, pictures: dict[str, bytes]) -> str:
    """Add a picture to `pictures`, and return the Markdown that shows it.

    Its path comes from its bytes, so stays the same for as long as the picture does.
    """
    path = EMBEDDED + hashlib.sha256(data).hexdigest()[:16]
    pictures[path] = data
    return f"![]({path})"
