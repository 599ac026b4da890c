"""Breaks a paragraph into ragged lines."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator

from printgen.typeset.blocks import TOLERANCE
from printgen.typeset.fonts import SOFT_HYPHEN
from printgen.typeset.hyphenation import Hyphenator
from printgen.typeset.shaped_text import Break, ShapedText

WORD = re.compile("[^ \n\u200b]+")
# Chinese and Japanese may break between any two characters, save beside their punctuation.
_IDEOGRAPH = "[\u2e80-\ud7af\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"
_LETTER = r"[^\W\d_]"
_BREAK = re.compile(
    r"(?<!«)(?= (?![–—] |[:;!?»]+(?:\s|$)))|(?<=\u200b)"  # a dash or a stop starts no line
    rf"|(?<=[\w.,!?”’]—)(?=[\w“‘])|(?<={_LETTER}–)(?={_LETTER})"
    f"|(?<![「『（〈《])(?:(?<={_IDEOGRAPH})|(?={_IDEOGRAPH}))"
    "(?=[^、。，．：；！？」』）〉》ー,.:;!?)])"
)
_COMPOUND = re.compile(rf"[(“‘]?{_LETTER}+(?:-{_LETTER}+)+(?:’s)?[.,;:!?…)”’]*")
_JOINT = re.compile(rf"(?<={_LETTER}{{3}})-(?={_LETTER}{{3}})")
_LAST_SEPARATOR = re.compile(".+[-/–— ]")
_LONGEST_WORD = 80  # characters; nothing longer is searched for places to part it
# In ems: the gap that a line may end with before a word is parted to fill it, as a share of the
# line and at the least; and the shortest word that may be a last line by itself.
_GAP_SHARE, _LEAST_GAP = 0.085, 2.5
_SCRAP = 3.5
_MOST_HYPHENS = 2  # on lines that follow each other
_MOST_BALANCED = 4  # lines


class LineBreaker:
    """Breaks a paragraph into lines, filling each in turn.

    Without a `hyphenator`, only words too long for a line are parted. A short `balanced` paragraph
    has its lines evened. On ragged lines, weighing the whole paragraph at once would even them by
    only a few per cent.
    """

    def __init__(self, shaped: ShapedText, hyphenator: Hyphenator | None, balanced: bool) -> None:
        self._shaped, self._hyphenator, self._balanced = shaped, hyphenator, balanced
        self._text, self._edges = shaped.text, shaped.edges

    def lines(self, start: int, width: float) -> list[Break]:
        """Break the text from offset `start` into lines that fit `width`."""
        text, whole = self._text, self._edges[-1]
        if not start and whole <= width and "\n" not in text and not text.endswith(" "):
            return [Break(0, len(text), whole)]
        lines = self._filled(start, width + TOLERANCE)
        if len(lines) < 2:
            return lines
        if self._balanced and len(lines) <= _MOST_BALANCED:
            return self._evened(lines, width)
        return self._without_scrap(lines, width + TOLERANCE)

    def _filled(self, start: int, width: float) -> list[Break]:
        text, edges, lines, hyphens = self._text, self._edges, [], 0
        while start < len(text):
            limit = max(bisect_right(edges, edges[start] + width) - 1, start + 1)
            line, following = self._line(start, limit, width, hyphens < _MOST_HYPHENS)
            # A word that is cut is shaped afresh and may come out wider, so back off until it fits.
            while line.width > width and (limit := min(limit, line.stop) - 1) > start:
                line, following = self._line(start, limit, width, False)
            hyphens = hyphens + 1 if line.hyphen else 0
            lines.append(line)
            start = following
        return lines

    def _line(self, start: int, limit: int, width: float, may_part: bool) -> tuple[Break, int]:
        """Return the line that ends by offset `limit`, and the offset at which the next starts."""
        text = self._text
        if (stop := text.find("\n", start, limit + 1)) >= 0:
            return self._ending(start, stop), stop + 1
        if limit >= len(text):
            return self._ending(start, len(text)), len(text)
        stop = self._last_break(start, limit)
        gap = width - self._edges[stop] + self._edges[start]
        needs_filling = gap > _GAP_SHARE * width and gap > _LEAST_GAP * self._shaped.size
        if stop == start or (may_part and needs_filling and self._hyphenator):
            for at, hyphen in self._partings(start, stop, limit):
                if (wide := self._shaped.width(start, at, hyphen)) <= width:
                    return Break(start, at, wide, hyphen), at
        stop = following = stop if stop > start else self._forced_break(start, limit)
        while text[following : following + 1] == " ":
            following += 1
        return self._ending(start, stop), following

    def _ending(self, start: int, stop: int) -> Break:
        while stop > start and self._text[stop - 1] == " ":
            stop -= 1
        return Break(start, stop, self._shaped.width(start, stop))

    def _last_break(self, start: int, limit: int) -> int:
        """Return the last place between words up to `limit`, or `start` if there is none."""
        text = self._text
        space = text.rfind(" ", start + 1, limit + 1)
        if space > 0 and text[space - 1 : limit + 1].isascii() and _BREAK.match(text, space):
            return space
        return next((at for at in range(limit, start, -1) if _BREAK.match(text, at)), start)

    def _partings(self, start: int, stop: int, limit: int) -> Iterator[tuple[int, bool]]:
        """Yield where the word after `stop` may part, last first, and if that needs a hyphen."""
        text = self._text
        found = WORD.search(text, stop, stop + _LONGEST_WORD)
        if not found:
            return
        word, first, places, hyphen = found[0], found.start(), [], True
        if SOFT_HYPHEN in word:
            places = [n + 1 for n, letter in enumerate(word[:-1]) if letter == SOFT_HYPHEN and n]
        elif _COMPOUND.fullmatch(word):
            joints = [joint.end() for joint in _JOINT.finditer(word)]
            places, hyphen = [at for at in joints if word[at].islower()], False
        elif self._hyphenator and self._may_hyphenate(first, found.end(), stop == start):
            places = list(self._hyphenator.places(word))
        yield from ((first + at, hyphen) for at in reversed(places) if first + at <= limit)

    def _may_hyphenate(self, first: int, end: int, fills_line: bool) -> bool:
        """Return whether the word from `first` to `end` may be hyphenated.

        The rest of a parted word may not. Nor may a paragraph's last word, or one that is stressed
        by itself, unless it is too long for the line.
        """
        text = self._text
        if text[first - 1 : first] not in " \n—":
            return False
        is_last = text[end : end + 1] in "\n"
        return fills_line or (not is_last and " " in self._shaped.run_at(first)[0])

    def _forced_break(self, start: int, limit: int) -> int:
        """Return where to cut a word that is wider than the line.

        That is after a hyphen or slash if there is one, and otherwise between whole letters.
        """
        text = self._text
        if found := _LAST_SEPARATOR.match(text, start, limit):
            return found.end()
        places = (at for at in range(limit, start, -1) if _starts_a_letter(text, at))
        return next(places, limit)

    def _evened(self, lines: list[Break], width: float) -> list[Break]:
        """Break the text into the same number of lines, as narrow as a binary search finds."""
        longest = self._shaped.widest(WORD) if " " in self._text else self._shaped.size
        low, high = max(longest, sum(line.width for line in lines) / len(lines)), width
        while high - low > 2:
            middle = (low + high) / 2
            tried = self._filled(lines[0].start, middle)
            if len(tried) == len(lines):
                lines, high = tried, middle
            else:
                low = middle
        return lines

    def _without_scrap(self, lines: list[Break], width: float) -> list[Break]:
        """Bring a word down to a last line that is one short word, or only the end of one."""
        *_, above, last = lines
        text, least = self._text, min(_SCRAP * self._shaped.size, width / 3)
        is_scrap = " " not in text[last.start : last.stop] and (above.hyphen or last.width < least)
        if not is_scrap or "\n" in text[above.stop : last.start]:
            return lines
        stop = self._last_break(above.start, above.stop - 1)
        higher = self._ending(above.start, stop)
        lower = self._ending(stop + (text[stop] == " "), last.stop)
        if lower.width > width or higher.width < width / 3:
            return lines
        return [*lines[:-2], higher, lower]


def _starts_a_letter(text: str, at: int) -> bool:
    """Return whether a new letter starts at this offset.

    An accent or a vowel sign starts none, nor does a consonant that a virama joins to the last.
    """
    is_mark = unicodedata.category(text[at]) in ("Mn", "Mc", "Me", "Cf")
    return not is_mark and unicodedata.combining(text[at - 1]) != 9  # a virama's class
