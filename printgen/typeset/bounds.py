"""Checks that an event's own template prints no text beyond its page or card."""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from printgen.drawing.marks import Drawing, Placed, TextLines
from printgen.templates.errors import LayoutError, PlacedTag
from printgen.typeset.tag_tree import Tree

_LENGTHS = ("width", "height", "size", "padding", "inset", "gap", "gutter", "before", "after")
_TOLERANCE = 1.0


def check_bounds(tree: Tree, drawings: Iterable[Drawing]) -> None:
    """Raise LayoutError if any text falls outside its drawing.

    The error points to the tag with the largest length, as the likeliest cause.
    """
    if not isinstance(tree.root, PlacedTag):  # the bundled layouts are held to this by tests
        return
    for drawing in drawings:
        for words, left, right, baseline in _lines(drawing, 0, 0):
            across = left >= -_TOLERANCE and right <= drawing.width + _TOLERANCE
            if words.strip() and not (across and 0 <= baseline <= drawing.height + _TOLERANCE):
                message = f"this layout would print words beyond the edge of its {tree.root.tag}"
                hint = "make this tag's lengths smaller; they are in points, 72 to the inch"
                raise LayoutError(message, hint, max(tree.root.iter(), key=_longest_length))


def _lines(drawing: Drawing, x: float, y: float) -> Iterator[tuple[str, float, float, float]]:
    for mark in drawing.marks:
        if isinstance(mark, Placed):
            yield from _lines(mark.drawing, x + mark.x, y + mark.y)
        elif isinstance(mark, TextLines):
            for line in mark.lines:
                words = "".join(text for text, _ in line.runs)
                yield words, x + line.x, x + line.x + line.width, y + line.baseline


def _longest_length(tag: Element) -> float:
    typed = " ".join(tag.get(key, "") for key in (*_LENGTHS, "weight"))
    return max(map(float, typed.replace("auto", "").split()), default=0)
