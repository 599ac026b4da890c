"""Drawings and the marks in them. Lengths are points; y runs down from the top left corner."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import ceil, cos, pi, sin, tan
from typing import Literal, NamedTuple, Protocol

from printgen.drawing.roles import Role
from printgen.prose.tree import Image

Colour = tuple[float, float, float]
BLACK: Colour = (0.0, 0.0, 0.0)
WHITE: Colour = (1.0, 1.0, 1.0)
Turn = Literal[0, 90, 180, 270]  # clockwise


class Shaper(Protocol):
    """Turns words into the glyphs of one face."""

    right_to_left: bool

    def advances(self, word: str) -> Sequence[float]:
        """Return each character's width in ems. A ligature's width goes to its first character."""


class Face(Protocol):
    """One font file, as the typesetter sees it."""

    @property
    def characters(self) -> frozenset[str]: ...

    def shaper(self, tracking: float, language: str, right_to_left: bool) -> Shaper:
        """Return a shaper for this face. `tracking` is the letter spacing, in ems."""


@dataclass(frozen=True, eq=False, slots=True)
class SizedFont:
    """A face at one size, colour and letter spacing."""

    face: Face
    shaper: Shaper
    size: float
    colour: Colour
    tracking: float = 0.0


Run = tuple[str, SizedFont]  # a soft hyphen at its end is drawn


class Line(NamedTuple):
    """A line of text at its position, as runs that each have one font."""

    x: float
    baseline: float
    width: float
    runs: tuple[Run, ...]
    ends_word: bool = False  # a space that is not drawn follows it


class TextLines(NamedTuple):
    """The lines of a paragraph, each at its position."""

    lines: tuple[Line, ...]
    style: str  # its name in the theme
    size: float


# Two numbers move or draw a line to a point, six draw a curve, and none close the outline.
Segment = tuple[Literal["move", "line", "curve", "close"], tuple[float, ...]]


@dataclass(frozen=True, eq=False, slots=True)
class Outline:
    segments: tuple[Segment, ...]


class Shape(NamedTuple):
    """An outline that is filled, stroked or both, with its origin at (x, y)."""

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
    """A box that leads to a web address when it is clicked."""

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


Mark = TextLines | Shape | Picture | Link | Bookmark | Placed


@dataclass(eq=False, slots=True, weakref_slot=True)
class Drawing:
    """A box of marks, which may include other drawings."""

    width: float
    height: float
    marks: list[Mark] = field(default_factory=list)
    role: Role | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return Drawing, (self.width, self.height, self.marks, self.role)  # thrice as fast

    def bookmarks(self) -> Iterator[Bookmark]:
        """Yield the bookmarks in order, including those of the drawings placed in this one."""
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
    """Return a straight line from (0, 0) to (width, height)."""
    return Outline(polyline((0, 0), (width, height)))


def arc(x: float, y: float, radius: float, start: float, end: float) -> Iterator[Segment]:
    """Yield the Bézier curves of an arc round (x, y), for a pen that is already at `start`.

    Angles are in radians, clockwise from three o'clock.
    """
    # One curve follows a circle closely for up to a quarter turn, with handles `reach` long.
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
    """Return a rectangle's outline. `top` and `bottom` are the radii of those corners."""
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
