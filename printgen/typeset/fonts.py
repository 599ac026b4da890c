"""Chooses a font for every character, so that none is ever dropped."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import groupby
from operator import itemgetter, mul
from pathlib import Path
from typing import NamedTuple

from printgen.drawing.marks import Colour, Face, Run, SizedFont
from printgen.text.writing_systems import (
    COMPLEX,
    DIRECTION_MARKS,
    EMOJI,
    HAS_COMPLEX,
    JOINERS,
    NOT_DRAWN,
)
from printgen.theme.styles import Cut, Theme

# Breaks and marks that take no ink. A no-break space is drawn as a space.
INVISIBLE = f"\n\u200b\u00ad{DIRECTION_MARKS}"
DROP_INVISIBLE = str.maketrans("", "", INVISIBLE)
NO_BREAK_SPACE, SOFT_HYPHEN = "\u00a0", "\u00ad"
_MOST_WORDS = 100_000
_RED_SUITS = re.compile("([♥♦]+)")
_ACCENTS = f"\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\u3099\u309a{JOINERS}"
_LETTERS = re.compile(f"(?s){EMOJI}|.[{_ACCENTS}]*")
_UNITS = re.compile(
    rf"(?s)([{JOINERS}]?[{COMPLEX}][{COMPLEX}{_ACCENTS}\u200b]* *)"
    rf"|({EMOJI}|(?:(?![{COMPLEX}])[^\W\d_][{_ACCENTS}]*)+|.[{_ACCENTS}]*)"
)
_LONGEST_NAME = 60


class ResolvedStyle(NamedTuple):
    """A text style after the theme, large print and any shrinking have been applied."""

    family: str
    size: float
    colour: Colour
    suit_colour: Colour
    bold: bool = False
    italic: bool = False
    tracking: float = 0.0
    sans_first: bool = False  # large print falls back to a sans serif


class Advances(dict[str, tuple[float, ...]]):
    """Maps each word to the widths, in points in one font, of its characters and a space after."""

    def __init__(self, font: SizedFont) -> None:
        self._font = font
        self._points = cache(partial(mul, font.size))  # so that equal widths are one object
        self._space = font.shaper.advances(" ")[0] * font.size

    def __missing__(self, word: str) -> tuple[float, ...]:
        if len(self) > _MOST_WORDS:
            self.clear()
        widths = []
        if word.isprintable():
            own = map(self._points, self._font.shaper.advances(word))
            return self.setdefault(word, (*own, self._space))
        for part in word.split("\n"):
            drawn = part if part.isprintable() else part.translate(DROP_INVISIBLE)
            ems: Iterable[float] = self._font.shaper.advances(drawn)
            if drawn != part:
                given = iter(ems)
                ems = [0 if character in INVISIBLE else next(given) for character in part]
            widths += [*map(self._points, ems), 0.0]
        found = self[word] = (*widths[:-1], self._space)
        return found


class FontSet:
    """The theme's fonts, each opened when first needed.

    `missing` gathers the characters that were asked for and that no font has.
    """

    def __init__(
        self, theme: Theme, load_face: Callable[[Path, bool], Face], language: str
    ) -> None:
        self._theme, self.language = theme, language
        self._load_face = load_face
        self._faces: dict[Cut, tuple[Face, frozenset[str]]] = {}
        self._without_red_suits: dict[Cut, frozenset[str]] = {}
        self._chains: dict[tuple[ResolvedStyle, bool], tuple[Cut, ...]] = {}
        self._fonts: dict[tuple[Face, float, Colour, float, bool], SizedFont] = {}
        self._first_choices: dict[ResolvedStyle, tuple[SizedFont, frozenset[str]]] = {}
        self.advances: dict[SizedFont, Advances] = {}
        self.missing: set[str] = set()

    def __reduce__(self) -> tuple[object, ...]:
        return FontSet, (self._theme, self._load_face, self.language)

    def covers(self, character: str) -> bool:
        """Return whether any of the theme's fonts has this character."""
        return any(character in self._face(cut)[1] for cut in self._every_font())

    def runs(self, text: str, resolved: ResolvedStyle) -> list[Run]:
        """Split text into runs, each in a font that has its characters."""
        if resolved not in self._first_choices:
            face = self._face(self._chain(resolved)[0])[0]
            font = self._sized(face, resolved.size, resolved.colour, resolved.tracking, False)
            self._first_choices[resolved] = font, self._in_one_colour(self._chain(resolved)[0])
        font, plain = self._first_choices[resolved]
        if plain.issuperset(text) and (text.isascii() or not HAS_COMPLEX(text)):
            return [(text, font)]
        return list(self._mixed_runs(text, resolved))

    def leftward(self, font: SizedFont) -> SizedFont:
        """Return the same font for right-to-left text, with no letter spacing."""
        return self._sized(font.face, font.size, font.colour, 0, True)

    def _mixed_runs(self, text: str, resolved: ResolvedStyle) -> Iterator[Run]:
        chain = self._chain(resolved)
        letters = set(filter(str.isalpha, text))
        # A name reads better all in the second font than with one word borrowed from it.
        if len(text) <= _LONGEST_NAME and not letters <= self._face(chain[0])[1]:
            is_whole = letters <= self._face(chain[1])[1] and not HAS_COMPLEX(text)
            chain = (chain[1], *chain) if is_whole else chain
        for index, part in enumerate(_RED_SUITS.split(text)):
            colour = resolved.suit_colour if index % 2 else resolved.colour
            units = self._units(part, chain, resolved)
            for (cut, is_complex), group in groupby(units, itemgetter(1, 2)):
                tracking = 0 if is_complex else resolved.tracking  # it would part joined letters
                font = self._sized(self._face(cut)[0], resolved.size, colour, tracking, False)
                yield "".join(map(itemgetter(0), group)), font

    def _units(
        self, text: str, chain: tuple[Cut, ...], resolved: ResolvedStyle
    ) -> Iterator[tuple[str, Cut, bool]]:
        """Yield each word of the text with its font, and whether its script is complex.

        If no suitable font has the whole word, each letter is yielded with its accents instead.
        """
        first = self._face(chain[0])[1]
        for complex_word, word in _UNITS.findall(text):
            if word and first.issuperset(word):
                yield word, chain[0], False
                continue
            files = self._chain(resolved, True) if complex_word else chain
            word = word or complex_word
            if whole := self._first_with(word, files if complex_word else files[:3]):
                yield word, whole, bool(complex_word)
                continue
            for letter in _LETTERS.findall(word):
                for part in [letter] if self._first_with(letter, files) else letter:
                    if not (cut := self._first_with(part, files)):
                        self.missing.add(part)
                    yield part, cut or chain[0], bool(complex_word)

    def _first_with(self, text: str, files: Iterable[Cut]) -> Cut | None:
        return next((cut for cut in files if self._face(cut)[1].issuperset(text)), None)

    def _chain(self, resolved: ResolvedStyle, is_complex: bool = False) -> tuple[Cut, ...]:
        """Return the font files to try in turn for a style.

        The bundled fonts have only a plain Arabic and Hebrew, so for complex scripts an event's own
        fallbacks come ahead of `symbols`.
        """
        key = resolved, is_complex
        if key not in self._chains:
            families = self._theme.families
            bold = resolved.bold or resolved.family == "display"
            names = ["symbols", "serif"] if resolved.sans_first else ["serif", "symbols"]
            backups, own = [families[name] for name in names], list(self._theme.fallback)
            if is_complex:
                backups = [families["serif"], *own, families["symbols"]]
            self._chains[key] = (
                families[resolved.family].cut(resolved.bold, resolved.italic),
                *(family.cut(bold, resolved.italic) for family in (*backups, *own)),
                *self._every_font(),
            )
        return self._chains[key]

    def _every_font(self) -> Iterator[Cut]:
        for family in (*self._theme.families.values(), *self._theme.fallback):
            yield family.cut(False, False)

    def _face(self, cut: Cut) -> tuple[Face, frozenset[str]]:
        if cut not in self._faces:
            face = self._load_face(*cut)
            is_emoji = cut[0] == self._theme.families["emoji"].regular
            # Other fonts draw the frame of a key beside its digit.
            characters = face.characters if is_emoji else face.characters - {"\u20e3"}
            self._faces[cut] = face, characters | NOT_DRAWN
        return self._faces[cut]

    def _in_one_colour(self, cut: Cut) -> frozenset[str]:
        """Return a font's characters without the red suits, which need a run of their own."""
        if cut not in self._without_red_suits:
            self._without_red_suits[cut] = self._face(cut)[1] - set("♥♦")
        return self._without_red_suits[cut]

    def _sized(
        self, face: Face, size: float, colour: Colour, tracking: float, right_to_left: bool
    ) -> SizedFont:
        key = face, size, colour, tracking, right_to_left
        if key not in self._fonts:
            shaper = face.shaper(tracking / size, self.language, right_to_left)
            font = SizedFont(face, shaper, size, colour, tracking)
            self._fonts[key], self.advances[font] = font, Advances(font)
        return self._fonts[key]
