"""Tells whether a heading or a label, such as `GM notes`, marks words as not for players."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

from printgen.text.spelling import key_of, unaccented
from printgen.text.storyteller_words import EVERYWHERE, LANGUAGES, Language

Parts = frozenset[str]  # the fields of a `Language` that list a word

_LONGEST = 12  # words in a label
_NOT = r"(?:not|never|cannot|(?:do|does|must|should|ca)nt)"
# English sentences that may have a name in them, which no list of words could hold.
_NOT_FOR_PLAYERS = re.compile(
    r"not_for_(?:[^_]+_)?players?(?:_eyes|_yet)?$|^(?:do_not|dont)_print(?:_this)?$|^notes?_to_(?:my)?self$"
    r"|(?:hidden|hide|kept|keep|secret)_from_(?:[^_]+_)?players?$|^(?:authors?|design)_notes$"
    rf"|(?:^|_){_NOT}_(?:show|give|tell|share|send)_(?:(?!other)[^_]+_){{0,3}}players?$"
    rf"|(?<!other_)players?_(?:[^_]+_)?{_NOT}_(?:to_)?(?:see|read|know|be_told)(?:_this|_it|_yet)?$"
)


@lru_cache(maxsize=4096)
def is_for_storytellers(label: str, is_heading: bool = False, is_briefing: bool = True) -> bool:
    """Return whether a label says that what follows is for storytellers, or not for players.

    Each of its words must help to say so, but a heading may have others, as in `GM notes on Hal`.
    `Staff only` and `Confidential` count only in a briefing, since a prop may well say them.
    """
    words = _words(label)
    if not words or len(words) > _LONGEST:
        return False
    if _NOT_FOR_PLAYERS.search("_".join(words)):
        return True
    for parts in _readings(words):
        if _says_so(parts, is_briefing):
            return True
        if is_heading and (parts == [{"storyteller"}] or _has_role_with_notes(parts)):
            return True
        if is_heading and is_briefing and len(parts) == 1 and "private" in parts[0]:
            return True
    return False


@lru_cache(maxsize=4096)
def is_a_storyteller(label: str) -> bool:
    """Return whether a label is only a word for a storyteller, such as `GM`."""
    return any(len(one) == 1 and "storyteller" in one[0] for one in _readings(_words(label)))


def _says_so(parts: list[Parts], is_briefing: bool) -> bool:
    if not all(part - {"private"} for part in parts):
        return False
    said = frozenset().union(*parts)
    if "never" in said:
        return "players" in said and bool(said & {"to", "show"})
    if "players" in said or "show" in said:
        return False
    if "storyteller" in said:
        return bool(said & {"notes", "only", "to"})
    is_addressed = "only" in said or ("to" in said and ("notes" in said or "to" in parts[0]))
    return is_briefing and "helper" in said and is_addressed


def _has_role_with_notes(parts: list[Parts]) -> bool:
    """Return whether a heading starts or ends with a whole label of two or three words."""
    ends = (parts[:2], parts[:3], parts[-2:])
    labels = (end for end in ends if any(part & {"notes", "only"} for part in end))
    return any(_says_so(label, is_briefing=False) for label in labels)


def _words(label: str) -> tuple[str, ...]:
    return tuple(filter(None, key_of(unaccented(label[:200].casefold())).split("_")))


def _readings(words: tuple[str, ...]) -> Iterator[list[Parts]]:
    """Yield the parts that the words play in each language that knows the first or the last."""
    for vocabulary in set[_Vocabulary]().union(*map(_languages_with, words[:1] + words[-1:])):
        parts, at = list[Parts](), 0
        while at < len(words):
            phrases = (words[at : at + length] for length in (3, 2))
            phrase = next(filter(vocabulary.is_phrase, phrases), words[at : at + 1])
            parts.append(vocabulary.parts_of(" ".join(phrase)))
            at += len(phrase)
        yield parts


class _Vocabulary:
    """One language's words, indexed."""

    def __init__(self, language: Language) -> None:
        self._whole, self._stems = defaultdict[str, set[str]](set), dict[str, str]()
        for part, own, borrowed in zip(Language._fields, language, EVERYWHERE, strict=True):
            for word in filter(str.strip, f"{own},{borrowed}".split(",")):
                self._whole[key := " ".join(_words(word))].add(part)
                self._stems |= {key: part} if word.endswith("*") else {}
        self._starts = tuple(self._stems)
        self._phrases = tuple(word for word in self._whole if " " in word)

    def may_know(self, word: str) -> bool:
        return bool(self.parts_of(word)) or any(word in one.split() for one in self._phrases)

    def is_phrase(self, words: tuple[str, ...]) -> bool:
        typed = " ".join(words)
        return typed.startswith(self._phrases) and bool(self.parts_of(typed))

    def parts_of(self, word: str) -> Parts:
        """Return what a word is listed as. `Spielleiternotizen` is both of its halves."""
        parts = set(self._whole.get(word, ()))
        for stem in self._stems if word.startswith(self._starts) else ():
            if not word.startswith(stem) or " " in (rest := word[len(stem) :]):
                continue
            if len(rest) < 7:
                parts.add(self._stems[stem])
            if any("notes" in self.parts_of(rest[cut:]) for cut in range(min(5, len(rest)))):
                parts |= {self._stems[stem], "notes"}
        return frozenset(parts)


@lru_cache(maxsize=4096)
def _languages_with(word: str) -> list[_Vocabulary]:
    return [vocabulary for vocabulary in _vocabularies() if vocabulary.may_know(word)]


@cache
def _vocabularies() -> list[_Vocabulary]:
    return [_Vocabulary(language) for language in LANGUAGES.values()]
