"""Finds an author's words in print, whatever the typesetter did to their case and their lines."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate

from printgen.text.word_runs import IDEOGRAPHS, REMEMBERED, folded
from printgen.text.writing_systems import UNSPACED

_MID_WORD = re.compile(f"[^\\W_{IDEOGRAPHS}{UNSPACED}]{{2}}")
_OPENINGS = (40, 12, 1)  # how much of a passage may come before a break, likeliest first


@lru_cache(REMEMBERED)
def squashed(text: str) -> str:
    """Return the text folded, and without spaces."""
    return "".join(folded(text).split())


class PrintedText:
    """Runs of text in the order in which they were drawn, to be searched for passages.

    Where a page, column or card ends, footers, headings and the rest of a table's row may stand
    between the runs of one passage.
    """

    def __init__(self, runs: Iterable[str]) -> None:
        self._spaced = [run for run in map(folded, runs) if run.strip()]
        self._runs = list(map(squashed, self._spaced))
        self._joined = "".join(self._runs)
        self._starts = list(accumulate(map(len, self._runs), initial=0))
        self._last_found = 0

    def holds(self, passage: str, times: int = 1) -> bool:
        """Return whether the passage is printed at least `times` times."""
        wanted = squashed(passage)
        if not wanted:
            return True
        found = set()
        for length in (len(wanted), *(n for n in _OPENINGS if n < len(wanted))):
            for at in self._places(wanted[:length]):
                if at not in found and self._starts_at(at, wanted):
                    found.add(at)
                    if len(found) == times:
                        self._last_found = at
                        return True
        return False

    def _places(self, part: str) -> Iterator[int]:
        """Yield each offset at which `part` occurs, from the last find onwards and then round.

        A long binder is searched in much its own order, so the next passage is usually close.
        """
        turn = self._last_found
        for start, stop in ((turn, None), (0, turn + len(part) - 1)):
            at = self._joined.find(part, start, stop)
            while at >= 0:
                yield at
                at = self._joined.find(part, at + 1, stop)

    def _starts_at(self, at: int, wanted: str) -> bool:
        """Return whether the passage starts at that offset. Other runs may interrupt it."""
        index = bisect_right(self._starts, at) - 1
        offset = at - self._starts[index]
        head = self._runs[index][offset : offset + len(wanted)]
        if not wanted.startswith(head.removesuffix("-")) or not self._is_word_edge(index, offset):
            return False
        if head == wanted:
            return self._is_word_edge(index, offset + len(head))
        # A page number may look like the next word, so every way of going on is kept open.
        reached = _advance(wanted, 0, self._runs[index][offset:])
        for later in range(index + 1, len(self._runs)):
            run = self._runs[later]
            for done in [done for done in reached if run[0] == wanted[done]]:
                if run.startswith(wanted[done:]):
                    if self._is_word_edge(later, len(wanted) - done):
                        return True
                else:
                    reached |= _advance(wanted, done, run)
        return False

    def _is_word_edge(self, index: int, offset: int) -> bool:
        """Return whether that offset in a run is at a word's edge, so `key` is not in `monkey`."""
        if not offset or not _MID_WORD.match(self._runs[index], offset - 1):
            return True
        return offset in accumulate(map(len, self._spaced[index].split()))


def _advance(wanted: str, done: int, run: str) -> set[int]:
    """Return how many letters of `wanted` may be matched once `run` follows the first `done`.

    There may be two answers, since a hyphen at the run's end may be the typesetter's.
    """
    parts = (run, run.removesuffix("-"))
    ends = (done + len(part) for part in parts if wanted.startswith(part, done))
    return {end for end in ends if 0 < end < len(wanted)}
