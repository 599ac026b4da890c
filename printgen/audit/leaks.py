"""Finding restricted words in a text, and telling a leak from a coincidence."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from printgen.audit.audiences import ANYONE, Reader, Readers
from printgen.audit.text import squashed, words_of
from printgen.model.authored import Authored

RUN = 4  # this many words of a secret in a row are a leak, and so is the whole of a shorter one
_FEWEST_LETTERS, _FEWEST_DIGITS = 3, 4  # less could be a count or a page number

Words = tuple[str, ...]


class Passage(NamedTuple):
    """A paragraph, a cell or a name. Fixed wording has no source."""

    text: str
    readers: Readers
    source: Authored | None = None


class Secrets:
    def __init__(self, passages: Iterable[Passage], own_layouts: Iterable[str] = ()) -> None:
        self._sources: dict[Words, list[Passage]] = defaultdict(list)
        self._short_lengths: dict[str, set[int]] = defaultdict(set)  # by first word
        self._whole: dict[str, set[Reader]] = defaultdict(set)
        self._phrases: dict[Words, set[Reader]] = defaultdict(set)
        self._letters: dict[Reader, list[str]] = defaultdict(list)
        self._joined: dict[Reader, str] = {}
        self._seen: dict[str, list[tuple[int, Words]]] = {}
        worded = [(passage, words_of(passage.text)) for passage in passages]
        for passage, words in worded:
            self._whole[squashed(passage.text)] |= passage.readers
            self._phrases[words] |= passage.readers
            for reader in passage.readers:
                self._letters[reader].append("".join(words))
            if passage.source and ANYONE not in passage.readers:
                self._index(passage, words)
        # Who may read each run of words, by way of any text at all that has it.
        self._shared: dict[Words, list[Readers]] = defaultdict(list)
        for passage, words in worded:
            for _, run in self._runs(words):
                self._shared[run].append(passage.readers)
        self._readers: dict[Words, Readers] = {}
        for layout in own_layouts:
            self._allow_wording(words_of(layout))

    def astray(self, text: str, readers: Readers) -> Iterator[Passage]:
        """The passages that `text` gives away to those readers."""
        if not readers.isdisjoint(self._whole.get(squashed(text), ())):
            return
        if text not in self._seen:
            self._seen[text] = list(self._runs(words_of(text)))
        found = [(at, run) for at, run in self._seen[text] if readers.isdisjoint(self._of(run))]
        if not found:
            return
        words = words_of(text)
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
        blamed = {}
        for at, run in found:
            if not self._is_parted_word(words, at, len(run), readers):
                passage = max(self._sources[run], key=lambda passage: votes[id(passage)])
                blamed[id(passage)] = passage
        yield from blamed.values()

    def _index(self, passage: Passage, words: Words) -> None:
        if len(words) >= RUN:
            runs = [run for run in _long_runs(words) if not all(map(_is_slight, run))]
        else:
            runs = [words] if _is_telling(words) else []
            if runs:
                self._short_lengths[words[0]].add(len(words))
        for run in runs:
            self._sources[run].append(passage)

    def _runs(self, words: Words) -> Iterator[tuple[int, Words]]:
        """Those that some restricted text has, and where each starts."""
        sources, short = self._sources, self._short_lengths
        yield from ((at, run) for at, run in enumerate(_long_runs(words)) if run in sources)
        for at in [at for at, word in enumerate(words) if word in short]:
            runs = {words[at : at + length] for length in short[words[at]]}
            yield from ((at, run) for run in sorted(runs) if run in sources)

    def _of(self, run: Words) -> Readers:
        if run not in self._readers:
            self._readers[run] = frozenset().union(*self._shared[run])
        return self._readers[run]

    def _allow_wording(self, words: Words) -> None:
        """A layout's own words are fixed wording, unless they are a secret typed out whole."""
        typed = f" {' '.join(words)} "
        for _, run in self._runs(words):
            whole = (words_of(passage.text) for passage in self._sources[run])
            if not any(len(secret) >= RUN and f" {' '.join(secret)} " in typed for secret in whole):
                self._shared[run].append(frozenset({ANYONE}))

    def _explained(self, words: Words, readers: Readers) -> list[bool]:
        """Which words are numbers, or belong to a whole phrase that these readers may see.

        "For Abbie Thorne only" is made of three, and is no leak of a secret that says the same.
        """
        explained = [_is_slight(word) for word in words]
        for start in range(len(words)):
            stops = range(start + 1, min(start + 40, len(words)) + 1)
            for stop in (*stops, len(words)):
                if not readers.isdisjoint(self._phrases.get(words[start:stop], ())):
                    explained[start:stop] = [True] * (stop - start)
        return explained

    def _is_parted_word(self, words: Words, at: int, length: int, readers: Readers) -> bool:
        """A word too long for its line is cut in two, and a half may spell anything."""
        for reader in readers - self._joined.keys():
            self._joined[reader] = " ".join(self._letters[reader])
        spans = (words[max(at - 1, 0) : at + length], words[at : at + length + 1])
        longer = ["".join(span) for span in spans if len(span) > length]
        return any(letters in self._joined[reader] for letters in longer for reader in readers)


def _long_runs(words: Words) -> Iterator[Words]:
    return zip(*(words[start:] for start in range(RUN)), strict=False)


def _is_slight(word: str) -> bool:
    return word.isdigit() and len(word) < _FEWEST_DIGITS


def _is_telling(words: Words) -> bool:
    letters = "".join(word for word in words if not _is_slight(word))
    return len(letters) >= (_FEWEST_LETTERS if letters.isascii() else 2)
