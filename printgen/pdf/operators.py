"""Writes drawings as PDF page operators.

The operators are written here, and not through the canvas's own methods, because those format
every number in Python and would take most of a build's time.
"""

from abc import ABC, abstractmethod
from functools import lru_cache

from printgen.drawing.marks import Drawing, Link, Outline, Picture, Placed, Shape, TextLines
from printgen.pdf.text_painter import operands_of

_OPERATORS = {"move": "m", "line": "l", "curve": "c", "close": "h"}


class OperatorWriter(ABC):
    """Walks drawings, and writes the operators that are the same in any file."""

    def __init__(self) -> None:
        self._operators: list[str] = []
        self._turns: list[tuple[float, ...]] = []  # the matrix of each, from the outermost

    @abstractmethod
    def _lines(self, mark: TextLines, x: float, top: float) -> None: ...

    @abstractmethod
    def _picture(self, mark: Picture, x: float, foot: float) -> None: ...

    @abstractmethod
    def _link(self, link: Link, x: float, top: float) -> None: ...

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


@lru_cache(maxsize=1024)
def _path(outline: Outline) -> str:
    return " ".join(
        "".join(f"{round(number, 2):g} " for number in numbers) + _OPERATORS[verb]
        for verb, numbers in outline.segments
    )
