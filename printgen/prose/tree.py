"""Prose as a small tree, already parsed, so that no later stage reads users' text as markup."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple


@dataclass(frozen=True, slots=True)
class Image:
    """A picture known to be readable and inside the event. Its size is in pixels, upright."""

    name: str  # as typed
    width: int
    height: int
    digest: str
    # Its file, or its bytes if it is inside a document. The underscore hides it from templates
    _source: Path | bytes = field(compare=False, repr=False)

    def read(self) -> bytes:
        return self._source if isinstance(self._source, bytes) else self._source.read_bytes()


class Span(NamedTuple):
    """A run of text in one style. A newline in it is a line break."""

    text: str
    bold: bool = False
    italic: bool = False


Spans = tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class Paragraph:
    spans: Spans


@dataclass(frozen=True, slots=True)
class Heading:
    level: int
    spans: Spans


@dataclass(frozen=True, slots=True)
class ListItem:
    marker: str  # the number as typed, such as "3.", or "" for a bullet
    blocks: tuple["ProseBlock", ...]


@dataclass(frozen=True, slots=True)
class ItemList:
    items: tuple[ListItem, ...]


@dataclass(frozen=True, slots=True)
class Quote:
    blocks: tuple["ProseBlock", ...]


@dataclass(frozen=True, slots=True)
class Table:
    """A table, whose first row is its heading. Every row has one cell for each alignment."""

    alignments: tuple[Literal["left", "centre", "right"], ...]
    rows: tuple[tuple[Spans, ...], ...]


@dataclass(frozen=True, slots=True)
class Figure:
    image: Image
    caption: str


@dataclass(frozen=True, slots=True)
class Divider:
    pass


ProseBlock = Paragraph | Heading | ItemList | Quote | Table | Figure | Divider


@dataclass(frozen=True, slots=True)
class Prose:
    """Parsed Markdown. `blocks` have the casting applied; `_source` is what the author typed."""

    blocks: tuple[ProseBlock, ...] = ()
    # Hidden from templates: a reference in it shows a character's id, which is the storyteller's.
    _source: str = field(default="", compare=False, repr=False)

    def __bool__(self) -> bool:
        return bool(self.blocks)

    def __str__(self) -> str:
        return self.text

    @property
    def text(self) -> str:
        """The printed words alone, with each paragraph or cell on a line of its own."""
        return "\n".join(passages(self.blocks))


def source_of(prose: Prose) -> str:
    """Return the Markdown as its author typed it, with no reference filled in."""
    return prose._source


def passages(blocks: Iterable[ProseBlock]) -> Iterator[str]:
    """Yield the words of each paragraph, heading, cell and caption, in reading order."""
    for block in blocks:
        match block:
            case Paragraph() | Heading():
                yield "".join([span.text for span in block.spans])
            case ItemList(items):
                for item in items:
                    yield from passages(item.blocks)
            case Quote(inner):
                yield from passages(inner)
            case Table(_, rows):
                yield from ("".join(span.text for span in cell) for row in rows for cell in row)
            case Figure(_, caption):
                yield caption
