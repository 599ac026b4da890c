"""Finding an author's words in print, whatever the typesetter did to their case and their lines."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate

_IDEOGRAPHS = "\u2e80-\ud7af\uf900-\ufaff\U00020000-\U0003ffff"
_WORD = re.compile(f"[^\\W_{_IDEOGRAPHS}]+|(?=\\w)[{_IDEOGRAPHS}]")
_MID_WORD = re.compile(f"[^\\W_{_IDEOGRAPHS}]{{2}}")
_PLAIN = {"‘": "'", "’": "'", "“": '"', "”": '"', "\u200b": "", "\u00ad": ""}
_OPENINGS = (40, 12, 1)  # how much of a passage may come before a break, likeliest first


def folded(text: str) -> str:
    text = text.upper().casefold()  # capitals first: ı and ß do not come back from them
    for typeset, plain in _PLAIN.items():
        text = text.replace(typeset, plain)
    return text


def squashed(text: str) -> str:
    return "".join(folded(text).split())


def words_of(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(folded(text)))


class Printed:
    """Blocks of type in the order that they were drawn.

    A paragraph is one block, or several where a page, column or card ends. Footers, headings and
    the rest of a table's row may stand between its parts.
    """

    def __init__(self, blocks: Iterable[str]) -> None:
        self._spaced = list(blocks)
        self._blocks = [squashed(block) for block in self._spaced]
        self._whole = set(self._blocks)
        self._last_found = 0

    @cached_property
    def _joined(self) -> str:
        return "\n".join(self._blocks)

    @cached_property
    def _starts(self) -> list[int]:
        return list(accumulate((len(block) + 1 for block in self._blocks), initial=0))

    def holds(self, passage: str, times: int = 1) -> bool:
        wanted = squashed(passage)
        if not wanted or (times == 1 and wanted in self._whole):
            return True
        found = set()
        for length in (len(wanted), *(n for n in _OPENINGS if n < len(wanted))):
            for at in self._places(wanted[:length]):
                if at not in found and self._runs_from(at, wanted):
                    found.add(at)
                    if len(found) == times:
                        self._last_found = at
                        return True
        return False

    def _places(self, part: str) -> Iterator[int]:
        """From the last find onwards, since a long binder is searched in much its own order."""
        turn = self._last_found
        for start, stop in ((turn, None), (0, turn + len(part) - 1)):
            at = self._joined.find(part, start, stop)
            while at >= 0:
                yield at
                at = self._joined.find(part, at + 1, stop)

    def _runs_from(self, at: int, wanted: str) -> bool:
        index = bisect_right(self._starts, at) - 1
        offset = at - self._starts[index]
        head = self._blocks[index][offset : offset + len(wanted)]
        if not wanted.startswith(head) or not self._is_edge(index, offset):
            return False
        if head == wanted:
            return self._is_edge(index, offset + len(head))
        # A page number may look like the next word, so every way of going on is kept open.
        reached = {len(head)}
        for later in range(index + 1, len(self._blocks)):
            block = self._blocks[later]
            for done in [done for done in reached if block[:1] == wanted[done]]:
                if block.startswith(wanted[done:]) and self._is_edge(later, len(wanted) - done):
                    return True
                if wanted.startswith(block, done):
                    reached.add(done + len(block))
        return False

    def _is_edge(self, index: int, offset: int) -> bool:
        """Of a word: a key is not to be found in a monkey."""
        if not offset or not _MID_WORD.match(self._blocks[index], offset - 1):
            return True
        return offset in accumulate(map(len, folded(self._spaced[index]).split()))
