"""Marks into a canvas's page operators.

The operators are written here, and not through the canvas's own methods, because those format
every number in Python and would take most of a build's time.
"""

from codecs import charmap_encode
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from printgen.marks import Colour, Drawing, Face, Link, Outline, Pen, Picture, Placed, Shape, Type
from printgen.prose import Image

_OPERATORS = {"move": "m", "line": "l", "curve": "c", "close": "h"}


class Painter:
    def __init__(self, canvas: Canvas, picture_widths: dict[Image, float]) -> None:
        self._canvas = canvas
        self._document: Any = canvas._doc  # type: ignore[attr-defined]
        self._picture_widths = picture_widths
        self._pictures: dict[Image, str] = {}
        self._selectors: dict[tuple[Pen, int], str] = {}
        self._codes: defaultdict[Face, dict[int, int]] = defaultdict(dict)
        self._operators: list[str] = []

    def paint(self, drawing: Drawing, x: float, top: float) -> None:
        """`top` is measured up from the foot of the page, as a PDF does."""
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
            elif type(mark) is Type:
                self._type(mark, x, top)
            elif type(mark) is Shape:
                self._shape(mark, x + mark.x, top - mark.y)
            elif type(mark) is Picture:
                self._picture(mark, x + mark.x, top - mark.y - mark.height)
            elif type(mark) is Link:
                left, foot = x + mark.x, top - mark.y - mark.height
                box = left, foot, left + mark.width, foot + mark.height
                self._canvas.linkURL(mark.address, box, thickness=0)

    def _turned(self, placed: Placed, x: float, top: float) -> None:
        width, height = placed.drawing.width, placed.drawing.height
        matrix, dx, dy = {
            90: ("0 -1 1 0", height, 0.0),
            180: ("-1 0 0 -1", width, height),
            270: ("0 1 -1 0", 0.0, width),
        }[placed.turn]
        self._operators.append(f"q {matrix} {x + dx:.2f} {top - dy:.2f} cm")
        self._walk(placed.drawing, 0, 0)
        self._operators.append("Q")

    def _type(self, mark: Type, x: float, top: float) -> None:
        write = self._operators.append
        write("BT")
        selected = None
        for left, baseline, runs in mark.lines:
            write(f"1 0 0 1 {x + left:.2f} {top - baseline:.2f} Tm")
            for text, pen in runs:
                for subset, codes in self._encoded(text, pen.face) if text else ():
                    if (pen, subset) != selected:
                        selected = pen, subset
                        write(self._selectors.get(selected) or self._selector(pen, subset))
                    write(f"<{codes.hex()}>Tj")
        write("ET")

    def _encoded(self, text: str, face: Any) -> Sequence[tuple[int, bytes]]:
        """Runs of codes, each with its subset of the font. Nearly all text is in the first."""
        known = self._codes[face]
        try:
            return [(0, charmap_encode(text, "strict", known)[0])]
        except UnicodeEncodeError:
            runs: list[tuple[int, bytes]] = face.splitString(text, self._document)
        if len(runs) == 1 and runs[0][0] == 0:
            known.update(zip(map(ord, text), runs[0][1], strict=True))
        return runs

    def _selector(self, pen: Pen, subset: int) -> str:
        face: Any = pen.face
        name = face.getSubsetInternalName(subset, self._document)
        selector = f"{name} {pen.size:.2f} Tf {pen.tracking:.2f} Tc {_colour(pen.colour)} rg"
        self._selectors[pen, subset] = selector
        return selector

    def _shape(self, shape: Shape, x: float, top: float) -> None:
        state = f"q {shape.scale:g} 0 0 {-shape.scale:g} {x:.2f} {top:.2f} cm"
        if shape.fill:
            state += f" {_colour(shape.fill)} rg"
        if shape.stroke:
            state += f" {_colour(shape.stroke)} RG {shape.weight:.2f} w 1 j"
        if shape.dash:
            state += f" [{' '.join(f'{length:g}' for length in shape.dash)}] 0 d"
        paint = ("B" if shape.fill else "S") if shape.stroke else ("f" if shape.fill else "n")
        self._operators.append(f"{state} {_path(shape.outline)} {paint} Q")

    def _picture(self, mark: Picture, x: float, foot: float) -> None:
        self._flush()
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


@lru_cache(maxsize=256)
def _colour(colour: Colour) -> str:
    return " ".join(f"{round(part, 3):g}" for part in colour)


@lru_cache(maxsize=1024)
def _path(outline: Outline) -> str:
    return " ".join(
        "".join(f"{round(number, 2):g} " for number in numbers) + _OPERATORS[verb]
        for verb, numbers in outline.segments
    )
