"""What goes on paper, ready to draw. Lengths are points; y runs down from the top left corner."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from math import ceil, cos, pi, sin, tan
from typing import Literal, NamedTuple, Protocol

from printgen.prose import Image

Colour = tuple[float, float, float]
BLACK: Colour = (0.0, 0.0, 0.0)
WHITE: Colour = (1.0, 1.0, 1.0)
Turn = Literal[0, 90, 180, 270]  # clockwise


class Face(Protocol):
    """One font file."""

    @property
    def widths(self) -> Mapping[str, float]:
        """The advance, in ems, of every character that it has."""


@dataclass(frozen=True, eq=False, slots=True)
class Pen:
    face: Face
    size: float
    colour: Colour
    tracking: float = 0.0


Run = tuple[str, Pen]


class Line(NamedTuple):
    x: float
    baseline: float
    runs: tuple[Run, ...]


class Type(NamedTuple):
    lines: tuple[Line, ...]


# Two numbers move or draw a line to a point, six draw a curve, and none close the outline.
Segment = tuple[Literal["move", "line", "curve", "close"], tuple[float, ...]]


@dataclass(frozen=True, eq=False, slots=True)
class Outline:
    segments: tuple[Segment, ...]


class Shape(NamedTuple):
    x: float
    y: float
    outline: Outline
    fill: Colour | None = None
    stroke: Colour | None = None
    weight: float = 1.0
    dash: tuple[float, ...] = ()
    scale: float = 1.0


class Picture(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    image: Image


class Link(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    address: str


class Bookmark(NamedTuple):
    title: str
    level: int = 0
    name: str = ""  # by which a table of contents finds the page


class Placed(NamedTuple):
    """A drawing with the top left corner of its box, after any turn, at (x, y)."""

    x: float
    y: float
    drawing: "Drawing"
    turn: Turn = 0


Mark = Type | Shape | Picture | Link | Bookmark | Placed


@dataclass(eq=False, slots=True)
class Drawing:
    width: float
    height: float
    marks: list[Mark] = field(default_factory=list)

    def bookmarks(self) -> Iterator[Bookmark]:
        for mark in self.marks:
            if type(mark) is Placed:
                yield from mark.drawing.bookmarks()
            elif type(mark) is Bookmark:
                yield mark


def polyline(*points: tuple[float, float]) -> tuple[Segment, ...]:
    first, *rest = points
    return (("move", first), *(("line", point) for point in rest))


@lru_cache(maxsize=1024)
def line(width: float, height: float) -> Outline:
    return Outline(polyline((0, 0), (width, height)))


def arc(x: float, y: float, radius: float, start: float, end: float) -> Iterator[Segment]:
    """Curves round (x, y), from the point at `start`; angles run clockwise from three o'clock."""
    steps = max(1, ceil(abs(end - start) / (pi / 2) - 1e-9))
    sweep = (end - start) / steps
    reach = radius * 4 / 3 * tan(sweep / 4)
    for step in range(steps):
        a, b = start + step * sweep, start + (step + 1) * sweep
        ax, ay = x + radius * cos(a), y + radius * sin(a)
        bx, by = x + radius * cos(b), y + radius * sin(b)
        handles = ax - reach * sin(a), ay + reach * cos(a), bx + reach * sin(b), by - reach * cos(b)
        yield "curve", (*handles, bx, by)


def ring(x: float, y: float, radius: float) -> tuple[Segment, ...]:
    return (("move", (x + radius, y)), *arc(x, y, radius, 0, 2 * pi), ("close", ()))


@lru_cache(maxsize=1024)
def rectangle(width: float, height: float, top: float = 0, bottom: float = 0) -> Outline:
    """`top` and `bottom` are the radii of those corners."""
    top, bottom = (min(radius, width / 2, height / 2) for radius in (top, bottom))
    corners = (
        (width - top, top, top, -1),
        (width - bottom, height - bottom, bottom, 0),
        (bottom, height - bottom, bottom, 1),
        (top, top, top, 2),
    )
    segments: list[Segment] = [("move", (top, 0))]
    for x, y, radius, quarter in corners:
        start = quarter * pi / 2
        segments.append(("line", (x + radius * cos(start), y + radius * sin(start))))
        if radius:
            segments.extend(arc(x, y, radius, start, start + pi / 2))
    return Outline((*segments, ("close", ())))
