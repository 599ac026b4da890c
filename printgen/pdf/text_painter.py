"""Writes lines of text as PDF operators, so that they copy out as they were typed."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from printgen.drawing.marks import Colour, Face, Line, SizedFont
from printgen.pdf.faces import ESCAPED
from printgen.pdf.shaping import INTRICATE, SYNTAX, WIDEST_GAP, ShapedWord, steps

_WORDS = re.compile("( *([^ ]+) *| +)")
BETWEEN_OPERANDS = "()"  # which no operand holds, since a glyph comes between any two steps
_PLAIN = frozenset(range(128)) - ESCAPED


class _Shown(NamedTuple):
    """A glyph as it is written in one PDF."""

    subset: int
    rise: int
    spacing: int
    operand: str


class _FileCodes(dict[int, str]):
    """Translates an operand's private characters into one PDF's codes.

    A glyph beyond the font's first subset, which holds nearly all text, becomes `INTRICATE`.
    """

    def __init__(self, face: Any, document: Any) -> None:
        self._face, self._document = face, document
        self._bytes = bytearray(INTRICATE * 256, "latin-1")  # the same table, ten times as fast
        self._bytes[ord("\n")] = ord(" ")
        for code in map(ord, SYNTAX.replace("\n", "")):
            self._bytes[code] = code
        self.update({code: chr(self._bytes[code]) for code in map(ord, SYNTAX + INTRICATE)})
        self.find(" ")

    def __missing__(self, code: int) -> str:
        subset, written = self.find(chr(code))
        if not subset and len(written) == 1 and code < len(self._bytes):
            self._bytes[code] = ord(written)
        self[code] = INTRICATE if subset else written
        return self[code]

    def translate(self, operand: str) -> str:
        """Return the operand in this PDF's codes. It is ASCII only if one TJ can show it."""
        quick = operand.encode("latin-1", "ignore").translate(self._bytes)
        if len(quick) == len(operand) and quick.isascii():
            return quick.decode()
        return operand.translate(self)

    def find(self, code: str) -> tuple[int, str]:
        """Embed a glyph, and return its subset and how it is written in a PDF string."""
        subset, place = self._face.embed(code, self._document)
        return subset, chr(place) if place in _PLAIN else f"\\{place:03o}"


class TextPainter:
    """Writes the text operators of one PDF, embedding glyphs as they are used."""

    def __init__(self, document: Any, write: Callable[[str], None]) -> None:
        self._document, self._write = document, write
        self._selectors: dict[tuple[SizedFont, int], str] = {}
        self._codes: dict[Face, _FileCodes] = {}
        self._selected: tuple[SizedFont, int] | None = None

    def paint(self, lines: Iterable[Line], x: float, top: float) -> None:
        write = self._write
        write("BT")
        self._selected = None
        for left, baseline, _, runs, _ in lines:
            write(f"1 0 0 1 {x + left:.2f} {top - baseline:.2f} Tm")
            for text, font in runs:
                if font.face not in self._codes:
                    self._codes[font.face] = _FileCodes(font.face, self._document)
                self._run(text, font)
        write("ET")

    def in_file_codes(self, face: Any, operands: str) -> list[str]:
        """Return a face's name in this PDF, and then each of the joined operands in its codes.

        The list is empty if they need glyphs beyond the face's first subset.
        """
        if face not in self._codes:
            self._codes[face] = _FileCodes(face, self._document)
        written = self._codes[face].translate(operands)
        if not written.isascii():
            return []
        return [face.getSubsetInternalName(0, self._document), *written.split(BETWEEN_OPERANDS)]

    def _run(self, text: str, font: SizedFont) -> None:
        shaper: Any = font.shaper
        if shaper.right_to_left:
            # PDF readers reverse these glyphs themselves, not always well. Alt is what is spoken.
            self._write(f"/Span<</Alt{pdf_string(text)}>>BDC")
            self._words(text[::-1], font, -1)
            self._write("EMC")
            return
        operand = self._codes[font.face].translate(shaper.operand(text))
        if operand.isascii():
            self._select(font, 0)
            self._write(f"[({operand})]TJ")
        else:
            self._words(text, font, 1)

    def _words(self, text: str, font: SizedFont, order: int) -> None:
        """Write text word by word, giving each intricate word an ActualText span.

        `text` is as it stands from left to right, which is how PDF readers want it spelt out.
        `order` is -1 if its words must be reversed again to be shaped.
        """
        shaper: Any = font.shaper
        space, plain = shaper.shape(" "), list[ShapedWord]()
        for spaced, word in _WORDS.findall(text):
            shaped = shaper.shape(word[::order])
            # PDFium loses a space that stands alone, so each goes with a word.
            before, _, after = spaced.partition(word or "\0")
            parts = [*[space] * len(before), shaped, *[space] * len(after)]
            if shaped.intricate:
                self._glyphs(plain, font)
                self._write(f"/Span<</ActualText{pdf_string(spaced)}>>BDC")
                self._glyphs(parts, font)
                self._write("EMC")
                plain = []
            else:
                plain += parts
        self._glyphs(plain, font)

    def _glyphs(self, words: Sequence[ShapedWord], font: SizedFont) -> None:
        """Write the glyphs of shaped words, which may span subsets and stand off the baseline."""
        find, carried = self._codes[font.face].find, 0
        found: list[_Shown] = []
        for word in words:
            for code, step, rise in word.glyphs:
                step, carried = step + carried, 0
                if found and -step > WIDEST_GAP:  # as letter spacing, it is not taken for a space
                    found[-1], step = found[-1]._replace(spacing=-step), 0
                subset, written = find(code)
                found.append(_Shown(subset, rise, 0, steps(step) + written))
            carried += word.last_step
        for (subset, rise, spacing), glyphs in groupby(found, itemgetter(0, 1, 2)):
            self._select(font, subset)
            shown = f"[({''.join(glyph.operand for glyph in glyphs)})]TJ"
            if rise or spacing:
                wider = font.tracking + spacing * font.size / 1000
                state = f"{rise * font.size / 1000:.2f} Ts {wider:.3f} Tc"
                shown = f"{state}{shown} 0 Ts {font.tracking:.2f} Tc"
            self._write(shown)
        if carried:
            self._write(f"[({steps(carried)})]TJ")

    def _select(self, font: SizedFont, subset: int) -> None:
        if (font, subset) == self._selected:
            return
        key = self._selected = font, subset
        if key not in self._selectors:
            face: Any = font.face
            name = face.getSubsetInternalName(subset, self._document)
            self._selectors[key] = f"{name} {font_state(font)}"
        self._write(self._selectors[key])


@lru_cache(maxsize=256)
def font_state(font: SizedFont) -> str:
    """Return the operators that select a font, from after the name of its face."""
    return f"{font.size:.2f} Tf {font.tracking:.2f} Tc {operands_of(font.colour)} rg"


def pdf_string(text: str) -> str:
    """Return text as a PDF string, in hexadecimal UTF-16."""
    return f"<feff{text.encode('utf-16-be').hex()}>"


@lru_cache(maxsize=256)
def operands_of(colour: Colour) -> str:
    """Return a colour as the operands of `rg` or `RG`."""
    return " ".join(f"{round(part, 3):g}" for part in colour)
