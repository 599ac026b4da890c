"""The author's passages that each reader gets, and whether old ones have since become secret.

The record keeps a fingerprint of each passage, and of each sentence of a private one. It keeps the
words of public passages too, so that a few words that have moved into a secret are noticed.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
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
_NEVER_SECRET = ("player", "pronouns")
_OPEN = (Readers.PUBLIC, Readers.ROOM, Readers.LABEL)


class Passages:
    """The fingerprints of an event's passages, public and secret, and where each is printed."""

    def __init__(self, event: Event, pieces: Iterable[tuple[PieceKind[Any], Subject[Any]]]) -> None:
        texts = [text for text in authored(event) if text.field not in _NEVER_SECRET]
        printed = PrintedTexts(texts)
        self.public: dict[str, str] = {}  # each passage, by its fingerprint
        self._secret: dict[str, tuple[str, Authored]] = {}
        marks: dict[int, list[str]] = defaultdict(list)
        self._event, self._texts, self._marks = event, texts, marks
        for text in texts:
            for passage in filter(_WORD.search, text.text.split("\n")):
                marks[id(text)].append(mark := _fingerprint(passage))
                if text.entry.readers_of(text.declared) in _OPEN:
                    self.public[mark] = passage
                else:
                    self._secret[mark] = passage, text
                    for sentence in _long_sentences(passage):
                        marks[id(text)].append(mark := _fingerprint(sentence))
                        self._secret[mark] = sentence, text

        def on(kind: str, subject: Subject[Any]) -> set[str]:
            return {mark for text in printed.on(kind, subject) for mark in marks[id(text)]}

        cast = on(cast_list.KIND.name, cast_list.on_the_wall(event))
        self._own: dict[str | None, set[str]] = defaultdict(set)
        for kind, subject in pieces:
            if subject.owner and kind.file.emailed and subject.emailed:
                self._own[subject.owner] |= (
                    cast if kind is cast_list.KIND else on(kind.name, subject)
                )
        moves = [move for move in event.moves if not move.secret]
        self.on_site = _listed(on("site", Subject(event.details, also=moves)))
        teasers = (replace(subject, also=event.present) for subject in brochure.subjects(event))
        self.on_brochure = _listed({m for one in teasers for m in on(brochure.KIND.name, one)})
        self.on_cast_list = _listed(cast)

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
                    found[person].update(self._marks[id(text)])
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
