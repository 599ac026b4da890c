"""Lays out a `<card>`: its text shrinks to fit a fixed size, or continues on more cards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printgen.drawing.geometry import Size
from printgen.drawing.marks import Drawing, Placed
from printgen.drawing.roles import ARTIFACT, Role
from printgen.templates.rendering import PAGE, PAGES, REVISION
from printgen.typeset.block_builder import BlockBuilder
from printgen.typeset.blocks import TOLERANCE, Block, Border, Stack
from printgen.typeset.pages import flow
from printgen.typeset.paragraphs import Text
from printgen.typeset.style_context import (
    SMALLEST_LARGE_PRINT,
    SMALLEST_TYPE,
    PieceStyle,
    StyleContext,
    TextStyle,
    ThemeStyles,
)
from printgen.typeset.tag_table import TAG_TABLE
from printgen.typeset.tag_tree import Tree, flag, number, numbers
from printgen.typeset.tagging import is_small_print, with_role

INSIDE_A_CUT = 9.0
_LARGEST_SCALE = 3.0
_LARGE_PRINT_SCALE = 1.5  # how much larger than usual large print's words are already
_LEAST_ROOM = 24.0  # below this, running on would take a card for every few words
_SQUEEZES = (1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.64)
_FURTHER_SQUEEZES = (0.58, 0.53, 0.48, 0.44, 0.4, 0.36, 0.33, 0.3)  # if a card's `least` allows
_SCALES = (0.88, 0.76, 0.64, 0.52, 0.4, 0.3)


@dataclass(frozen=True)
class Overflow:
    """A card that does not fit. `words` is about how many to cut, or 0 if no cut would do."""

    words: int


def set_card(
    tree: Tree, theme_styles: ThemeStyles, piece_style: PieceStyle, size: Size, revision: str
) -> list[Drawing] | Overflow:
    """Lay out one side of a card at the largest size that fits, and return its drawings.

    A card that `continues` may run on to several. If nothing fits, return an `Overflow`.
    """
    continues = flag(tree.root, "continues")
    floor = max(SMALLEST_TYPE, number(tree.root, "floor"))
    if piece_style.large_print and continues:
        floor = SMALLEST_LARGE_PRINT
    start = replace(piece_style, scale=_scale_for(tree, size, piece_style.large_print), floor=floor)
    for step in _shrinking_styles(start, continues, number(tree.root, "least", 1)):
        card = _Card(tree, StyleContext(theme_styles, step), size, revision)
        if card.excess <= TOLERANCE:
            return [card.single()]
    if continues:
        for step in (replace(start, squeeze=0.94), *_shrinking_styles(start, False)):
            if drawings := _Card(tree, StyleContext(theme_styles, step), size, revision).run_on():
                return drawings
        if (
            piece_style.large_print
        ):  # the stock is too small for large print, but the words matter more
            return set_card(
                tree, theme_styles, replace(piece_style, large_print=False), size, revision
            )
    return Overflow(_words_in(card.builder.prose.paragraphs, card.excess))


def card_height(
    tree: Tree, theme_styles: ThemeStyles, piece_style: PieceStyle, size: Size
) -> float:
    """Return the least height at which a card's type is as large as it could be at `size`."""
    scale = _scale_for(tree, size, piece_style.large_print)
    floor = max(SMALLEST_TYPE, number(tree.root, "floor"))
    floor = SMALLEST_LARGE_PRINT if piece_style.large_print else floor
    context = StyleContext(theme_styles, replace(piece_style, scale=scale, floor=floor))
    # The revision mark is not known yet, so wide letters stand in for it.
    least = size._replace(height=size.height + _Card(tree, context, size, "WWWWW").excess)
    return (least if _scale_for(tree, least, piece_style.large_print) == scale else size).height


def _scale_for(tree: Tree, size: Size, large_print: bool) -> float:
    """Return the scale from the size that a card was designed at to `size`."""
    design = numbers(tree.root, "design")
    if len(design) != 2 or not all(design):
        return 1.0
    scale = min(size.width / design[0], size.height / design[1], _LARGEST_SCALE)
    if large_print and scale > 1:
        scale = max(scale / _LARGE_PRINT_SCALE, 1)
    return round(scale, 2)


def _shrinking_styles(start: PieceStyle, continues: bool, least: float = 1) -> Iterator[PieceStyle]:
    """Yield the styles to try in turn: smaller text, then everything smaller.

    A card that `continues` gets only the first kind, since it can run on instead.
    """
    squeezes = *_SQUEEZES, *(squeeze for squeeze in _FURTHER_SQUEEZES if squeeze >= least)
    yield from (replace(start, squeeze=squeeze) for squeeze in squeezes)
    if not continues:
        tightest = replace(start, squeeze=squeezes[-1])
        yield from (replace(tightest, scale=start.scale * scale) for scale in _SCALES)


def _words_in(paragraphs: list[Text], height: float) -> int:
    """Estimate how many words the last `height` of the prose holds, or 0 if it is not so tall."""
    words = 0
    for paragraph in reversed(paragraphs):
        for line in reversed(paragraph.last_lines()):
            words += max(len(line.split()), len(line) // 8)
            height -= paragraph.line_height
            if height <= 0:
                return words
    return 0


class _Card:
    """One try at laying out a card. `excess` is the height that does not fit."""

    def __init__(self, tree: Tree, context: StyleContext, size: Size, revision: str) -> None:
        self._tree, self._context, self._size, self._revision = tree, context, size, revision
        self.builder, self._role = self._builder(1, 1), Role("Sect")
        self._border: Border = self.builder.border(tree.root)
        top, right, bottom, left = self._border.padding
        self._inset = max(number(tree.root, "inset", INSIDE_A_CUT), INSIDE_A_CUT - min(top, left))
        self._width = max(size.width - 2 * self._inset - left - right, 1)
        self._height = size.height - 2 * self._inset - top - bottom
        self._text_style = self.builder.text_style(tree.root, TextStyle())
        self._body = self.builder.contents(tree.root, self._text_style)
        self._ends = self._head_and_foot(self.builder)
        self.excess = self._body.whole(self._width).height - self._room(self._ends)

    def single(self) -> Drawing:
        return self._drawn(self._body.fill(self._width, self._room(self._ends)), self._ends)

    def run_on(self) -> list[Drawing]:
        """Flow the body over as many cards as it needs. The list is empty if it cannot fit."""
        # The number of cards is not known yet, so leave room for wide numbers.
        room = self._room(self._head_and_foot(self._builder(888, 888)))
        if room < _LEAST_ROOM:
            return []
        bodies = flow(Stack([self._body]), self._width, room)
        if any(body.height > room + TOLERANCE for body in bodies):
            return []
        return [
            self._drawn(
                body, self._head_and_foot(self._builder(page, len(bodies))), page, len(bodies)
            )
            for page, body in enumerate(bodies, 1)
        ]

    def _builder(self, page: int, pages: int) -> BlockBuilder:
        placeholders = {PAGE: str(page), PAGES: str(pages), REVISION: self._revision}
        return BlockBuilder(TAG_TABLE, self._tree, self._context, placeholders, continued=pages > 1)

    def _head_and_foot(self, builder: BlockBuilder) -> tuple[Drawing, Drawing]:
        """Draw the head and the foot, each including its gap to the body."""
        gap, ends = self._context.spacing(number(self._tree.root, "gap")), []
        for name in ("head", "foot"):
            tag = self._tree.root.find(name)
            block = (
                Block()
                if tag is None
                else builder.contents(tag, builder.text_style(tag, self._text_style))
            )
            drawing = block.whole(self._width)
            own_gap = gap if drawing.height else 0
            placed = Placed(0, own_gap if name == "foot" else 0, drawing)
            role = ARTIFACT if is_small_print(tag) else None
            ends.append(Drawing(self._width, drawing.height + own_gap, [placed], role))
        return ends[0], ends[1]

    def _room(self, ends: tuple[Drawing, Drawing]) -> float:
        return self._height - ends[0].height - ends[1].height

    def _drawn(
        self, body: Drawing, ends: tuple[Drawing, Drawing], page: int = 1, pages: int = 1
    ) -> Drawing:
        # A card that runs on is read as one, with its head and its foot once.
        head = ends[0] if page == 1 else with_role(ends[0], ARTIFACT)
        foot = ends[1] if page == pages else with_role(ends[1], ARTIFACT)
        role = self._role if page == 1 else self._role.resumed()
        inner = Drawing(self._width, self._height, role=role)
        inner.marks += Placed(0, 0, head), Placed(0, head.height, body)
        inner.marks.append(Placed(0, self._height - foot.height, foot))
        width, height = (side - 2 * self._inset for side in self._size)
        framed = self._border.around(inner, width, height)
        return Drawing(*self._size, [Placed(self._inset, self._inset, framed)])
