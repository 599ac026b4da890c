"""Finds restricted words in a text, and tells a leak from a coincidence."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from printgen.audit.audiences import ANYONE, Viewer, Viewers
from printgen.audit.text_matching import squashed
from printgen.model.authored import Authored
from printgen.text.word_runs import RUN, runs, words_of

_FEWEST_LETTERS, _FEWEST_DIGITS = 3, 4  # less could be a count or a page number
_PARTED = re.compile(r"\b(\w+)[-\u00ad] ?\n(?=(\w+))")

Words = tuple[str, ...]


class Passage(NamedTuple):
    """A paragraph, a cell or a name. Fixed wording has no source."""

    text: str
    readers: Viewers
    source: Authored | None = None


class Secrets:
    """An index of every restricted text, by the runs of words that would give it away."""

    def __init__(self, passages: Iterable[Passage], own_layouts: Iterable[str] = ()) -> None:
        self._sources: dict[Words, list[Passage]] = {}
        self._short_lengths: dict[str, set[int]] = defaultdict(set)  # by first word
        self._whole: dict[str, set[Viewer]] = defaultdict(set)
        self._phrases: dict[Words, set[Viewer]] = defaultdict(set)
        self._phrase_lengths: dict[Words, set[int]] = defaultdict(set)  # by first two words
        self._all_readers: dict[Words, Viewers] = {}  # of the runs that several texts have
        self._readers_in: dict[str, tuple[Viewers, ...]] = {}  # of the runs in each text searched
        worded = [(one, tuple(map(sys.intern, words_of(one.text)))) for one in passages]
        self._vocabulary = {word for _, words in worded for word in words}
        letters: dict[Viewer, list[str]] = defaultdict(list)
        for passage, words in worded:
            self._whole[squashed(passage.text)] |= passage.readers
            self._phrases[words] |= passage.readers
            self._phrase_lengths[words[:2]].add(len(words))
            for reader in passage.readers:
                letters[reader].append("".join(words))
            if _is_restricted(passage):
                self._index(passage, words)
        self._letters = {reader: " ".join(texts) for reader, texts in letters.items()}
        # Who may read each run of words by way of a text that is not filed under it.
        self._shared: dict[Words, list[Viewers]] = defaultdict(list)
        for passage, words in worded:
            for _, run in (self._short_runs if _is_restricted(passage) else self._runs)(words):
                self._shared[run].append(passage.readers)
        for layout in own_layouts:
            self._allow_wording(words_of(layout))

    def astray(self, text: str, readers: Viewers) -> Iterator[tuple[Passage, str]]:
        """Yield the passages that `text` gives away to those readers, each with the words given."""
        text = _PARTED.sub(self._rejoined, text) if "-" in text or "\u00ad" in text else text
        if not readers.isdisjoint(self._whole.get(squashed(text), ())):
            return
        if text not in self._readers_in:
            each = {self._readers_of(run) for _, run in self._runs(words_of(text))}
            self._readers_in[text] = tuple(each)
        if not any(map(readers.isdisjoint, self._readers_in[text])):
            return
        words = words_of(text)
        runs = self._runs(words)
        found = [(at, run) for at, run in runs if readers.isdisjoint(self._readers_of(run))]
        explained = self._explained(words, readers)
        found = [(at, run) for at, run in found if not all(explained[at : at + len(run)])]
        # A leaked sentence is not also a leak of every short secret that it happens to spell.
        long = {at + n for at, run in found if len(run) == RUN for n in range(RUN)}
        found = [(at, run) for at, run in found if len(run) == RUN or at not in long]
        # Of the passages that share a run, the one with most runs here is the one that leaked.
        votes: dict[int, int] = defaultdict(int)
        for _, run in found:
            for passage in self._sources[run]:
                votes[id(passage)] += 1
        blamed: dict[int, tuple[Passage, set[Words]]] = {}
        for at, run in found:
            if not self._is_parted_word(words, at, len(run), readers):
                passage = max(self._sources[run], key=lambda passage: votes[id(passage)])
                blamed.setdefault(id(passage), (passage, set()))[1].add(run)
        yield from ((passage, _stretch(passage.text, own)) for passage, own in blamed.values())

    def _readers_of(self, run: Words) -> Viewers:
        """Return who may read a run of words, by way of any text at all that has it."""
        sources = self._sources[run]
        if len(sources) == 1 and run not in self._shared:
            return sources[0].readers
        if run not in self._all_readers:
            each = (*(one.readers for one in sources), *self._shared.get(run, ()))
            self._all_readers[run] = frozenset().union(*each)
        return self._all_readers[run]

    def _rejoined(self, parted: re.Match[str]) -> str:
        """Drop a hyphen at a line's end if the two halves make a word of the event.

        Such a hyphen is the typesetter's.
        """
        is_word = self._vocabulary.issuperset(words_of(parted[1] + parted[2]))
        return parted[1] if is_word else parted[0]

    def _index(self, passage: Passage, words: Words) -> None:
        """File a restricted passage under each run of words that would give it away.

        A passage shorter than a run is filed whole, if it is distinctive enough.
        """
        if len(words) >= RUN:
            filed = [run for run in runs(words) if not all(map(_is_small_number, run))]
        else:
            filed = [words] if _is_distinctive(words) else []
            if filed:
                self._short_lengths[words[0]].add(len(words))
        alone = [passage]  # one list for all the runs that no other passage has, to save memory
        for run in filed:
            sources = self._sources.setdefault(run, alone)
            if len(sources) > 1:
                sources.append(passage)
            elif sources is not alone:
                self._sources[run] = [*sources, passage]

    def _runs(self, words: Words) -> Iterator[tuple[int, Words]]:
        """Yield each run of `words` that some restricted text has too, with where it starts."""
        sources = self._sources
        yield from [(at, run) for at, run in enumerate(runs(words)) if run in sources]
        yield from self._short_runs(words)

    def _short_runs(self, words: Words) -> Iterator[tuple[int, Words]]:
        """Yield each whole passage among `words` that is shorter than a run, with its start."""
        sources, short = self._sources, self._short_lengths
        for at in [at for at, word in enumerate(words) if word in short]:
            wholes = {words[at : at + length] for length in short[words[at]]}
            yield from ((at, run) for run in sorted(wholes) if run in sources)

    def _allow_wording(self, words: Words) -> None:
        """Treat a layout's own words as public, unless they are a secret typed out whole."""
        typed = f" {' '.join(words)} "
        for _, run in self._runs(words):
            whole = (words_of(passage.text) for passage in self._sources[run])
            if not any(len(secret) >= RUN and f" {' '.join(secret)} " in typed for secret in whole):
                self._shared[run].append(frozenset({ANYONE}))

    def _explained(self, words: Words, readers: Viewers) -> list[bool]:
        """Mark the words that are small numbers, or in a whole phrase that these readers may see.

        "For Abbie Thorne only" is made of three such phrases, and is no leak of a secret that says
        the same.
        """
        explained = [_is_small_number(word) for word in words]
        for start in range(len(words)):
            for length in (1, *self._phrase_lengths.get(words[start : start + 2], ())):
                stop = min(start + length, len(words))
                if not readers.isdisjoint(self._phrases.get(words[start:stop], ())):
                    explained[start:stop] = [True] * (stop - start)
        return explained

    def _is_parted_word(self, words: Words, at: int, length: int, readers: Viewers) -> bool:
        """Return whether a run, joined to the word before or after, is text these readers may see.

        A word too long for its line is cut in two, and a half may spell anything.
        """
        spans = (words[max(at - 1, 0) : at + length], words[at : at + length + 1])
        longer = ["".join(span) for span in spans if len(span) > length]
        return any(word in self._letters.get(one, "") for word in longer for one in readers)


def _stretch(text: str, leaked: set[Words]) -> str:
    """Return the part of a text, as typed, from the first of those runs of words to the last."""
    parts = text.split()
    placed = [(word, at) for at, part in enumerate(parts) for word in words_of(part)]
    words = tuple(word for word, _ in placed)
    starts = [at for at, run in enumerate(runs(words)) if run in leaked]
    if not starts:
        return text
    return " ".join(parts[placed[starts[0]][1] : placed[starts[-1] + RUN - 1][1] + 1])


def _is_restricted(passage: Passage) -> bool:
    return passage.source is not None and ANYONE not in passage.readers


def _is_small_number(word: str) -> bool:
    return word.isdigit() and len(word) < _FEWEST_DIGITS


def _is_distinctive(words: Words) -> bool:
    letters = "".join(word for word in words if not _is_small_number(word))
    return len(letters) >= (_FEWEST_LETTERS if letters.isascii() else 2)
