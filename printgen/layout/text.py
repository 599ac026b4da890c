"""A paragraph: breaking it into lines, and across pages without widows."""

import re
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from itertools import accumulate, chain

from printgen.layout.blocks import TOLERANCE, Block, Split
from printgen.layout.pens import INVISIBLE, Advances
from printgen.marks import Bookmark, Drawing, Line, Mark, Pen, Run, Type

_UNSEEN = str.maketrans("", "", INVISIBLE)
# Chinese and Japanese may break between any two characters, save beside their punctuation.
_IDEOGRAPH = "[\u2e80-\ud7af\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"
_LAST_BREAK = re.compile(
    f".*(?:[ \u200b]|(?<![「『（〈《])(?:(?<={_IDEOGRAPH})|(?={_IDEOGRAPH}))"
    "(?=[^、。，．：；！？」』）〉》ー,.:;!?)]))"
)
_LAST_JOINT = re.compile(".+[-/–—\u00ad]")
_ASCENT = 0.8


class Text(Block):
    """Lines are found by bisecting the running total of the characters' widths."""

    def __init__(
        self,
        runs: Sequence[Run],
        advances: Mapping[Pen, Advances],
        leading: float,
        align: float = 0,
        bookmark: Bookmark | None = None,
    ) -> None:
        self._runs, self._align, self._bookmark = runs, align, bookmark
        self.text = "".join([text for text, _ in runs])
        widths = chain.from_iterable(map(advances[pen].__getitem__, text) for text, pen in runs)
        self._edges = list(accumulate(widths, initial=0.0))
        self._run_ends = list(accumulate([len(text) for text, _ in runs]))
        size = max([pen.size for _, pen in runs])
        self.line_height = size * leading
        self._baseline = (self.line_height - size) / 2 + size * _ASCENT
        self._start = 0
        self._breaks: dict[float, list[tuple[int, int]]] = {}

    def lines(self, width: float) -> list[tuple[int, int]]:
        """Where each line starts and stops in the text."""
        if width not in self._breaks:
            self._breaks[width] = self._broken(width)
        return self._breaks[width]

    def last_lines(self) -> list[str]:
        """Its lines as they were last broken, here or in any copy."""
        return [self.text[start:stop] for start, stop in next(reversed(self._breaks.values()), [])]

    def draw(self, width: float) -> Drawing:
        return self._drawn(self.lines(width), width)

    def set(self, width: float, room: float, forced: bool = False) -> Split:
        lines = self.lines(width)
        if len(lines) * self.line_height <= room + TOLERANCE:
            return self.whole(width), None
        count = int((room + TOLERANCE) // self.line_height)
        # Two lines at least stay on each side of a break.
        tidy = min(count, len(lines) - 2)
        if tidy >= 2:
            count = tidy
        elif not forced:
            return None, self
        count = max(count, 1)
        if count >= len(lines):
            return self.whole(width), None
        rest = copy(self)
        rest._start, rest._breaks = lines[count][0], {width: lines[count:]}
        rest._whole = rest._bookmark = None
        return self._drawn(lines[:count], width), rest

    def natural_width(self) -> float:
        return self._widest("[^\n]+")

    def longest_word(self) -> float:
        return self._widest("[^ \n\u200b]+")

    def _widest(self, pattern: str) -> float:
        edges, found = self._edges, re.finditer(pattern, self.text)
        return max((edges[m.end()] - edges[m.start()] for m in found), default=0.0) + TOLERANCE

    def _broken(self, width: float) -> list[tuple[int, int]]:
        text, edges, start = self.text, self._edges, self._start
        lines = []
        while start < len(text):
            limit = max(bisect_right(edges, edges[start] + width + TOLERANCE) - 1, start + 1)
            stop = text.find("\n", start, limit + 1)
            if stop >= 0:
                following = stop + 1
            elif limit >= len(text):
                stop = following = len(text)
            else:
                stop = following = self._last_break(start, limit)
                while following < len(text) and text[following] == " ":
                    following += 1
            while stop > start and text[stop - 1] == " ":
                stop -= 1
            lines.append((start, stop))
            start = following
        return lines

    def _last_break(self, start: int, limit: int) -> int:
        text = self.text
        space = text.rfind(" ", start + 1, limit + 1)
        if space > 0 and text[space : limit + 1].isascii():
            return space
        found = _LAST_BREAK.match(text, start + 1, limit + 1)
        if found:
            return min(found.end(), limit)
        # One word is wider than the line. It is parted with nothing added, at a joint if it can.
        found = _LAST_JOINT.match(text, start, limit)
        return found.end() if found else limit

    def _drawn(self, lines: Sequence[tuple[int, int]], width: float) -> Drawing:
        edges, drawn = self._edges, []
        baseline = self._baseline
        for start, stop in lines:
            x = (width - edges[stop] + edges[start]) * self._align
            drawn.append(Line(x, baseline, self._runs_between(start, stop)))
            baseline += self.line_height
        marks: list[Mark] = [Type(tuple(drawn))]
        if self._bookmark:
            marks.append(self._bookmark)
        return Drawing(width, len(lines) * self.line_height, marks)

    def _runs_between(self, start: int, stop: int) -> tuple[Run, ...]:
        runs = []
        index = bisect_right(self._run_ends, start)
        while start < stop:
            end = min(self._run_ends[index], stop)
            text = self.text[start:end]
            runs.append(
                (text if text.isprintable() else text.translate(_UNSEEN), self._runs[index][1])
            )
            start, index = end, index + 1
        return tuple(runs)


class FittedText(Block):
    """A name or a number that shrinks, down to half, before it takes more lines than it should."""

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
