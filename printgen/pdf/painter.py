"""Paints drawings on the pages of one PDF."""

from typing import Any

from reportlab.pdfgen.canvas import Canvas

from printgen.drawing.marks import Drawing, Link, Picture, TextLines
from printgen.pdf.operators import OperatorWriter
from printgen.pdf.stencils import Stencil
from printgen.pdf.text_painter import TextPainter
from printgen.prose.tree import Image

Bounds = tuple[float, float, float, float]  # left, foot, right and top


class Painter(OperatorWriter):
    """Paints drawings on a reportlab canvas, with no tags for screen readers."""

    def __init__(self, canvas: Canvas, picture_widths: dict[Image, float]) -> None:
        super().__init__()
        self._canvas = canvas
        self._picture_widths = picture_widths
        self._pictures: dict[Image, str] = {}
        self._text = TextPainter(canvas._doc, self._operators.append)  # type: ignore[attr-defined]

    def paint(self, drawing: Drawing, x: float, top: float) -> None:
        """Paint a drawing with its top left corner at (x, top).

        `top` is measured up from the foot of the page, as in a PDF.
        """
        self._walk(drawing, x, top)
        self._flush()

    def paint_stencil(self, stencil: Stencil) -> bool:
        """Paint a drawing from its stencil, or return False if it must be given to `paint`."""
        if stencil.others:
            return False
        filled = [self._text.in_file_codes(*own) for own in stencil.operands]
        if all(filled):
            self._canvas.addLiteral(stencil.template.format(*filled))
        return all(filled)

    def _flush(self) -> None:
        self._canvas.addLiteral("\n".join(self._operators))
        self._operators.clear()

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
