"""Shapes words with HarfBuzz: kerning, ligatures, joined letters and placed accents."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import count, groupby
from typing import Any, NamedTuple
from unicodedata import combining

import uharfbuzz

INTRICATE = "\u00ff"  # the operand of a word that one TJ cannot show
SYNTAX = "()+-0123456789\n "  # all else in an operand is a glyph's private character
_DRAWN_AS = str.maketrans("\u00ad", "-")
_NO_LIGATURES = dict.fromkeys(("liga", "clig"), False)
_LONGEST_STEP = 120  # pypdf takes a longer one, in either direction, for a space
WIDEST_GAP = 95  # and Poppler takes a wider gap for one
_ACCENT_GAP = 0.04
_MOST_WORDS, _MOST_LINES = 100_000, 4096
_Found = tuple[int, str, int, Any]


class Glyph(NamedTuple):
    """One glyph of a shaped word, with its offsets in thousandths of an em."""

    code: str  # the face's private character for this glyph and the text that it stands for
    step: int  # how far the pen goes back before it is drawn
    rise: int


_shared_glyph = lru_cache(maxsize=8192)(Glyph)  # the same few recur in every word


class ShapedWord(NamedTuple):
    """A word's glyphs and the widths of its characters."""

    advances: tuple[float, ...]  # of each character, in ems
    glyphs: tuple[Glyph, ...]  # from left to right
    last_step: int
    intricate: bool  # a PDF reader could not tell its text from its glyphs and their places


class WordShaper(dict[str, str]):
    """Shapes words in one face, each once.

    As a dict, it maps a word to the inside of its operand for TJ, the PDF operator that shows text.
    """

    source: tuple[object, ...]  # a function and its arguments, by which another process gets one

    def __init__(
        self,
        font: Any,
        code_for: Callable[[int, str], str],
        tracking: float,
        language: str,
        right_to_left: bool,
    ) -> None:
        self._font, self._code_for, self._language = font, code_for, language
        self._tracking, self.right_to_left = tracking, right_to_left
        self._em = font.face.upem
        self._words: dict[str, ShapedWord] = {}
        self.operand = lru_cache(_MOST_LINES)(self._operand)  # most are in more than one file

    def __reduce__(self) -> tuple[object, ...]:
        return self.source

    def __missing__(self, word: str) -> str:
        _, glyphs, last_step, intricate = self.shape(word)
        codes = [steps(step) + code if step else code for code, step, _ in glyphs]
        operand = self[word] = INTRICATE if intricate else "".join(codes) + steps(last_step)
        return operand

    def _operand(self, text: str) -> str:
        return " ".join(map(self.__getitem__, text.split(" ")))

    def advances(self, word: str) -> Sequence[float]:
        return self.shape(word).advances

    def shape(self, word: str) -> ShapedWord:
        """Return a word's glyphs and widths, from the cache if it has been shaped before."""
        if shaped := self._words.get(word):
            return shaped
        if len(self._words) > _MOST_WORDS:
            self._words.clear()
            self.clear()
        shaped = self._words[word] = self._shaped(word.replace("\u00a0", " "))
        return shaped

    def _shaped(self, word: str) -> ShapedWord:
        """Shape a word, and turn HarfBuzz's positions into steps of a PDF's pen."""
        em, tracking = self._em, self._tracking
        advances, glyphs, intricate = [0.0] * len(word), list[Glyph](), False
        letter: tuple[int, int] | None = None
        ahead = 0.0  # how far a PDF's pen is past HarfBuzz's
        for start, text, glyph, place in self._glyphs(word):
            x, y = place.x_offset, place.y_offset
            if place.x_advance:
                letter = glyph, place.x_advance
            elif letter and not (x or y) and "\u0300" <= text <= "\u036f":
                x, y = self._accent_place(glyph, *letter)
            advance, offset = place.x_advance / em, x / em
            if advance:
                advance += tracking
            elif glyphs:  # an accent stays over its letter, however widely letters are spaced
                offset -= tracking
            step, rise = round((ahead - offset) * 1000), round(y * 1000 / em)
            glyphs.append(_shared_glyph(self._code_for(glyph, text), step, rise))
            ahead = offset + self._font.get_glyph_h_advance(glyph) / em + tracking - advance
            advances[start] += advance
            # PDFium misplaces a right-to-left word that has ActualText, so few are given it.
            is_astray = not self.right_to_left and (rise or not advance or -step > WIDEST_GAP)
            if is_astray or not text or (not text.isascii() and any(map(combining, text))):
                intricate = True
        return ShapedWord(tuple(advances), tuple(glyphs), round(ahead * 1000), intricate)

    def _accent_place(self, accent: int, letter: int, advance: int) -> tuple[float, float]:
        """Return the offset that centres an accent on its letter and keeps it clear.

        This is for an accent to which the font gives no position.
        """
        own, under = map(self._font.get_glyph_extents, (accent, letter))
        x = under.x_bearing + under.width / 2 - advance - own.x_bearing - own.width / 2
        foot = own.y_bearing + own.height
        return x, max(under.y_bearing + _ACCENT_GAP * self._em - foot, 0) if foot > 0 else 0

    def _glyphs(self, word: str) -> Iterator[_Found]:
        """Run HarfBuzz on a word, and return its glyphs from left to right.

        Each item is the start of the glyph's cluster in the word, its share of the text, its id and
        its position.
        """
        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints(list(map(ord, word.translate(_DRAWN_AS))))
        buffer.direction = "rtl" if self.right_to_left else "ltr"
        buffer.language = self._language
        buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer, _NO_LIGATURES if self._tracking else None)
        infos, places = buffer.glyph_infos, iter(buffer.glyph_positions or ())
        if len(infos) == len(word) and [info.cluster for info in infos] == [*range(len(word))]:
            return zip(count(), word, [info.codepoint for info in infos], places, strict=False)
        return self._share_out_text(word, infos, places)

    def _share_out_text(self, word: str, infos: Any, places: Iterator[Any]) -> Iterator[_Found]:
        """Yield a word's glyphs, when they do not match its characters one for one.

        Each glyph of a cluster takes one character of its text, and the last takes what is left.
        """
        starts = sorted({info.cluster for info in infos})
        stops = dict(zip(starts, [*starts[1:], len(word)], strict=False))
        for start, group in groupby(infos, lambda info: info.cluster):
            # The letters are dealt out in order, so that a vowel that is drawn before its
            # consonant is still read after it. Readers turn right-to-left text round themselves.
            text = word[start : stops[start]][:: -1 if self.right_to_left else 1]
            *others, last = group
            for index, info in enumerate(others):
                yield start, text[index : index + 1], info.codepoint, next(places)
            yield start, text[len(others) :], last.codepoint, next(places)


@lru_cache(maxsize=1024)
def steps(length: int) -> str:
    """Return the part of a TJ operand that moves the pen back by `length` thousandths of an em.

    It closes one string and opens the next. A long move is made in several short ones, so that it
    is not copied out as a space.
    """
    if not length:
        return ""
    whole, rest = divmod(abs(length), _LONGEST_STEP)
    sign = "-" if length < 0 else "+"
    lengths = "\n".join(f"{sign}{part}" for part in [*[_LONGEST_STEP] * whole, rest] if part)
    return f"){lengths.removeprefix('+')}("
