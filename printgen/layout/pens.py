"""Choosing a font for every character, so that none is ever dropped."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from printgen.look.theme import Theme
from printgen.marks import Colour, Face, Pen, Run

# Breaks and joins that take no ink. A no-break space is drawn as a space.
INVISIBLE = "\n\u200b\u00ad"
NO_BREAK_SPACE = "\u00a0"
_RED_SUITS = re.compile("([♥♦]+)")
_LONGEST_NAME = 60


class Lettering(NamedTuple):
    """A style with everything settled: the theme, large print and any shrinking."""

    family: str
    size: float
    colour: Colour
    suit_colour: Colour
    bold: bool = False
    italic: bool = False
    tracking: float = 0.0
    sans_first: bool = False  # large print falls back to a sans serif


class Advances(dict[str, float]):
    """One pen's advance for each character, in points."""

    def __init__(self, pen: Pen) -> None:
        super().__init__(dict.fromkeys(INVISIBLE, 0.0))
        self._pen = pen

    def __missing__(self, character: str) -> float:
        pen = self._pen
        ems = pen.face.widths.get(" " if character == NO_BREAK_SPACE else character, 0.5)
        self[character] = advance = ems * pen.size + pen.tracking
        return advance


class FontCase:
    """The theme's fonts, each opened when first needed."""

    def __init__(self, theme: Theme, load_face: Callable[[Path], Face]) -> None:
        self._theme = theme
        self._load_face = load_face
        self._faces: dict[Path, tuple[Face, frozenset[str]]] = {}
        self._chains: dict[Lettering, tuple[Path, ...]] = {}
        self._pens: dict[tuple[Path, float, Colour, float], Pen] = {}
        self._first_choices: dict[Lettering, tuple[Pen, frozenset[str]]] = {}
        self.advances: dict[Pen, Advances] = {}
        self.missing: set[str] = set()

    def covers(self, character: str) -> bool:
        return any(character in self._face(path)[1] for path in self._every_file())

    def runs(self, text: str, lettering: Lettering) -> list[Run]:
        if lettering not in self._first_choices:
            path = self._chain(lettering)[0]
            plain = self._face(path)[1] - set("♥♦")
            self._first_choices[lettering] = self._pen(path, lettering, lettering.colour), plain
        pen, plain = self._first_choices[lettering]
        if plain.issuperset(text):
            return [(text, pen)]
        return list(self._mixed_runs(text, lettering))

    def _mixed_runs(self, text: str, lettering: Lettering) -> Iterator[Run]:
        chain = self._chain(lettering)
        letters = set(filter(str.isalpha, text))
        # A name reads better all in the second font than with one letter borrowed from it.
        if len(text) <= _LONGEST_NAME and not letters <= self._face(chain[0])[1]:
            chain = (chain[1], *chain) if letters <= self._face(chain[1])[1] else chain
        files = {character: self._file_for(character, chain) for character in set(text)}
        for index, part in enumerate(_RED_SUITS.split(text)):
            colour = lettering.suit_colour if index % 2 else lettering.colour
            for path, characters in groupby(part, files.__getitem__):
                yield "".join(characters), self._pen(path, lettering, colour)

    def _file_for(self, character: str, chain: tuple[Path, ...]) -> Path:
        for path in chain:
            if character in self._face(path)[1]:
                return path
        self.missing.add(character)
        return chain[0]

    def _chain(self, lettering: Lettering) -> tuple[Path, ...]:
        if lettering not in self._chains:
            families = self._theme.families
            bold = lettering.bold or lettering.family == "display"
            backups = ("symbols", "serif") if lettering.sans_first else ("serif", "symbols")
            files = [families[lettering.family].file(lettering.bold, lettering.italic)]
            files += [families[name].file(bold, lettering.italic) for name in backups]
            self._chains[lettering] = (*files, *self._theme.fallback, *self._every_file())
        return self._chains[lettering]

    def _every_file(self) -> Iterator[Path]:
        for family in self._theme.families.values():
            yield family.regular
        yield from self._theme.fallback

    def _face(self, path: Path) -> tuple[Face, frozenset[str]]:
        if path not in self._faces:
            face = self._load_face(path)
            self._faces[path] = face, frozenset(face.widths) | set(INVISIBLE + NO_BREAK_SPACE)
        return self._faces[path]

    def _pen(self, path: Path, lettering: Lettering, colour: Colour) -> Pen:
        key = path, lettering.size, colour, lettering.tracking
        if key not in self._pens:
            pen = Pen(self._face(path)[0], lettering.size, colour, lettering.tracking)
            self._pens[key], self.advances[pen] = pen, Advances(pen)
        return self._pens[key]
