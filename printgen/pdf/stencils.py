"""Keeps a drawing's page operators, so that painting it again is only filling in a file's codes."""

from collections.abc import Hashable
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from printgen.drawing.marks import Drawing, Face, Link, Picture, Placed, TextLines
from printgen.pdf.operators import OperatorWriter
from printgen.pdf.shaping import INTRICATE
from printgen.pdf.text_painter import BETWEEN_OPERANDS, font_state


class Stencil(NamedTuple):
    """The operators of a drawing at one place on a page. Equal stencils look the same.

    In `template`, `{2[0]}` stands for the third face's name, and `{2[5]}` for its fifth operand.
    """

    template: str
    operands: tuple[tuple[Face, str], ...]  # of each face, joined, in its private characters
    others: tuple[Hashable, ...]  # what a template cannot hold: pictures, links, intricate words


# A drawing does not change once it has been placed, so its stencils are good for as long as it is.
_STENCILS: WeakKeyDictionary[Drawing, dict[tuple[float, ...], Stencil]] = WeakKeyDictionary()


def stencil_of(mark: Placed, page_height: float) -> Stencil:
    """Return the stencil of a drawing that is placed directly on a page."""
    known, place = _STENCILS.setdefault(mark.drawing, {}), (mark.x, page_height - mark.y, mark.turn)
    if place not in known:
        known[place] = _Cutter().cut(mark, page_height)
    return known[place]


class _Cutter(OperatorWriter):
    def __init__(self) -> None:
        super().__init__()
        self._faces: dict[Face, tuple[int, list[str]]] = {}
        self._others: list[Hashable] = []

    def cut(self, mark: Placed, page_height: float) -> Stencil:
        self._walk(Drawing(0, 0, [mark]), 0, page_height)
        joined = ((face, BETWEEN_OPERANDS.join(own)) for face, (_, own) in self._faces.items())
        return Stencil("\n".join(self._operators), tuple(joined), tuple(self._others))

    def _lines(self, mark: TextLines, x: float, top: float) -> None:
        write, selected = self._operators.append, None
        write("BT")
        for left, baseline, _, runs, _ in mark.lines:
            write(f"1 0 0 1 {x + left:.2f} {top - baseline:.2f} Tm")
            for text, font in runs:
                if font is not selected:
                    selected = font
                    shaper: Any = font.shaper
                    face, operands = self._faces.setdefault(font.face, (len(self._faces), []))
                    write(f"{{{face}[0]}} {font_state(font)}")
                operands.append(
                    operand := INTRICATE if shaper.right_to_left else shaper.operand(text)
                )
                write(f"[({{{face}[{len(operands)}]}})]TJ")
                if INTRICATE in operand:
                    self._others.append((text, shaper.right_to_left))
        write("ET")

    def _picture(self, mark: Picture, x: float, foot: float) -> None:
        self._others.append((mark, x, foot, len(self._operators)))

    def _link(self, link: Link, x: float, top: float) -> None:
        self._others.append((link, x, top))
