"""Compares words without regard to case or punctuation, and suggests a word for a misspelt one."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from printgen.text.writing_systems import DIRECTION_MARKS, JOINERS

_APOSTROPHES = re.compile(f"['’‘ʼ\u00ad\u200b{JOINERS}{DIRECTION_MARKS}]")
CLOSE = 0.72  # how alike two words must be for one to be a slip for the other
_LONGEST_GUESS = 80
_UNACCENTED = {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "’": "'", "‘": "'", "“": '"', "”": '"'}


@lru_cache(maxsize=4096)
def key_of(text: str) -> str:
    """Return text without its case, spacing and punctuation: `Open when` becomes `open_when`."""
    return "_".join(words_of(text.casefold()))


def words_of(text: str) -> list[str]:
    """Split text into words of letters and digits. Apostrophes are dropped, and case is kept."""
    text = _APOSTROPHES.sub("", text)
    if text.isascii():
        return re.findall("[A-Za-z0-9]+", text)
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()


def suggest(word: str, choices: Iterable[str], least: float = 0.6) -> str | None:
    """Return the choice that `word` is most likely a misspelling of, or None if none is close."""
    import difflib

    by_key = {key_of(choice): choice for choice in reversed(list(choices))}
    key = key_of(word[:_LONGEST_GUESS])
    close = difflib.get_close_matches(key, by_key, n=1, cutoff=CLOSE)
    # One slip is a large part of a short word, so ask less of those that start the same way.
    alike = [choice for choice in by_key if choice[:3] == key[:3]]
    close = close or difflib.get_close_matches(key, alike, n=1, cutoff=least)
    return by_key[close[0]] if key and close else None


def quoted(text: str) -> str:
    """Return a user's words in backticks, cut short enough for a message."""
    text = " ".join(text[:200].split())
    return f"`{text if len(text) <= 60 else text[:57] + '...'}`"


class _Folding(dict[int, str]):
    """A table for `str.translate` that takes the case and accent off each letter.

    It gives one letter for each, so that a match is at the same place in the text as typed.
    """

    def __missing__(self, code: int) -> str:
        base = unicodedata.normalize("NFD", chr(code))
        letter = (base[0] if base[0].isascii() else chr(code)).lower()[0]
        return self.setdefault(code, _UNACCENTED.get(letter, letter))


_FOLDING = _Folding()


def unaccented(text: str) -> str:
    """Return the text in small letters with no accents, one letter for each."""
    return unicodedata.normalize("NFC", text).translate(_FOLDING)
