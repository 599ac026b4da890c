"""The printer's test sheet, from which an organiser reads `offset` and `back_offset`.

Folding finds the paper's true centre. The step for `n` is drawn `n` mm from the page's centre, so
the one that lands on the crease is the shift that cancels the printer's drift. On the back that
is both settings together, and a table takes the front's share away.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from string import ascii_uppercase

from printgen.drawing.geometry import Box, Size
from printgen.drawing.marks import (
    BLACK,
    Bookmark,
    Drawing,
    Mark,
    Outline,
    Placed,
    Shape,
    line,
    ring,
)
from printgen.model.event import PrintSettings
from printgen.pieces.piece import FOR_ORGANISER, EventView, Piece
from printgen.prose.wording import Words
from printgen.templates.errors import LayoutError
from printgen.theme.stock import Paper
from printgen.typeset.style_context import PieceStyle, StyleContext, TextStyle
from printgen.typeset.typesetter import Composed, Typesetter

MM = 72 / 25.4
_FRONT, _BACK = range(-5, 6), range(-9, 10)  # mm; a back may drift 4 more than its front
_LETTERS = tuple(letter for letter in ascii_uppercase if letter not in "IO")[: len(_BACK)]
_MARGIN = 36.0
_CLEAR = 34.0  # round the ring
_TALL, _WIDE = 190.0, 224.0  # the upright staircase, and the level one
_FAINT = (0.75, 0.75, 0.75)


@dataclass(frozen=True)
class CalibrationView:
    """What the template is given for one block of words on the test sheet."""

    part: str  # head, steps or result
    back: bool
    paper: str
    duplex: str
    applied: tuple[float, float]  # in mm: this side's setting
    letters: tuple[str, ...] = ()
    table: tuple[tuple[int, tuple[int, ...]], ...] = ()  # `back_offset`, by front and by letter


def calibration_pages(
    typesetter: Typesetter, words: Words, paper: Paper, settings: PrintSettings
) -> list[Drawing]:
    """Draw the test sheet's front and, unless duplex is off, its back."""
    typesetter.begin(EventView("", "", "", "", "", None))
    sheet = _Sheet(typesetter, words, paper.size)
    offset, extra = settings.offset, settings.back_offset
    view = CalibrationView("", False, paper.name, settings.duplex, in_mm(offset))
    pages = [sheet.side(view, offset, {mm: str(mm) for mm in _FRONT})]
    if settings.duplex != "off":
        table = tuple((front, tuple(back - front for back in _BACK)) for front in _FRONT)
        view = replace(view, back=True, applied=in_mm(extra), letters=_LETTERS, table=table)
        both = offset[0] + extra[0], offset[1] + extra[1]
        pages.append(sheet.side(view, both, dict(zip(_BACK, _LETTERS, strict=True))))
    return pages


def in_mm(shift: tuple[float, float]) -> tuple[float, float]:
    """Convert a shift from points to millimetres, to one decimal place."""
    return round(shift[0] / MM, 1), round(shift[1] / MM, 1)


class _Sheet:
    def __init__(self, typesetter: Typesetter, words: Words, page: Size) -> None:
        self._typesetter, self._words, self._page = typesetter, words, page
        self._context = StyleContext(typesetter.theme_styles, PieceStyle(BLACK))
        self._x, self._y = page.width / 2, page.height / 2
        self._top = self._y - _CLEAR - _TALL

    def side(
        self,
        view: CalibrationView,
        shift: tuple[float, float],
        steps: Mapping[int, str],
    ) -> Drawing:
        x, y, width = self._x, self._y, self._page.width - 2 * _MARGIN
        foot = y + _CLEAR + 20
        boxes = {
            "head": Box(_MARGIN, _MARGIN, width, self._top - _MARGIN - 8),
            "steps": Box(_MARGIN, self._top, x - _MARGIN - _CLEAR, y - self._top),
            "result": Box(_MARGIN, foot, width, self._page.height - _MARGIN - foot),
        }
        side = self._words.say(f"calibration.eyebrow.{'back' if view.back else 'front'}")
        marks: list[Mark] = [Bookmark(side)]
        marks += (self._part(replace(view, part=part), box) for part, box in boxes.items())
        marks.append(Shape(x + shift[0], y + shift[1], Outline(ring(0, 0, MM)), stroke=BLACK))
        marks += (*self._across(steps), *self._down(steps))
        if not view.back:
            marks += self._bar(self._page.height - _MARGIN - 24)
        return Drawing(*self._page, marks)

    def _part(self, view: CalibrationView, box: Box) -> Placed:
        piece = Piece(kind="calibration", id=view.part, view=view, slug=FOR_ORGANISER)
        composed = self._typesetter.card(piece, Size(box.width, box.height))
        if not isinstance(composed, Composed):
            raise LayoutError("the test sheet's words do not fit", "shorten calibration.xml")
        return Placed(box.x, box.y, composed.faces[0])

    def _across(self, steps: Mapping[int, str]) -> Iterator[Mark]:
        """Draw the upright staircase, whose steps measure the drift from side to side."""
        column, tall = self._x + max(steps) * MM + 8, _TALL / len(steps)
        for index, (mm, name) in enumerate(steps.items()):
            x, y = self._x + mm * MM, self._top + index * tall
            yield Shape(x, y + tall / 2, line(column - x, 0), stroke=_FAINT, weight=0.4)
            yield Shape(x, y, line(0, tall), stroke=BLACK, weight=0.9)
            yield self._name(name, column + 9, y + tall / 2)
        title = self._words.say("calibration.across")
        yield self._name(title, column + 50, self._top + _TALL / 2, "subheading")

    def _down(self, steps: Mapping[int, str]) -> Iterator[Mark]:
        """Draw the level staircase, whose steps measure the drift up or down."""
        row, wide = self._y + max(steps) * MM + 8, _WIDE / len(steps)
        for index, (mm, name) in enumerate(steps.items()):
            x, y = self._x + _CLEAR + index * wide, self._y + mm * MM
            yield Shape(x + wide / 2, y, line(0, row - y), stroke=_FAINT, weight=0.4)
            yield Shape(x, y, line(wide, 0), stroke=BLACK, weight=0.9)
            yield self._name(name, x + wide / 2, row + 8)
        title = self._words.say("calibration.down")
        yield self._name(title, self._x + _CLEAR + 0.6 * _WIDE, self._y - 20, "subheading")

    def _bar(self, y: float) -> Iterator[Mark]:
        """Draw a 100 mm ruler, which shows whether the printer has scaled the page."""
        left = self._x - 50 * MM
        yield Shape(left, y, line(100 * MM, 0), stroke=BLACK, weight=1.2)
        for mm in range(0, 101, 10):
            reach = 6 if mm % 100 else 12
            yield Shape(left + mm * MM, y, line(0, -reach), stroke=BLACK, weight=0.6)
        yield self._name(self._words.say("calibration.bar"), self._x, y + 12)

    def _name(self, words: str, x: float, y: float, style: str = "small") -> Placed:
        """Set a few bold words, centred on the point."""
        text_style = TextStyle(style, colour="ink", bold=True)
        text = self._context.text([(words, text_style)], text_style)
        drawing = text.whole(text.natural_width() + 0.5)
        return Placed(x - drawing.width / 2, y - drawing.height / 2, drawing)
