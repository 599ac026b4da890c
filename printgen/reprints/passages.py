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

from printgen.model.authored import Authored, authored
from printgen.model.event import Event
from printgen.model.parsing.declarations import Readers
from printgen.pieces.declaration import PieceKind
from printgen.pieces.kinds import brochure, cast_list
from printgen.pieces.subjects import Subject
from printgen.pieces.texts import PrintedTexts
from printgen.text.word_runs import RUN, runs, words_of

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

    def secret_given_away(
        self, old: str, texts: Mapping[str, str], reader: str | None
    ) -> Authored | None:
        """Return a secret that paper with the `old` fingerprints gives away to `reader`, if any.

        `texts` has the words of passages that were public, by fingerprint.
        """
        own = self._own[reader]
        for mark in old.split():
            if mark in self.public or mark in own:
                continue
            if mark in self._secret:
                return self._secret[mark][1]
            words = words_of(texts.get(mark, ""))
            for run in (run for n in range(1, RUN + 1) for run in runs(words, n)):
                found = self._secret_runs.get(run)
                if found and not self._may_read(run, own):
                    return found
        return None

    @cached_property
    def _secret_runs(self) -> dict[str, Authored]:
        worded = ((words_of(passage), text) for passage, text in self._secret.values())
        return {run: text for words, text in worded for run in runs(words, min(RUN, len(words)))}

    @cached_property
    def _public_words(self) -> str:
        return _joined(self.public.values())

    def _may_read(self, run: str, own: set[str]) -> bool:
        theirs = (self._secret[mark][0] for mark in own if mark in self._secret)
        return f" {run} " in self._public_words or f" {run} " in _joined(theirs)


def _long_sentences(passage: str) -> list[str]:
    sentences = re.split(r"(?<=[.!?])\s", passage)
    return [one for one in sentences if one != passage and len(words_of(one)) >= RUN]


def _joined(passages: Iterable[str]) -> str:
    return "|".join(f" {' '.join(words_of(passage))} " for passage in passages)


def _fingerprint(passage: str) -> str:
    """Hash a passage's words. Print records store the result, so the formula must not change."""
    words = " ".join(_WORD.findall(passage.casefold()))
    return hashlib.blake2s(words.encode(), digest_size=5).hexdigest()


def _listed(marks: set[str]) -> str:
    return " ".join(sorted(marks))
