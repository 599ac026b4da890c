"""The author's passages that each reader gets, and whether old ones have since become secret.

The record keeps a fingerprint of each passage, and of each sentence of a private one. It keeps the
words of public passages too, so that a few words that have moved into a secret are noticed.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from printgen.model.authored import Authored, authored, belongings
from printgen.model.event import Entry, Event, Handout, Person
from printgen.model.parsing.declarations import Readers
from printgen.pieces.declaration import PieceKind
from printgen.pieces.kinds import brochure, cast_list
from printgen.pieces.subjects import Subject
from printgen.pieces.texts import PrintedTexts
from printgen.text.word_runs import RUN, runs, sentences, words_of

_WORD = re.compile(r"\w+")
_MOST_TEXTS = 2**14
_NEVER_SECRET = ("player", "pronouns")
_OPEN = (Readers.PUBLIC, Readers.ROOM, Readers.LABEL)


class Passages:
    """The fingerprints of an event's passages, public and secret, and where each is printed.

    Each is worked out when it is first needed, since many builds need few of them.
    """

    def __init__(self, event: Event, pieces: Iterable[tuple[PieceKind[Any], Subject[Any]]]) -> None:
        self._event, self._pieces = event, pieces

    @cached_property
    def public(self) -> dict[str, str]:
        """Each public passage, by its fingerprint."""
        return dict(pair for text in self._texts if _is_open(text) for pair in _marked(text))

    @cached_property
    def on_site(self) -> str:
        moves = [move for move in self._event.moves if not move.secret]
        return _listed(self._on("site", Subject(self._event.details, also=moves)))

    @cached_property
    def on_brochure(self) -> str:
        event = self._event
        teasers = (replace(subject, also=event.present) for subject in brochure.subjects(event))
        return _listed({mark for one in teasers for mark in self._on(brochure.KIND.name, one)})

    @cached_property
    def on_cast_list(self) -> str:
        return _listed(self._on(cast_list.KIND.name, cast_list.on_the_wall(self._event)))

    @cached_property
    def _texts(self) -> list[Authored]:
        return [text for text in authored(self._event) if text.field not in _NEVER_SECRET]

    @cached_property
    def _printed(self) -> PrintedTexts:
        return PrintedTexts(self._texts)

    @cached_property
    def _secret(self) -> dict[str, tuple[str, Authored]]:
        private = (text for text in self._texts if not _is_open(text))
        return {mark: (words, text) for text in private for mark, words in _marked(text)}

    @cached_property
    def _own(self) -> dict[str | None, set[str]]:
        """The fingerprints in each player's PDF."""
        own, cast = defaultdict[str | None, set[str]](set), set(self.on_cast_list.split())
        for kind, subject in self._pieces:
            if subject.owner and kind.file.emailed and subject.emailed:
                is_cast = kind is cast_list.KIND
                own[subject.owner] |= cast if is_cast else self._on(kind.name, subject)
        return own

    def _on(self, kind: str, subject: Subject[Any]) -> set[str]:
        return {mark for text in self._printed.on(kind, subject) for mark, _ in _marked(text)}

    def of(self, person: str) -> str:
        """Return the fingerprints of all that is in a player's PDF."""
        return _listed(self._own[person])

    def private_to(self, person: str) -> set[str]:
        """Return the fingerprints of the secrets that a player may read, printed or not."""
        return (self._own[person] | self._rightful[person]) & self._secret.keys()

    def any_secret(self, old: str) -> bool:
        return any(mark in self._secret and mark not in self.public for mark in old.split())

    def is_among(self, passage: str, marks: set[str]) -> bool:
        return _fingerprint(passage) in marks

    def given_away(
        self, old: str, texts: Mapping[str, str], reader: str | None
    ) -> dict[str, Authored]:
        """Return the secret that each of the `old` fingerprints gives away to `reader`, if any.

        `texts` has the words of passages that were public, by fingerprint.
        """
        own, found = self.private_to(reader) if reader else set(), {}
        for mark in old.split():
            if mark in self.public or mark in own:
                continue
            if mark in self._secret:
                found[mark] = self._secret[mark][1]
                continue
            words = words_of(texts.get(mark, ""))
            for run in (run for n in range(1, RUN + 1) for run in runs(words, n)):
                if run in self._secret_runs and not self._may_read(" ".join(run), own):
                    found[mark] = self._secret_runs[run]
                    break
        return found

    @cached_property
    def _rightful(self) -> dict[str, set[str]]:
        """The passages that are each person's own, even if they are absent or the page is left out.

        A handout that must wait for its moment is not yet theirs.
        """
        carriers: dict[int, list[str]] = defaultdict(list)  # by identity, as two may be equal
        for _, entry in self._event.entries():
            if isinstance(entry, Person):
                for _, thing in belongings(entry):
                    carriers[id(thing)].append(entry.id)
        found: dict[str, set[str]] = defaultdict(set)
        for text in self._texts:
            about = text.entry
            waits = isinstance(about, Handout) and (about.cue or about.when in ("door", "after"))
            if isinstance(about, Entry) and about.readers_of(text.declared) is Readers.OWNER:
                for person in () if waits else (*about.owners(), *carriers[id(about)]):
                    found[person].update(mark for mark, _ in _marked(text))
        return found

    @cached_property
    def _secret_runs(self) -> dict[tuple[str, ...], Authored]:
        worded = ((words_of(passage), text) for passage, text in self._secret.values())
        return {run: text for words, text in worded for run in runs(words, min(RUN, len(words)))}

    @cached_property
    def _public_words(self) -> str:
        return _joined(self.public.values())

    def _may_read(self, run: str, own: set[str]) -> bool:
        theirs = (self._secret[mark][0] for mark in own)
        return f" {run} " in self._public_words or f" {run} " in _joined(theirs)


def _is_open(text: Authored) -> bool:
    return text.entry.readers_of(text.declared) in _OPEN


def _marked(text: Authored) -> tuple[tuple[str, str], ...]:
    """Return the fingerprint and words of each passage, and of each sentence of a private one."""
    return _fingerprints(text.text, not _is_open(text))


@lru_cache(_MOST_TEXTS)
def _fingerprints(text: str, by_sentence: bool) -> tuple[tuple[str, str], ...]:
    return tuple(
        (_fingerprint(words), words)
        for passage in filter(_WORD.search, text.split("\n"))
        for words in (passage, *(_long_sentences(passage) if by_sentence else ()))
    )


def _long_sentences(passage: str) -> list[str]:
    return [one for one in sentences(passage) if one != passage and len(words_of(one)) >= RUN]


def _joined(passages: Iterable[str]) -> str:
    return "|".join(f" {' '.join(words_of(passage))} " for passage in passages)


def _fingerprint(passage: str) -> str:
    """Hash a passage's words. Print records store the result, so the formula must not change."""
    words = " ".join(_WORD.findall(passage.casefold()))
    return hashlib.blake2s(words.encode(), digest_size=5).hexdigest()


def _listed(marks: set[str]) -> str:
    return " ".join(sorted(marks))
