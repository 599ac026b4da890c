"""Writes drawings as PDF page operators.

The operators are written here, and not through the canvas's own methods, because those format
every number in Python and would take most of a build's time.
"""

from functools import lru_cache
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from printgen.drawing.marks import Drawing, Link, Outline, Picture, Placed, Shape, TextLines
from printgen.pdf.text_painter import TextPainter, operands_of
from printgen.prose.tree import Image

Bounds = tuple[float, float, float, float]  # left, foot, right and top
_OPERATORS = {"move": "m", "line": "l", "curve": "c", "close": "h"}


class Painter:
    """Paints drawings on a reportlab canvas, with no tags for screen readers."""

    def __init__(self, canvas: Canvas, picture_widths: dict[Image, float]) -> None:
        self._canvas = canvas
        self._picture_widths = picture_widths
        self._pictures: dict[Image, str] = {}
        self._operators: list[str] = []
        self._turns: list[tuple[float, ...]] = []  # the matrix of each, from the outermost
        self._text = TextPainter(canvas._doc, self._operators.append)  # type: ignore[attr-defined]

    def paint(self, drawing: Drawing, x: float, top: float) -> None:
        """Paint a drawing with its top left corner at (x, top).

        `top` is measured up from the foot of the page, as in a PDF.
        """
        self._walk(drawing, x, top)
        self._flush()

    def _flush(self) -> None:
        self._canvas.addLiteral("\n".join(self._operators))
        self._operators.clear()

    def _walk(self, drawing: Drawing, x: float, top: float) -> None:
        for mark in drawing.marks:
            if type(mark) is Placed:
                if mark.turn:
                    self._turned(mark, x + mark.x, top - mark.y)
                else:
                    self._walk(mark.drawing, x + mark.x, top - mark.y)
            elif type(mark) is TextLines:
                self._lines(mark, x, top)
            elif type(mark) is Shape:
                self._shape(mark, x + mark.x, top - mark.y)
            elif type(mark) is Picture:
                self._picture(mark, x + mark.x, top - mark.y - mark.height)
            elif type(mark) is Link:
                self._link(mark, x + mark.x, top - mark.y)

    def _lines(self, mark: TextLines, x: float, top: float) -> None:
        self._text.paint(mark.lines, x, top)

    def _link(self, link: Link, x: float, top: float) -> None:
        box = self._on_page(x, top - link.height, x + link.width, top)
        self._canvas.linkURL(link.address, box, thickness=0)

    def _on_page(self, left: float, foot: float, right: float, top: float) -> Bounds:
        """Convert a box inside any turned drawings to the page's own coordinates."""
        for a, b, c, d, x, y in reversed(self._turns):
            (left, right), (foot, top) = (
                sorted((a * left + c * foot + x, a * right + c * top + x)),
                sorted((b * left + d * foot + y, b * right + d * top + y)),
            )
        return left, foot, right, top

    def _turned(self, placed: Placed, x: float, top: float) -> None:
        width, height = placed.drawing.width, placed.drawing.height
        matrix, dx, dy = {
            90: ((0, -1, 1, 0), height, 0.0),
            180: ((-1, 0, 0, -1), width, height),
            270: ((0, 1, -1, 0), 0.0, width),
        }[placed.turn]
        self._operators.append(f"q {' '.join(map(str, matrix))} {x + dx:.2f} {top - dy:.2f} cm")
        self._turns.append((*matrix, x + dx, top - dy))
        self._walk(placed.drawing, 0, 0)
        self._turns.pop()
        self._operators.append("Q")

    def _shape(self, shape: Shape, x: float, top: float) -> None:
        state = f"q {shape.scale:g} 0 0 {-shape.scale:g} {x:.2f} {top:.2f} cm"
        if shape.fill:
            state += f" {operands_of(shape.fill)} rg"
        if shape.stroke:
            state += f" {operands_of(shape.stroke)} RG {shape.weight:.2f} w 1 j"
        if shape.dash:
            state += f" [{' '.join(f'{length:g}' for length in shape.dash)}] 0 d"
        paint = ("B" if shape.fill else "S") if shape.stroke else ("f" if shape.fill else "n")
        self._operators.append(f"{state} {_path(shape.outline)} {paint} Q")

    def _picture(self, mark: Picture, x: float, foot: float) -> None:
        self._flush()
        # The first use embeds the picture. Later uses refer to it by the name that it was given.
        if mark.image not in self._pictures:
            from printgen.pdf.pictures import prepare

            reader = prepare(mark.image, self._picture_widths[mark.image])
            stored: dict[str, Any] = {"name": None}
            self._canvas.drawImage(
                reader, x, foot, mark.width, mark.height, mask="auto", extraReturn=stored
            )
            self._pictures[mark.image] = stored["name"]
            return
        self._canvas.addLiteral(f"q {mark.width:.2f} 0 0 {mark.height:.2f} {x:.2f} {foot:.2f} cm")
        self._canvas.doForm(self._pictures[mark.image])
        self._canvas.addLiteral("Q")


@lru_cache(maxsize=1024)
def _path(outline: Outline) -> str:
    return " ".join(
        "".join(f"{round(number, 2):g} " for number in numbers) + _OPERATORS[verb]
        for verb, numbers in outline.segments
    )
