"""Draws a paragraph's lines, and breaks it across pages without widows."""

import re
from collections.abc import Callable, Sequence
from copy import copy

from printgen.drawing.marks import Bookmark, Drawing, Line, Mark, TextLines
from printgen.drawing.roles import Role
from printgen.typeset.blocks import TOLERANCE, Block, Split
from printgen.typeset.line_breaking import WORD, LineBreaker
from printgen.typeset.shaped_text import Break, ShapedText

_TYPED_LINE = re.compile("[^\n]+")
_ASCENT = 0.8


class Text(Block):
    """The block for one paragraph."""

    def __init__(
        self,
        shaped: ShapedText,
        breaker: LineBreaker,
        style: str,
        leading: float,
        align: float = 0,
        bookmark: Bookmark | None = None,
        rank: int = 0,
    ) -> None:
        self._shaped, self._breaker, self._bookmark = shaped, breaker, bookmark
        self.text, self.right_to_left = shaped.text, shaped.right_to_left
        self._style, self._role = style, Role("H" if rank else "P", rank)
        self._align = align or float(self.right_to_left)
        self.line_height = shaped.size * leading
        self._baseline = (self.line_height - shaped.size) / 2 + shaped.size * _ASCENT
        self._start = 0
        self._breaks: dict[float, list[Break]] = {}

    def lines(self, width: float) -> list[Break]:
        if width not in self._breaks:
            self._breaks[width] = self._breaker.lines(self._start, width)
        return self._breaks[width]

    def last_lines(self) -> list[str]:
        """Return the text of every line, at the width for which it was last broken."""
        lines = next(reversed(self._breaks.values()), [])
        return [self.text[line.start : line.stop] for line in lines]

    def draw(self, width: float) -> Drawing:
        return self._drawn(self.lines(width), width)

    def set(self, width: float, room: float, forced: bool = False) -> Split:
        lines = self.lines(width)
        if len(lines) * self.line_height <= room + TOLERANCE:
            return self.whole(width), None
        count = int((room + TOLERANCE) // self.line_height)
        # Two lines at least stay on each side of a break.
        tidy = min(count, len(lines) - 2)
        while tidy > 0 and lines[tidy - 1].hyphen:  # nor is a word parted across it
            tidy -= 1
        if tidy >= 2:
            count = tidy
        elif not forced:
            return None, self
        count = max(count, 1)
        if count >= len(lines):
            return self.whole(width), None
        rest = copy(self)
        rest._start, rest._breaks = lines[count].start, {width: lines[count:]}
        rest._whole = rest._bookmark = None
        rest._role = self._role.resumed()
        return self._drawn(lines[:count], width), rest

    def natural_width(self) -> float:
        return self._shaped.widest(_TYPED_LINE) + TOLERANCE

    def longest_word(self) -> float:
        """Return the width of the widest word."""
        return self._shaped.widest(WORD) + TOLERANCE

    def _drawn(self, lines: Sequence[Break], width: float) -> Drawing:
        drawn, baseline = list[Line](), self._baseline
        for line in lines:
            left = (
                self._align and (width - line.width) * self._align
            )  # left-aligned lines share a 0
            drawn += self._shaped.lines(line, left, baseline)
            baseline += self.line_height
        marks: list[Mark] = [TextLines(tuple(drawn), self._style, self._shaped.size)]
        if self._bookmark:
            marks.append(self._bookmark)
        return Drawing(width, len(lines) * self.line_height, marks, self._role)


class FittedText(Block):
    """Text that shrinks, down to half its size, to fit in `most_lines`."""

    def __init__(self, at_scale: Callable[[float], Text], most_lines: int) -> None:
        self._at_scale, self._most_lines = at_scale, most_lines
        self._full_size = at_scale(1.0)

    def _fitted(self, width: float) -> Text:
        text = self._full_size
        for scale in (0.92, 0.84, 0.76, 0.68, 0.6, 0.5):
            lines = len(text.lines(width))
            if lines <= 1 or (lines <= self._most_lines and text.longest_word() <= width):
                break
            text = self._at_scale(scale)
        return text

    def draw(self, width: float) -> Drawing:
        return self._fitted(width).whole(width)

    def split(self, width: float, room: float, forced: bool) -> Split:
        return self._fitted(width).set(width, room, forced) if forced else (None, self)

    def natural_width(self) -> float:
        return self._full_size.natural_width()
