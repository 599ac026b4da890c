"""Gives blocks their roles, which follow from a template's tags and styles."""

from collections.abc import Sequence
from typing import Literal
from xml.etree.ElementTree import Element

from printgen.drawing.marks import Drawing, Mark, Placed
from printgen.drawing.roles import ARTIFACT, CARD_TITLE, CHAPTER, HEADING, SUBHEADING, TITLE, Role
from printgen.typeset.blocks import Block, Split

_RANKS = {
    "title": TITLE,
    "poster": TITLE,
    "chapter": CHAPTER,
    "card-title": CARD_TITLE,
    "subheading": SUBHEADING,
}


def rank_of(style: str, is_heading: bool) -> int:
    """Return a style's rank among headings, or 0 for ordinary text.

    `is_heading` makes a heading of a style that has no rank of its own.
    """
    return _RANKS.get(style) or (HEADING if is_heading or style == "heading" else 0)


def with_role(drawing: Drawing, role: Role) -> Drawing:
    """Return a drawing that has this role. Any role that it had is nested inside."""
    marks: list[Mark] = [Placed(0, 0, drawing)] if drawing.role else drawing.marks
    return Drawing(drawing.width, drawing.height, marks, role)


class Tagged(Block):
    """A block with a role. It is laid out just as it would be without."""

    def __init__(self, inner: Block, role: Role) -> None:
        self._inner, self.role = inner, role
        self.before, self.after, self.keep = inner.before, inner.after, inner.keep
        self.grow, self.stretches = inner.grow, inner.stretches
        self.right_to_left = inner.right_to_left

    def draw(self, width: float) -> Drawing:
        return with_role(self._inner.whole(width), self.role)

    def fill(self, width: float, height: float) -> Drawing:
        return with_role(self._inner.fill(width, height), self.role)

    def set(self, width: float, room: float, forced: bool = False) -> Split:
        head, rest = self._inner.set(width, room, forced)
        if head is None:
            return None, self
        remainder = rest and Tagged(rest, self.role.resumed()).as_remainder_of(self)
        return with_role(head, self.role), remainder

    def natural_width(self) -> float:
        return self._inner.natural_width()


def keep_reading_order(block: Block) -> Block:
    """Wrap a block so that it is read to its end before the one beside it, even if it runs on."""
    return block if type(block) is Tagged else Tagged(block, Role("NonStruct"))


def silenced(block: Block) -> Block:
    """Wrap a block so that a screen reader skips it."""
    is_silent = type(block) is Tagged and block.role is ARTIFACT
    return block if is_silent else Tagged(block, ARTIFACT)


def is_small_print(tag: Element | None) -> bool:
    """Return whether a card's head or foot names `card-foot` as its only style.

    If so, it is like a page's footer, and is not read aloud.
    """
    styles = () if tag is None else (one.get("style") for one in tag.iter())
    return set(filter(None, styles)) == {"card-foot"}


def table_cells(cells: Sequence[Block], heads: Literal["Row", "Column"]) -> list[Block]:
    """Tag a row's cells as headers or data.

    Each cell of a heading row heads its column. In any other row, the first heads the rest.
    """
    headers = len(cells) if heads == "Column" else len(cells) > 1
    return [
        Tagged(cell, Role("TH", scope=heads) if index < headers else Role("TD"))
        for index, cell in enumerate(cells)
    ]
