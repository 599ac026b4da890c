"""A paragraph's text with the width of each character, from which any line can be cut."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, chain, groupby
from operator import itemgetter
from typing import NamedTuple

from printgen.drawing.marks import Line, Run
from printgen.typeset.directions import (
    has_right_to_left,
    levels_of,
    runs_right_to_left,
    visual_order,
)
from printgen.typeset.fonts import DROP_INVISIBLE, SOFT_HYPHEN, FontSet


class Break(NamedTuple):
    """Where a line starts and stops in the text, and whether a hyphen is added to it."""

    start: int
    stop: int
    width: float
    hyphen: bool = False


class ShapedText:
    """A paragraph's runs of text, measured so that any line can be cut from them.

    `edges` is the running total of the characters' widths, each as shaped within its word.
    """

    def __init__(self, runs: Sequence[Run], fonts: FontSet) -> None:
        self.text = "".join([text for text, _ in runs])
        self.right_to_left, self._levels = False, list[int]()  # of each run, if directions mix
        if has_right_to_left(self.text):
            self.right_to_left = runs_right_to_left(self.text)
            runs = self._split_by_level(runs, fonts)
        self._runs, self._advances = runs, fonts.advances
        self.size = max([font.size for _, font in runs])
        self.edges = list(accumulate(self._widths(runs), initial=0.0))
        self._run_ends = list(accumulate([len(text) for text, _ in runs]))

    def lines(self, line: Break, x: float, baseline: float) -> list[Line]:
        """Return what is drawn for one line of the paragraph.

        That is one `Line` or, if it has right-to-left text, one for each run in the order of
        reading.
        """
        levels, runs = self._cut(line.start, line.stop, SOFT_HYPHEN * line.hyphen)
        ends_word = self.text.startswith((" ", "\n"), line.stop)
        if not self._levels:
            return [Line(x, baseline, line.width, tuple(runs), ends_word)]
        placed, last = {}, len(runs) - 1
        for index in visual_order(levels):
            width = sum(self._widths([runs[index]]))
            placed[index] = Line(x, baseline, width, (runs[index],), ends_word and index == last)
            x += width
        return [placed[index] for index in range(len(runs))]

    def width(self, start: int, stop: int, hyphen: bool = False) -> float:
        """Return the width of a stretch of the text, with a hyphen after it if asked.

        Part of a word is shaped afresh, since it may lose a ligature or a kern.
        """
        text = self.text
        # At either end of the text the slice is empty, and so passes too.
        if text[start - 1 : start] in " \n" and text[stop : stop + 1] in " \n":
            return self.edges[stop] - self.edges[start]
        return sum(self._widths(self._cut(start, stop, "-" * hyphen)[1]))

    def widest(self, pattern: re.Pattern[str]) -> float:
        """Return the width of the widest match of `pattern`, or 0 if there is none."""
        edges, found = self.edges, pattern.finditer(self.text)
        return max((edges[match.end()] - edges[match.start()] for match in found), default=0.0)

    def run_at(self, index: int) -> Run:
        return self._runs[bisect_right(self._run_ends, index)]

    def _cut(self, start: int, stop: int, ending: str) -> tuple[list[int], list[Run]]:
        """Return the levels and the runs that are drawn for a line, with `ending` added."""
        levels, runs = [], []
        index = bisect_right(self._run_ends, start)
        while start < stop:
            end = min(self._run_ends[index], stop)
            text = self.text[start:end]
            text = text if text.isprintable() else text.translate(DROP_INVISIBLE)
            if text := text + ending if end == stop else text:
                runs.append((text, self._runs[index][1]))
                levels += self._levels[index : index + 1]
            start, index = end, index + 1
        return levels, runs

    def _split_by_level(self, runs: Sequence[Run], fonts: FontSet) -> list[Run]:
        """Split the runs wherever the bidirectional level changes, and record each one's level."""
        levels, parts = iter(levels_of(self.text, self.right_to_left)), list[Run]()
        for text, font in runs:
            for level, group in groupby(zip(text, levels, strict=False), itemgetter(1)):
                words = "".join(map(itemgetter(0), group))
                if parts and self._levels[-1] == level and not parts[-1][0].strip(" "):
                    words = parts.pop()[0] + words  # PDFium loses a space that stands alone
                    self._levels.pop()
                parts.append((words, fonts.leftward(font) if level % 2 else font))
                self._levels.append(level)
        return parts

    def _widths(self, runs: Sequence[Run]) -> list[float]:
        widths: list[float] = []
        for text, font in runs:
            widths += chain.from_iterable(map(self._advances[font].__getitem__, text.split(" ")))
            widths.pop()  # no space follows the last word
        return widths
