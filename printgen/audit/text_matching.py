"""Finds an author's words in print, whatever the typesetter did to their case and their lines."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import accumulate

from printgen.text.word_runs import IDEOGRAPHS, REMEMBERED, folded
from printgen.text.writing_systems import UNSPACED

_MID_WORD = re.compile(f"[^\\W_{IDEOGRAPHS}{UNSPACED}]{{2}}")
_OPENINGS = (40, 12, 1)  # how much of a passage may come before a break, likeliest first
_CLOSE = 8000  # letters, or about three pages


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
        self.as_drawn = list(runs)
        self._last_found = 0

    @cached_property
    def _spaced(self) -> list[str]:
        return [run for run in map(folded, self.as_drawn) if run.strip()]

    @cached_property
    def _runs(self) -> list[str]:
        return ["".join(run.split()) for run in self._spaced]

    @cached_property
    def _joined(self) -> str:
        return "".join(self._runs)

    @cached_property
    def _starts(self) -> list[int]:
        return list(accumulate(map(len, self._runs), initial=0))

    def holds(self, passage: str, times: int = 1) -> bool:
        """Return whether the passage is printed at least `times` times."""
        wanted = squashed(passage)
        if not wanted:
            return True
        found = set()
        for at in self._likely_starts(wanted):
            if at not in found and self._starts_at(at, wanted):
                found.add(at)
                if len(found) == times:
                    self._last_found = at
                    return True
        return False

    def _likely_starts(self, wanted: str) -> Iterator[int]:
        """Yield each offset at which a passage could start, likeliest first.

        A long binder is searched in much its own order, so the next passage is usually close.
        """
        turn = self._last_found
        openings = [wanted, *(wanted[:length] for length in _OPENINGS if length < len(wanted))]
        for part in openings[:3] if len(self._joined) > 2 * _CLOSE else ():
            if len(part) > 1:
                yield from self._places(part, max(turn - _CLOSE, 0), turn + _CLOSE)
        for part in openings:
            yield from self._places(part, turn, None)
            yield from self._places(part, 0, turn + len(part) - 1)

    def _places(self, part: str, start: int, stop: int | None) -> Iterator[int]:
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
        if self._joined.startswith(wanted, at):  # with nothing between its runs, as is usual
            last = bisect_right(self._starts, at + len(wanted) - 1) - 1
            if self._is_word_edge(last, at + len(wanted) - self._starts[last]):
                return True
        if head == wanted:
            return False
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
