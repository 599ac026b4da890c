"""Marks that show where to cut, fold and staple, and the pattern that hides a fold-up's words."""

from collections.abc import Iterable, Iterator
from functools import cache
from random import Random

from printgen.drawing.geometry import UNPRINTABLE, Box, Size
from printgen.drawing.marks import Colour, Outline, Segment, Shape, line, polyline
from printgen.printjob.imposition.folds import Concertina

_GREY: Colour = (0.45, 0.45, 0.45)
_FAINT: Colour = (0.78, 0.78, 0.78)
DASHED, DOTTED = (6.0, 4.0), (1.0, 3.0)


def cut_marks(boxes: Iterable[Box]) -> Iterator[Shape]:
    """Draw a faint line round each piece for scissors, and ticks outside them for a guillotine."""
    edges: set[tuple[float, float, float, float]] = set()
    for x, y, width, height in boxes:
        edges |= {(x, y, width, 0), (x, y + height, width, 0)}
        edges |= {(x, y, 0, height), (x + width, y, 0, height)}
    edges = {(round(x, 2), round(y, 2), width, height) for x, y, width, height in edges}
    for x, y, width, height in sorted(edges):
        yield Shape(x, y, line(width, height), stroke=_FAINT, weight=0.4)
    columns = sorted({x for x, _, width, _ in edges if not width})
    rows = sorted({y for _, y, _, height in edges if not height})
    for x in columns:
        yield from _ticks((x, rows[0] - 2, 0, -10), (x, rows[-1] + 2, 0, 10))
    for y in rows:
        yield from _ticks((columns[0] - 2, y, -10, 0), (columns[-1] + 2, y, 10, 0))


def _ticks(*ticks: tuple[float, float, float, float]) -> Iterator[Shape]:
    for x, y, width, height in ticks:
        yield Shape(x, y, line(width, height), stroke=_GREY, weight=0.5)


def cut_across(y: float, width: float) -> Shape:
    return Shape(UNPRINTABLE, y, line(width - 2 * UNPRINTABLE, 0), stroke=_GREY, weight=0.6)


def fold_across(y: float, width: float) -> Shape:
    """Draw a dashed line between two pieces that share a page."""
    outline = line(width - 2 * UNPRINTABLE, 0)
    return Shape(UNPRINTABLE, y, outline, stroke=_GREY, weight=0.6, dash=DASHED)


def cuts_within(part: Box, paper: Size) -> Iterator[Shape]:
    """Draw the cuts that free a half or a quarter: down the middle of the sheet, and across it.

    The sheet's own edges need no trimming.
    """
    x, y, width, height = part
    if width < paper.width:
        yield Shape(width, y, line(0, height), stroke=_GREY, weight=0.8)
    if y + height < paper.height:
        yield Shape(x, y + height, line(width, 0), stroke=_GREY, weight=0.8)


def staple_mark(sheet: Concertina) -> Shape:
    """Draw a staple at the cover's foot, which is the edge where the folded contents would open."""
    x, y = sheet.size.width / 2 - 16, sheet.cover.height - 7
    return Shape(
        x, y, Outline(tuple(polyline((0, 3), (0, 0), (32, 0), (32, 3)))), stroke=_GREY, weight=1.6
    )


def fold_line(front: Box, back: Box) -> Shape:
    """Draw a dashed line along the edge that a fold-over's two sides share."""
    side_by_side = back.x > front.x
    outline = line(0, back.height) if side_by_side else line(back.width, 0)
    return Shape(back.x, back.y, outline, stroke=_GREY, weight=0.6, dash=DASHED)


def crease_marks(sheet: Concertina) -> Iterator[Shape]:
    """Draw a sheet's creases: dashes fold back and dots fold forward.

    The dots keep to the margins, clear of the words.
    """
    width = sheet.size.width
    edge, reach = (0, 8) if sheet.cut_out else (12, 10) if sheet.stapled else (UNPRINTABLE, 24)
    for y, forward in sheet.creases:
        if forward:
            for x in (edge, width - edge - reach):
                yield Shape(x, y, line(reach, 0), stroke=_GREY, weight=1.4, dash=DOTTED)
        else:
            yield Shape(edge, y, line(width - 2 * edge, 0), stroke=_GREY, weight=0.6, dash=DASHED)
    for n in range(1, sheet.across):
        outline = line(0, sheet.cover.height - edge)
        yield Shape(n * sheet.folded.width, edge, outline, stroke=_GREY, weight=0.6, dash=DASHED)


def security_pattern(box: Box) -> Shape:
    return Shape(box.x, box.y, _scribble(box.width, box.height), stroke=_GREY, weight=0.7)


@cache
def _scribble(width: float, height: float) -> Outline:
    """Fill an area with random strokes the size of letters.

    They never repeat, since the eye can see past a regular pattern. The seed is fixed, so every
    build draws the same.
    """
    chance = Random(0)
    segments: list[Segment] = []
    for row in range(int(height // 3.5) - 1):
        xs = [step * 3.0 for step in range(int(width // 3) + 1)]
        segments += polyline(*((x, round(row * 3.5 + chance.random() * 7, 1)) for x in xs))
    return Outline(tuple(segments))
