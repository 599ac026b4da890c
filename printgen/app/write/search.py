"""Finds words in every field of every entry, whatever their case, accents and apostrophes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.values import texts_in
from printgen.text.spelling import unaccented

_AROUND = 50  # letters quoted on each side


class SearchHit(NamedTuple):
    entry: StoredEntry
    field: str
    quote: tuple[str, str, str]  # before the match, the match, and after it


def search(contents: EventContents, query: str) -> list[SearchHit]:
    """Return a hit for each field that has all the words of `query`.

    Hits in names come first, and whole words before parts of words.
    """
    words = unaccented(query[:200]).split()
    found = (
        [one for entry in contents.entries.values() for one in _hits_in(entry, words)]
        if words
        else []
    )

    def rank(one: SearchHit) -> tuple[bool, bool, bool]:
        before, _, after = one.quote
        return (
            one.field != one.entry.form.entry.name_field,
            before[-1:].isalnum(),
            after[:1].isalnum(),
        )

    return sorted(found, key=rank)


def _hits_in(entry: StoredEntry, words: list[str]) -> Iterator[SearchHit]:
    """Yield a hit for each of an entry's fields that has all the words, quoting the match."""
    for name, value in (entry.values | entry.unknown).items():
        text = " · ".join(texts_in(value))
        plain = text.lower() if text.isascii() else unaccented(text)
        if all(word in plain for word in words):
            phrase = re.search(r"\W+".join(map(re.escape, words)), plain)
            start = phrase.start() if phrase else plain.index(words[0])
            end = phrase.end() if phrase else start + len(words[0])
            before = "…" * (start > _AROUND) + text[max(0, start - _AROUND) : start]
            after = text[end : end + _AROUND] + "…" * (end + _AROUND < len(text))
            yield SearchHit(entry, name, (before, text[start:end], after))
