"""Blocks side by side: rows, list items, tables and the columns of a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printgen.drawing.marks import Colour, Drawing, Mark, Placed, Shape, line, rectangle
from printgen.drawing.roles import Role
from printgen.typeset.blocks import TALLEST_MOVED, Block, Split, Stack
from printgen.typeset.tagging import Tagged, keep_reading_order, silenced


class Width(NamedTuple):
    """A cell's width: in points, or as a share of the rest. With neither, it fits its content."""

    points: float = 0
    share: float = 0


SHARE = Width(share=1)


def measure(widths: Sequence[Width], naturals: Sequence[float], room: float) -> list[float]:
    """Divide `room` among cells, and return their widths.

    `naturals` are the widths of their contents, for those that have neither points nor a share.
    """
    wanted = [0 if w.share else w.points or n for w, n in zip(widths, naturals, strict=True)]
    shares = sum(width.share for width in widths)
    # However long a fixed cell's words are, they leave something for the others.
    most = room * (0.8 if shares else 1)
    if sum(wanted) > most:
        wanted = [width * most / sum(wanted) for width in wanted]
    spare = room - sum(wanted)
    return [spare * w.share / shares if w.share else n for w, n in zip(widths, wanted, strict=True)]


@dataclass(frozen=True)
class Ruling:
    """The lines, tint and direction of a table's row."""

    padding: tuple[float, float] = (0, 0)  # above and below; at each side
    fill: Colour | None = None
    below: Colour | None = None
    between: Colour | None = None
    around: Colour | None = None
    mirrored: bool = False  # the first cell is on the right


class Row(Block):
    """Blocks side by side."""

    stretches = True

    def __init__(
        self,
        cells: Sequence[Block],
        widths: Sequence[Width],
        gap: float = 0,
        align: float = 0,
        ruling: Ruling | None = None,
    ) -> None:
        self.cells, self.widths, self.gap, self.align = cells, widths, gap, align
        self.ruling = ruling or Ruling()
        self._ends = 2 * self.ruling.padding[0]
        self._spacing = gap * (len(cells) - 1) + 2 * self.ruling.padding[1]

    def draw(self, width: float) -> Drawing:
        pairs = zip(self.cells, self._measured(width), strict=True)
        tallest = max([cell.whole(measured).height for cell, measured in pairs])
        return self.fill(width, tallest + self._ends)

    def fill(self, width: float, height: float) -> Drawing:
        drawings = [
            cell.fill(measured, height - self._ends) if cell.stretches else cell.whole(measured)
            for cell, measured in zip(self.cells, self._measured(width), strict=True)
        ]
        return self._side_by_side(drawings, width, height, self.align)

    def split(self, width: float, room: float, forced: bool) -> Split:
        heads, rests = [], []
        for cell, measured in zip(self.cells, self._measured(width), strict=True):
            head, rest = keep_reading_order(cell).set(measured, room - self._ends, forced)
            if head is None:
                return None, self
            heads.append(head)
            rests.append(rest)
        drawing = self._side_by_side(
            heads, width, max(head.height for head in heads) + self._ends, 0
        )
        if not any(rests):
            return drawing, None
        # A cell that fitted its content keeps that width, so the row lines up on the next page.
        widths = [w if any(w) else Width(h.width) for w, h in zip(self.widths, heads, strict=True)]
        cells = [rest or Block() for rest in rests]
        return drawing, Row(cells, widths, self.gap, 0, self.ruling).as_remainder_of(self)

    def natural_width(self) -> float:
        pairs = zip(self.cells, self.widths, strict=True)
        return self._spacing + sum(width.points or cell.natural_width() for cell, width in pairs)

    def _measured(self, width: float) -> list[float]:
        pairs = zip(self.cells, self.widths, strict=True)
        naturals = [0 if any(wanted) else cell.natural_width() for cell, wanted in pairs]
        return measure(self.widths, naturals, max(width - self._spacing, 1))

    def _side_by_side(
        self, drawings: Sequence[Drawing], width: float, height: float, align: float
    ) -> Drawing:
        ruling, marks = self.ruling, list[Mark]()
        top, x = ruling.padding
        if ruling.fill or ruling.around:
            marks.append(Shape(0, 0, rectangle(width, height), ruling.fill, ruling.around, 0.5))
        if ruling.below:
            marks.append(Shape(0, height, line(width, 0), None, ruling.below, 0.5))
        for index, drawing in enumerate(drawings):
            left = width - x - drawing.width if ruling.mirrored else x
            if index and ruling.between:
                rule = left + drawing.width + self.gap / 2 if ruling.mirrored else x - self.gap / 2
                marks.append(Shape(rule, 0, line(0, height), None, ruling.between, 0.5))
            marks.append(
                Placed(left, top + (height - self._ends - drawing.height) * align, drawing)
            )
            x += drawing.width + self.gap
        return Drawing(width, height, marks)


class ListItemBlock(Block):
    """A list item: a marker with its text beside it, or below it if there is too little room."""

    _NARROWEST = 48.0

    def __init__(self, marker: Block, body: Block, widest: float, gap: float) -> None:
        marker, body = Tagged(marker, Role("Lbl")), Tagged(body, Role("LBody"))
        self._marker, self._body, self._indent = marker, body, widest + gap
        ruling = Ruling(mirrored=body.right_to_left)
        self._row = Row([marker, body], [Width(widest), SHARE], gap, 0, ruling)

    def _arranged(self, width: float) -> Block:
        roomy = width - self._indent >= self._NARROWEST
        return self._row if roomy else Stack([self._marker, self._body])

    def draw(self, width: float) -> Drawing:
        return self._arranged(width).whole(width)

    def split(self, width: float, room: float, forced: bool) -> Split:
        if not forced and self.whole(width).height <= TALLEST_MOVED:
            return None, self
        head, rest = self._arranged(width).set(width, room, forced)
        return (head, rest and rest.as_remainder_of(self)) if head else (None, self)

    def natural_width(self) -> float:
        return self._row.natural_width()


class TableBlock(Block):
    """Rows that break between or within themselves, under a heading that repeats."""

    def __init__(self, heading: Block | None, body: Block) -> None:
        self._heading, self._body = heading, body

    def draw(self, width: float) -> Drawing:
        return Stack([self._heading or Block(), self._body]).whole(width)

    def set(self, width: float, room: float, forced: bool = False) -> Split:
        heading = (self._heading or Block()).whole(width)
        if forced and heading.height > room / 3:  # too tall to say again on every page
            return Stack([self._heading or Block(), self._body]).set(width, room, forced)
        head, rest = self._body.set(width, room - heading.height, forced)
        if head is None or (heading.height > room and not forced):
            return None, self
        marks: list[Mark] = [Placed(0, 0, heading), Placed(0, heading.height, head)]
        repeated = self._heading and silenced(self._heading)
        remainder = TableBlock(repeated, rest).as_remainder_of(self) if rest else None
        return Drawing(width, heading.height + head.height, marks), remainder

    def natural_width(self) -> float:
        return max((self._heading or Block()).natural_width(), self._body.natural_width())


_SHORT_ASIDE = 0.55  # of the page; below one that is longer, columns would be too short to read


class Columns(Block):
    """Text that runs down one column and on to the next.

    With an aside, the first page has one column beside it. What is left of the aside comes last.
    """

    def __init__(
        self, main: Block, count: int, gap: float, aside: Block | None, side: float, mirrored: bool
    ):
        self._main, self._count, self._gap, self._mirrored = main, count, gap, mirrored
        self._aside, self._side = aside and keep_reading_order(aside), side

    def draw(self, width: float) -> Drawing:
        return self.set(width, 1e9, forced=True)[0] or Drawing(width, 0)

    def set(self, width: float, room: float, forced: bool = False) -> Split:
        """Fill the columns to the height `room`, and return that drawing and the rest."""
        if self._aside:
            return self._beside(self._aside, width, room, forced)
        drawing, rest, total = self._flowed(width, room, forced)
        if drawing is None:
            return None, self
        if rest:
            return drawing, self._continued(rest)
        # The last page looks finished when its columns end level. So start from their mean
        # height, and raise it until everything fits.
        level = total / self._count
        while (level := level + max(8, level / 25)) < drawing.height:
            balanced, rest, _ = self._flowed(width, level, forced=False)
            if balanced and not rest:
                return balanced, None
        return drawing, None

    def _beside(self, aside: Block, width: float, room: float, forced: bool) -> Split:
        main, main_rest = self._main.set(width - self._side - self._gap, room, forced)
        side, side_rest = aside.set(self._side, room, forced)
        if main is None or side is None:
            return None, self
        is_short = main_rest and not side_rest and side.height < _SHORT_ASIDE * room
        if is_short and (split := self._round(side, width, room)):
            return split
        marks: list[Mark] = [Placed(width - self._side, 0, side), Placed(0, 0, main)]
        drawing = Drawing(width, max(main.height, side.height), marks)
        rest = [block for block in (main_rest, side_rest) if block]
        return drawing, self._continued(Stack(rest, self._gap / 2)) if rest else None

    def _round(self, side: Drawing, width: float, room: float) -> Split | None:
        """Set text beside a short aside, and then in columns across the whole page below it."""
        beside, rest = self._main.set(width - self._side - self._gap, side.height + self._gap)
        if beside is None or rest is None:
            return None
        top = max(beside.height, side.height) + self._gap / 2
        below, rest = self._continued(rest).set(width, room - top)
        if below is None:
            return None
        marks = Placed(width - self._side, 0, side), Placed(0, 0, beside), Placed(0, top, below)
        return Drawing(width, top + below.height, [*marks]), rest

    def _flowed(
        self, width: float, room: float, forced: bool
    ) -> tuple[Drawing | None, Block | None, float]:
        """Fill each column in turn. Return the drawing, the rest, and the columns' total height."""
        column = (width - self._gap * (self._count - 1)) / self._count
        rest: Block | None = self._main
        heads: list[Drawing] = []
        while rest and len(heads) < self._count:
            head, rest = rest.set(column, room, forced)
            if head is None:
                break
            heads.append(head)
        places = range(self._count)[:: -1 if self._mirrored else 1]
        marks: list[Mark] = [
            Placed(n * (column + self._gap), 0, head)
            for n, head in zip(places, heads, strict=False)
        ]
        heights = [head.height for head in heads]
        return Drawing(width, max(heights), marks) if heads else None, rest, sum(heights)

    def _continued(self, main: Block) -> Block:
        return Columns(main, self._count, self._gap, None, 0, self._mirrored).as_remainder_of(self)
