"""Finds words in every field of every entry, whatever their case, accents and apostrophes."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from printgen.editing.contents import Contents, Entry
from printgen.editing.values import texts_in

_AROUND = 50  # letters quoted on each side
_PLAIN = {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "’": "'", "‘": "'", "“": '"', "”": '"'}


class Found(NamedTuple):
    entry: Entry
    field: str
    quote: tuple[str, str, str]  # before the match, the match, and after it


class _Folding(dict[int, str]):
    """One letter for each, so that a match is at the same place in the text as typed."""

    def __missing__(self, code: int) -> str:
        base = unicodedata.normalize("NFD", chr(code))
        letter = (base[0] if base[0].isascii() else chr(code)).lower()[0]
        return self.setdefault(code, _PLAIN.get(letter, letter))


_FOLDING = _Folding()


def folded(text: str) -> str:
    """In small letters, with no accents."""
    return unicodedata.normalize("NFC", text).translate(_FOLDING)


def search(contents: Contents, query: str) -> list[Found]:
    """Each field that has all the words. Names come first, and whole words before parts."""
    words = folded(query[:200]).split()
    found = (
        [one for entry in contents.entries.values() for one in _in(entry, words)] if words else []
    )

    def rank(one: Found) -> tuple[bool, bool, bool]:
        before, _, after = one.quote
        return (
            one.field != one.entry.form.entry.name_field,
            before[-1:].isalnum(),
            after[:1].isalnum(),
        )

    return sorted(found, key=rank)


def _in(entry: Entry, words: list[str]) -> Iterator[Found]:
    for name, value in (entry.values | entry.unknown).items():
        text = " · ".join(texts_in(value))
        plain = text.lower() if text.isascii() else text.translate(_FOLDING)
        if all(word in plain for word in words):
            phrase = re.search(r"\W+".join(map(re.escape, words)), plain)
            start = phrase.start() if phrase else plain.index(words[0])
            end = phrase.end() if phrase else start + len(words[0])
            before = "…" * (start > _AROUND) + text[max(0, start - _AROUND) : start]
            after = text[end : end + _AROUND] + "…" * (end + _AROUND < len(text))
            yield Found(entry, name, (before, text[start:end], after))
