"""A `<card>` layout: a fixed size, which the words shrink to fit or else run on from."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printgen.impose.grid import Size
from printgen.layout.blocks import TOLERANCE, Block, Border, Stack
from printgen.layout.builder import Builder
from printgen.layout.pages import flow
from printgen.layout.setting import (
    SMALLEST_LARGE_PRINT,
    SMALLEST_TYPE,
    Hand,
    Setting,
    Typecase,
    Voice,
)
from printgen.layout.tags import Tree, flag, number, numbers
from printgen.layout.text import Text
from printgen.look.templates import PAGE, PAGES, REVISION
from printgen.marks import Drawing, Placed

INSIDE_A_CUT = 9.0
_LARGEST_SCALE = 3.0
_LARGE_PRINT_SCALE = 1.5  # how much larger than the rest its words are already
_LEAST_ROOM = 24.0  # below this, running on would take a card for every few words
_SQUEEZES = (1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.64)
_SCALES = (0.88, 0.76, 0.64, 0.52, 0.4, 0.3)


@dataclass(frozen=True)
class Overflow:
    """It does not fit. `words` is about how many must go; 0 when cutting prose cannot be enough."""

    words: int


def set_card(
    tree: Tree, case: Typecase, setting: Setting, size: Size, revision: str
) -> list[Drawing] | Overflow:
    continues = flag(tree.root, "continues")
    floor = max(SMALLEST_TYPE, number(tree.root, "floor"))
    if setting.large_print and continues:
        floor = SMALLEST_LARGE_PRINT
    start = replace(setting, scale=_scale_for(tree, size, setting.large_print), floor=floor)
    for step in _smaller_and_smaller(start, continues):
        card = _Card(tree, Hand(case, step), size, revision)
        if card.excess <= TOLERANCE:
            return [card.single()]
    if continues:
        for step in (replace(start, squeeze=0.94), *_smaller_and_smaller(start, False)):
            if drawings := _Card(tree, Hand(case, step), size, revision).run_on():
                return drawings
        if setting.large_print:  # the stock is too small for large print, but the words matter more
            return set_card(tree, case, replace(setting, large_print=False), size, revision)
    return Overflow(_words_in(card.builder.prose.paragraphs, card.excess))


def _scale_for(tree: Tree, size: Size, large_print: bool) -> float:
    design = numbers(tree.root, "design")
    if len(design) != 2 or not all(design):
        return 1.0
    scale = min(size.width / design[0], size.height / design[1], _LARGEST_SCALE)
    if large_print and scale > 1:
        scale = max(scale / _LARGE_PRINT_SCALE, 1)
    return round(scale, 2)


def _smaller_and_smaller(start: Setting, continues: bool) -> Iterator[Setting]:
    """The words give way first, and only then the cost, the frame and the spaces."""
    yield from (replace(start, squeeze=squeeze) for squeeze in _SQUEEZES)
    if not continues:
        tightest = replace(start, squeeze=_SQUEEZES[-1])
        yield from (replace(tightest, scale=start.scale * scale) for scale in _SCALES)


def _words_in(paragraphs: list[Text], height: float) -> int:
    """How many words the last `height` of the prose holds."""
    words = 0
    for paragraph in reversed(paragraphs):
        for line in reversed(paragraph.last_lines()):
            words += max(len(line.split()), len(line) // 8)
            height -= paragraph.line_height
            if height <= 0:
                return words
    return 0


class _Card:
    def __init__(self, tree: Tree, hand: Hand, size: Size, revision: str) -> None:
        self._tree, self._hand, self._size, self._revision = tree, hand, size, revision
        self.builder = self._builder(1, 1)
        self._border: Border = self.builder.border(tree.root)
        top, right, bottom, left = self._border.padding
        self._inset = max(number(tree.root, "inset", INSIDE_A_CUT), INSIDE_A_CUT - min(top, left))
        self._width = max(size.width - 2 * self._inset - left - right, 1)
        self._height = size.height - 2 * self._inset - top - bottom
        self._voice = self.builder.voice(tree.root, Voice())
        self._body = self.builder.contents(tree.root, self._voice)
        self._ends = self._head_and_foot(self.builder)
        self.excess = self._body.whole(self._width).height - self._room(self._ends)

    def single(self) -> Drawing:
        return self._drawn(self._body.fill(self._width, self._room(self._ends)), self._ends)

    def run_on(self) -> list[Drawing]:
        room = self._room(self._head_and_foot(self._builder(888, 888)))
        if room < _LEAST_ROOM:
            return []
        bodies = flow(Stack([self._body]), self._width, room)
        if any(body.height > room + TOLERANCE for body in bodies):
            return []
        return [
            self._drawn(body, self._head_and_foot(self._builder(page, len(bodies))))
            for page, body in enumerate(bodies, 1)
        ]

    def _builder(self, page: int, pages: int) -> Builder:
        stamps = {PAGE: str(page), PAGES: str(pages), REVISION: self._revision}
        return Builder(self._tree, self._hand, stamps, continued=pages > 1)

    def _head_and_foot(self, builder: Builder) -> tuple[Drawing, Drawing]:
        """Each with the space that parts it from the body."""
        gap, ends = self._hand.spacing(number(self._tree.root, "gap")), []
        for name in ("head", "foot"):
            tag = self._tree.root.find(name)
            block = (
                Block() if tag is None else builder.contents(tag, builder.voice(tag, self._voice))
            )
            drawing = block.whole(self._width)
            own_gap = gap if drawing.height else 0
            placed = Placed(0, own_gap if name == "foot" else 0, drawing)
            ends.append(Drawing(self._width, drawing.height + own_gap, [placed]))
        return ends[0], ends[1]

    def _room(self, ends: tuple[Drawing, Drawing]) -> float:
        return self._height - ends[0].height - ends[1].height

    def _drawn(self, body: Drawing, ends: tuple[Drawing, Drawing]) -> Drawing:
        head, foot = ends
        inner = Drawing(self._width, self._height)
        inner.marks += Placed(0, 0, head), Placed(0, head.height, body)
        inner.marks.append(Placed(0, self._height - foot.height, foot))
        width, height = (side - 2 * self._inset for side in self._size)
        framed = self._border.around(inner, width, height)
        return Drawing(*self._size, [Placed(self._inset, self._inset, framed)])
