"""Paints drawings for a tagged PDF: each mark is in the structure tree, or is an artifact."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from printgen.drawing.marks import Drawing, Line, Link, Picture, Shape, TextLines
from printgen.drawing.roles import Role
from printgen.pdf.painter import Painter
from printgen.pdf.speech import SUITS, Speech
from printgen.pdf.structure import Element, StructureTree
from printgen.prose.tree import Image
from printgen.prose.wording import Words
from printgen.text.writing_systems import RIGHT_TO_LEFT

_SAID_OTHERWISE = re.compile(f"[{''.join(SUITS)}{RIGHT_TO_LEFT}]").search


class TaggedPainter(Painter):
    def __init__(self, canvas: Canvas, picture_widths: dict[Image, float], words: Words) -> None:
        super().__init__(canvas, picture_widths)
        self._document: Any = canvas._doc  # type: ignore[attr-defined]
        self.tree, self._speech = StructureTree(self._document), Speech(words)
        self._element = self.tree.root
        self._link_element: Element | None = None  # the one that is being drawn
        self._is_marked = False  # within a figure or an artifact, which is marked as a whole

    def _walk(self, drawing: Drawing, x: float, top: float) -> None:
        role, outer = drawing.role, self._element
        if role is None or self._is_marked:
            super()._walk(drawing, x, top)
            return
        if role.kind == "Artifact":
            self._operators.append("/Artifact BMC")
            self._element = self.tree.root  # a link in it still needs a place in the tree
            self._is_marked = True
        elif role.alt or role.counts:
            bounds = self._on_page(x, top - drawing.height, x + drawing.width, top)
            self._element = outer.child(role, self._speech.of_role(role), bounds)
            self._begin(self._element)
            self._is_marked = True
        else:
            self._element = outer.child(role)
        link = self._link_element
        self._link_element = self._element if role.kind == "Link" else link
        super()._walk(drawing, x, top)
        if self._is_marked:
            self._operators.append("EMC")
        self._element, self._link_element, self._is_marked = outer, link, False

    def _begin(self, element: Element) -> None:
        name = "Figure" if element.role.kind == "Figure" else "Span"
        self._operators.append(f"/{name}<</MCID {self.tree.add_content(element)}>>BDC")

    def _lines(self, mark: TextLines, x: float, top: float) -> None:
        if self._is_marked:
            super()._lines(mark, x, top)
            return
        if not _SAID_OTHERWISE("".join([text for line in mark.lines for text, _ in line.runs])):
            self._marked(mark.lines, self._element, x, top)
            return
        for _, group in groupby(mark.lines, lambda line: line.baseline):
            row = list(group)
            alt = self._alt(row)
            element = self._element.child(Role("Span"), alt) if alt else self._element
            self._marked(row, element, x, top)

    def _marked(self, lines: Sequence[Line], element: Element, x: float, top: float) -> None:
        self._begin(element)
        self._text.paint(map(_spaced, lines), x, top)
        self._operators.append("EMC")

    def _alt(self, row: Sequence[Line]) -> str:
        """Return what is said for a line with suits or right-to-left text, or "" for any other."""
        text = "".join([words for line in row for words, _ in line.runs])
        if not _SAID_OTHERWISE(text):
            return ""
        return self._speech.of_text(text) + " " * row[-1].ends_word

    def _shape(self, shape: Shape, x: float, top: float) -> None:
        super()._shape(shape, x, top)
        if not self._is_marked:
            self._operators[-1] = f"/Artifact BMC {self._operators[-1]} EMC"

    def _picture(self, mark: Picture, x: float, foot: float) -> None:
        self._operators += ["/Artifact BMC"] * (not self._is_marked)
        super()._picture(mark, x, foot)
        self._operators += ["EMC"] * (not self._is_marked)

    def _link(self, link: Link, x: float, top: float) -> None:
        said, element = self._speech.of_link(link.address), self._link_element or self._element
        super()._link(link, x, top)
        name = self._canvas._annotationrefs[-1].name  # type: ignore[attr-defined]
        self.tree.add_link(
            element if element.role.kind == "Link" else element.child(Role("Link"), said),
            self._document.idToObject[name],
            said,
        )


def _spaced(line: Line) -> Line:
    """Restore the space that a line was broken at, so that it is not read into the next line."""
    if not (line.ends_word and line.runs) or line.runs[-1][1].shaper.right_to_left:
        return line
    *runs, (words, font) = line.runs
    return Line(line.x, line.baseline, line.width, (*runs, (f"{words} ", font)))
