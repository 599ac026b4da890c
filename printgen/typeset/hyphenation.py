"""Finds where words may be hyphenated in the event's language."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

# Letters alone, so never a code, an address or a word that is quoted by itself.
_WORD = re.compile(r"[(¿¡]?([^\W\d_]{6,60})(?:[’']s)?[.,;:!?…)”’»]*(?:[—–].*)?")
_LETTERS = re.compile(r"[^\W\d_]+")
_FEWEST_LETTERS = 3  # on each side
_SHORTEST_NOUN = 11  # most names are shorter, whether or not the event lists them


def names_to_keep_whole(language: str, names: Iterable[str]) -> frozenset[str]:
    """Return the words of `names` that the hyphenator must be told not to part.

    Only German, which gives a capital to every noun, needs any. Elsewhere a capital marks a name.
    """
    return frozenset(_LETTERS.findall(" ".join(names)) if _capitalises_nouns(language) else ())


class Hyphenator:
    def __init__(self, language: str, names: frozenset[str]) -> None:
        self._language, self._names = language, names

    def places(self, token: str) -> Sequence[int]:
        """Return the offsets at which a hyphen may be added in some text between spaces."""
        found = _WORD.fullmatch(token)
        if not (found and self._is_common(found[1]) and (patterns := _patterns(self._language))):
            return ()
        # A place with `data` would change the word's spelling.
        return [found.start(1) + at for at in patterns.positions(found[1]) if not at.data]

    def _is_common(self, word: str) -> bool:
        """Return whether a word is an ordinary one, as against a name."""
        if word.istitle() and len(word) >= _SHORTEST_NOUN and _capitalises_nouns(self._language):
            return self._names.isdisjoint((word, word.removesuffix("s")))
        return word.islower()


def _capitalises_nouns(language: str) -> bool:
    return language.partition("-")[0].lower() == "de"


@cache
def _patterns(language: str) -> Any:
    import pyphen

    known = pyphen.language_fallback(language)
    return known and pyphen.Pyphen(lang=known, left=_FEWEST_LETTERS, right=_FEWEST_LETTERS)
