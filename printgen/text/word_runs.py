"""Splits text into the words by which a secret is recognised, whatever its case or script."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from printgen.text.writing_systems import COMPLEX, HAS_COMPLEX, UNSPACED, with_word_breaks

RUN = 4  # this many words of a secret in a row are a leak, and so is the whole of a shorter one
REMEMBERED = 2**15  # texts: most lines are in a packet, a player's file and the binder
IDEOGRAPHS = "\u2e80-\ud7af\uf900-\ufaff\U00020000-\U0003ffff"
_WORD = re.compile(f"[^\\W_{IDEOGRAPHS}]+|(?=\\w)[{IDEOGRAPHS}]")
# Vowel signs are not `\w`, and Thai may end a line between any two words.
_COMPLEX_WORD = re.compile(f"(?:(?![،؛؟۔।॥])[{COMPLEX}])+|{_WORD.pattern}")
_BETWEEN_UNSPACED = re.compile(rf"(?<=[{UNSPACED}])\s+(?=[{UNSPACED}])")
_PLAIN = {"‘": "'", "’": "'", "“": '"', "”": '"'}
_UNSEEN = re.compile("[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2066-\u2069]")


@lru_cache(REMEMBERED)
def folded(text: str) -> str:
    """Return text without capitals, ligatures, curled quotes, unseen breaks or direction marks."""
    if text.isascii():
        return text.lower()
    text = text.upper().casefold()  # capitals first: ı and ß do not come back from them
    for typeset, plain in _PLAIN.items():
        text = text.replace(typeset, plain)
    return _UNSEEN.sub("", text)


def words_of(text: str) -> tuple[str, ...]:
    """Split text into folded words. Each ideograph counts as a word."""
    text = folded(text)
    if text.isascii() or not HAS_COMPLEX(text):
        return tuple(_WORD.findall(text))
    return tuple(_COMPLEX_WORD.findall(with_word_breaks(_BETWEEN_UNSPACED.sub("", text))))


def runs(words: Sequence[str], length: int = RUN) -> Iterator[tuple[str, ...]]:
    """Yield each stretch of `length` words in a row."""
    return zip(*(words[start:] for start in range(length)), strict=False)


def sentences(text: str) -> list[str]:
    """Split text into sentences. A line's end ends one too."""
    return re.split(r"(?<=[.!?])\s|\n", text)
