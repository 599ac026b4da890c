"""Reads a number from the cells that it belongs in, and tells it from the author's own words."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from printgen.audit.page_text import TextRun
from printgen.text.word_runs import REMEMBERED, folded

NUMBER = r"(<\d+>)"
HAND = r"((?:\+?<\d+>[♣♥♦♠])+)"
_SUITS = tuple("♣♥♦♠")
_DIGITS = re.compile(r"\d+")
_MINUS = re.compile(r"(?<!\w)-(?=\d)")
_UNUSED = re.compile(r"[^\w<>♣♥♦♠+−–]")
_WITHIN_HAND = re.compile(r"(?<=[♣♥♦♠])\+(?=<\d+>[♣♥♦♠])")
_BARE = str.maketrans("", "", "<>")
_compiled = lru_cache(2**12)(re.compile)  # a large cast has more patterns than `re` remembers

PagedRun = tuple[int, TextRun]  # a run, after the number of its page


@lru_cache(REMEMBERED)
def compact(text: str) -> str:
    """Reduce text to letters, suits, signs and bracketed numbers, as in `power<12>`.

    Then no line break matters.
    """
    text = folded(text).replace("<", " ").replace(">", " ")
    if _DIGITS.search(text):
        text = _DIGITS.sub(lambda digits: f"<{digits[0]}>", _MINUS.sub("−", text))
    return _UNUSED.sub("", text.replace(" ", ""))  # a pattern is slow to take out so many spaces


def legible(text: str) -> str:
    """Spell compact numbers as a message shows them: `+2`, `8♦ 2♣`."""
    return re.sub(r"(?<![+−–])<", " ", re.sub(r"(?<=[♣♥♦♠])\+", "", text)).translate(_BARE).strip()


def _all_groups(match: re.Match[str]) -> str:
    return ", ".join(map(legible, match.groups("")))


@dataclass(frozen=True)
class ShownNumber:
    """One or more numbers that a piece shows, and the ways in which they may stand there."""

    called: str
    value: str  # as `read` gives it; empty if the piece must not show one
    patterns: tuple[str, ...]  # over compact text, with a group round each number
    after: str = ""  # compact text that a pattern must follow: the name or code that it belongs to
    required: bool = True  # the bundled layout shows it
    vital: bool = False  # any layout should show it
    by_name: bool = False  # only a name marks it, and in an unknown layout any number may follow
    read: Callable[[re.Match[str]], str] = _all_groups


class Reading(NamedTuple):
    """One place at which a number may stand."""

    start: int
    values: list[str]  # several if a hand of cards could end in several places; shortest first
    lead: str  # the compact words before its first number


class Cells:
    """The compact text of part of a piece, and the offsets at which its cells and lines meet."""

    def __init__(self, runs: Sequence[PagedRun]) -> None:
        self._runs, self._starts = runs, [0]
        parts, before = [], TextRun("")
        self.edges = {0}
        for _, run in runs:
            if not _carries_on(before, run):
                self.edges.add(self._starts[-1])
            parts.append(compact(run.text))
            self._starts.append(self._starts[-1] + len(parts[-1]))
            before = run
        self.text = "".join(parts)
        self.edges.add(len(self.text))
        self.edges -= {at for plus in _WITHIN_HAND.finditer(self.text) for at in plus.span()}

    def page_at(self, offset: int) -> int | None:
        """Return the page that holds that offset, or None if there is no text."""
        return self._run_at(offset)[0] if self._runs else None

    def left_of(self, offset: int) -> int:
        """Return how far across its page the run with that offset starts, in whole points."""
        return round(self._run_at(offset)[1].x)

    def _run_at(self, offset: int) -> PagedRun:
        return self._runs[min(bisect_right(self._starts, offset), len(self._runs)) - 1]

    def find_all(self, words: str) -> Iterator[int]:
        """Yield the offset of all cells that have just those compact words."""
        start = 0
        while (start := self.text.find(words, start)) >= 0:
            if self.edges >= {start, start + len(words)}:
                yield start
            start += 1

    def between(self, start: int, stop: int) -> "Cells":
        """Return the cells from one edge to another."""
        first, last = (bisect_right(self._starts, at) - 1 for at in (start, stop))
        return Cells(self._runs[first:last])


def _carries_on(before: TextRun, run: TextRun) -> bool:
    """Return whether a run only changes font within a cell, as it does for a suit's symbol."""
    return run.baseline == before.baseline and (
        run.text[:1].isspace() or (run.text.startswith(_SUITS) and before.text[-1:].isdigit())
    )


def readings(figure: ShownNumber, text: str, edges: set[int] | None = None) -> Iterator[Reading]:
    """Yield each place in compact text that could be the figure's.

    With `edges`, it must start and end at one.
    """
    for pattern in map(_compiled, figure.patterns):
        for start, match in _matches(pattern, figure.after, text):
            if edges is not None and start not in edges:
                continue
            ends = [match.end()]
            if pattern.pattern.endswith(HAND):  # the next cell may start with cards too
                ends = [at + 1 for at in range(match.start(), match.end()) if text[at] in _SUITS]
            kept = (end for end in ends if edges is None or end in edges)
            whole = (
                match if end == match.end() else pattern.fullmatch(text, match.start(), end)
                for end in kept
            )
            if values := [figure.read(one) for one in whole if one]:
                yield Reading(start, values, text[start : match.start(1 if match.lastindex else 0)])


def _matches(
    pattern: re.Pattern[str], after: str, text: str
) -> Iterator[tuple[int, re.Match[str]]]:
    """Yield every match, even those that overlap, each with where the words `after` start."""
    at = -1
    if after:
        while (at := text.find(after, at + 1)) >= 0:
            if match := pattern.match(text, at + len(after)):
                yield at, match
    else:
        while match := pattern.search(text, at + 1):
            at = match.start()
            yield at, match


def unauthored(figure: ShownNumber, text: str, authored: Iterable[str]) -> Counter[str]:
    """Count the values that compact text shows for a figure, less those that the author typed.

    A story may quote a cost or a ladder, rightly or wrongly, and that is not the piece's own.
    """
    shown = Counter(value for one in readings(figure, text) for value in one.values)
    typed = readings(figure, "|".join(map(compact, authored)))
    shown.subtract(value for one in typed for value in one.values)
    return shown
