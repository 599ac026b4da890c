"""Blocks without text: rules, tick boxes, clocks, bars, sigils, QR codes and pictures."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from math import ceil, cos, pi, sin

from printgen.bundle import LAYOUTS, read_bundled
from printgen.drawing.marks import (
    BLACK,
    WHITE,
    Colour,
    Drawing,
    Link,
    Mark,
    Outline,
    Picture,
    Placed,
    Segment,
    Shape,
    arc,
    line,
    polyline,
    rectangle,
    ring,
)
from printgen.drawing.roles import Count, Role
from printgen.prose.tree import Image
from printgen.typeset.blocks import Block, Split
from printgen.typeset.tagging import Tagged

QUIET_ZONE = 4
_CLOSEST_PIPS = 0.88  # of their usual pitch
SMALLEST_MODULE = 0.6 / 25.4 * 72  # over the half millimetre that a phone needs


class Drawn(Block):
    """A block that is drawn by a function of the width."""

    def __init__(self, draw: Callable[[float], Drawing], natural: float = 0) -> None:
        self._draw, self._natural = draw, natural

    def draw(self, width: float) -> Drawing:
        return self._draw(width)

    def natural_width(self) -> float:
        return self._natural


def aligned(figure: Drawing, align: float) -> Block:
    """Make a block of a drawing, placed across the width by `align`: 0 is left and 1 is right."""

    def draw(width: float) -> Drawing:
        return Drawing(width, figure.height, [Placed((width - figure.width) * align, 0, figure)])

    return Drawn(draw, figure.width)


def described(figure: Block, alt: str, *counts: Count) -> Block:
    """Tag a figure to be spoken as `alt`, or else as its `counts`, or else as a picture."""
    return Tagged(figure, Role("Figure", alt=alt, counts=counts or (("picture", 1),)))


def space(height: float) -> Block:
    return Drawn(lambda width: Drawing(width, height))


def rule(colour: Colour, weight: float, double: bool = False) -> Block:
    def draw(width: float) -> Drawing:
        marks: list[Mark] = [Shape(0, weight / 2, line(width, 0), stroke=colour, weight=weight)]
        if double:
            marks.append(Shape(0, weight + 2, line(width, 0), stroke=colour, weight=0.4))
        return Drawing(width, weight + 2.2 * double, marks)

    return Drawn(draw)


def bar(value: float, most: float, height: float, fill: Colour | None, stroke: Colour) -> Block:
    """Make a bar of a chart, which takes the whole width when `value` reaches `most`."""

    def draw(width: float) -> Drawing:
        length = width * min(1, value / most) if most else 0
        return Drawing(width, height, [Shape(0, 0, rectangle(length, height), fill, stroke, 0.8)])

    return Drawn(draw)


class Pips(Block):
    """A row of small drawings that wraps, with a wider gap after each `group`."""

    def __init__(self, pips: Sequence[Drawing], gap: float, align: float, group: int) -> None:
        self._pips, self._gap, self._align, self._group = pips, gap, align, group

    def _lines(self, width: float) -> list[list[Placed]]:
        return self._in_groups(width) if self._group or not self._pips else self._even(width)

    def _even(self, width: float) -> list[list[Placed]]:
        """Arrange the pips in lines of equal length, closer together if that saves a line."""
        count, own = len(self._pips), self._pips[0].width
        pitch = own + self._gap
        most = max(int((width - own + 0.01) / (pitch * _CLOSEST_PIPS)), 0) + 1
        each = ceil(count / ceil(count / most))
        pitch = min(pitch, (width - own) / max(each - 1, 1))
        rows = (self._pips[start : start + each] for start in range(0, count, each))
        return [[Placed(n * pitch, 0, pip) for n, pip in enumerate(row)] for row in rows]

    def _in_groups(self, width: float) -> list[list[Placed]]:
        """Arrange the pips in lines, parting a group only if it is wider than a line."""
        lines: list[list[Placed]] = [[]]
        x = 0.0
        for index, pip in enumerate(self._pips):
            starts_group = index % self._group == 0
            x += 2 * self._gap if starts_group and x else 0
            ahead = min(self._group, len(self._pips) - index) if starts_group else 1
            if x and x + ahead * (pip.width + self._gap) - self._gap > width + 0.01:
                lines.append([])
                x = 0
            lines[-1].append(Placed(x, 0, pip))
            x += pip.width + self._gap
        return [pips for pips in lines if pips]

    def draw(self, width: float) -> Drawing:
        marks: list[Mark] = []
        y = 0.0
        for pips in self._lines(width):
            length, height = pips[-1].x + pips[-1].drawing.width, pips[0].drawing.height
            marks.append(
                Placed((width - length) * self._align, y, Drawing(length, height, [*pips]))
            )
            y += height + self._gap
        return Drawing(width, max(0, y - self._gap), marks)

    def split(self, width: float, room: float, forced: bool) -> Split:
        lines = int((room + self._gap) // (self._pips[0].height + self._gap)) if self._pips else 0
        if lines < 2 and not forced:
            return None, self
        count = sum(map(len, self._lines(width)[: max(lines, 1)]))
        head, rest = (
            Pips(pips, self._gap, self._align, self._group)
            for pips in (self._pips[:count], self._pips[count:])
        )
        return head.whole(width), rest.as_remainder_of(self) if self._pips[count:] else None

    def natural_width(self) -> float:
        return max((p[-1].x + p[-1].drawing.width for p in self._lines(1e9)), default=0.0)


@lru_cache(maxsize=256)
def tick_box(size: float, colour: Colour, is_round: bool, crossed: bool, heavy: bool) -> Drawing:
    radius = size / 2 if is_round else size / 8
    outline = rectangle(size, size, radius, radius)
    marks: list[Mark] = [Shape(0, 0, outline, stroke=colour, weight=2.4 if heavy else 0.8)]
    if crossed and is_round:
        marks.append(Shape(0, 0, Outline(ring(size / 2, size / 2, size / 3)), fill=colour))
    elif crossed:
        near, far = size * 0.2, size * 0.8
        cross = polyline((near, near), (far, far)) + polyline((near, far), (far, near))
        marks.append(Shape(0, 0, Outline(cross), stroke=colour, weight=1.4))
    return Drawing(size, size, marks)


def clock(size: float, segments: int, filled: int, ink: Colour, shade: Colour) -> Drawing:
    centre, marks = size / 2, list[Mark]()
    for index in range(segments):
        start, end = (2 * pi * n / segments - pi / 2 for n in (index, index + 1))
        rim = centre + centre * cos(start), centre + centre * sin(start)
        wedge = (*polyline((centre, centre), rim), *arc(centre, centre, centre, start, end))
        outline = Outline((*wedge, ("close", ())))
        marks.append(Shape(0, 0, outline, shade if index < filled else None, ink, 0.9))
    marks.append(Shape(0, 0, Outline(ring(centre, centre, centre)), stroke=ink, weight=1.8))
    return Drawing(size, size, marks)


@cache
def sigils() -> dict[str, list[tuple[Outline, float]]]:
    """Return each sigil's strokes, 100 units square, with their weights.

    A weight of 0 is a fill.
    """
    drawn = read_bundled(LAYOUTS / "sigils.yaml")
    frame = drawn.pop("frame")
    return {
        name: [(_outline(stroke["path"]), stroke.get("weight", 0)) for stroke in frame + strokes]
        for name, strokes in drawn.items()
    }


def _outline(path: str) -> Outline:
    """Parse a sigil's path: SVG's M, L, C and Z, and O for a circle's centre and radius."""
    segments: list[Segment] = []
    for verb, typed in re.findall(r"([MLCOZ])([^MLCOZ]*)", path):
        numbers = tuple(map(float, typed.split()))
        if verb == "O":
            segments += ring(*numbers)
        else:
            verbs: dict[str, Segment] = {
                "M": ("move", numbers),
                "L": ("line", numbers),
                "C": ("curve", numbers),
                "Z": ("close", ()),
            }
            segments.append(verbs[verb])
    return Outline(tuple(segments))


@lru_cache(maxsize=128)
def sigil(name: str, size: float, colour: Colour) -> Drawing:
    marks: list[Mark] = [
        Shape(0, 0, outline, stroke=colour, weight=weight, scale=size / 100)
        if weight
        else Shape(0, 0, outline, fill=colour, scale=size / 100)
        for outline, weight in sigils()[name]
    ]
    return Drawing(size, size, marks)


def qr_code(address: str, size: float) -> Drawing:
    """Draw a QR code with its quiet zone. It exceeds `size` if it would be too fine to scan."""
    outline, count = _modules(address)
    module = max(size / count, SMALLEST_MODULE)
    size = module * count
    marks: list[Mark] = [
        Shape(0, 0, rectangle(size, size), fill=WHITE),
        Shape(0, 0, outline, fill=BLACK, scale=module),
        Link(0, 0, size, size, address),
    ]
    return Drawing(size, size, marks)


@lru_cache(maxsize=16)
def _modules(address: str) -> tuple[Outline, int]:
    """Return the outline of a QR code's dark modules, and the number of modules along a side."""
    import qrcode

    code = qrcode.QRCode(border=QUIET_ZONE, mask_pattern=2)  # a fixed mask is five times as fast
    code.add_data(address)
    matrix = code.get_matrix()
    segments: list[Segment] = []
    for y, row in enumerate(matrix):
        x = 0
        for is_dark, run in groupby(row):
            end = x + len(list(run))
            if is_dark:
                segments += (*polyline((x, y), (end, y), (end, y + 1), (x, y + 1)), ("close", ()))
            x = end
    return Outline(tuple(segments)), len(matrix)


class FittedPicture(Block):
    """A picture, as large as its limits allow, and never out of proportion."""

    def __init__(self, image: Image, widest: float, tallest: float, align: float) -> None:
        self._image, self._widest, self._tallest, self._align = image, widest, tallest, align

    def draw(self, width: float) -> Drawing:
        shown = min(width, self.natural_width())
        height = shown * self._image.height / self._image.width
        picture = Picture((width - shown) * self._align, 0, shown, height, self._image)
        return Drawing(width, height, [picture])

    def split(self, width: float, room: float, forced: bool) -> Split:
        if not forced:
            return None, self
        return FittedPicture(self._image, self._widest, max(room, 24), self._align).whole(
            width
        ), None

    def natural_width(self) -> float:
        return min(self._widest, self._tallest * self._image.width / self._image.height)
