"""Reads the cells of vetoes. Each is understood in full, or else left for a person to settle."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from printgen.casting import vocabulary
from printgen.casting.columns import Column
from printgen.casting.names import (
    Found,
    Names,
    is_unambiguous,
    look_up,
    mentioned,
    option_of,
    split_names,
)
from printgen.casting.signup_order import Answer
from printgen.casting.vocabulary import plain, tick_in
from printgen.diagnostics import Location
from printgen.text.odd_characters import one_line
from printgen.text.spelling import suggest

_MOST_SUGGESTIONS = 100
_STEM = 5  # letters, by which `fights` suggests `fighting`


@dataclass(frozen=True)
class Meaning:
    """What a veto rules out: themes, and characters by id."""

    themes: tuple[str, ...] = ()
    characters: tuple[str, ...] = ()


@dataclass(frozen=True)
class Settlement:
    """What a person took some words to mean, and all that they had to choose from."""

    meaning: Meaning
    offered: Meaning


Settled = Callable[[str], Settlement | None]  # looks up a player's words


def everything_in(names: Names) -> Meaning:
    """Return all that a veto could rule out."""
    return Meaning(tuple(names.with_theme), tuple(names.event.people))


@dataclass(frozen=True)
class Veto:
    """One cell of vetoes: the player's own words, and what they rule out.

    While it is not `is_clear`, `meaning` is only a suggestion.
    """

    words: str
    meaning: Meaning
    is_clear: bool
    is_settled: bool = False  # a person has said what it means
    location: Location = field(default=Location(""), compare=False)


class VetoReader:
    """Reads vetoes by an event's names, and by what people have settled."""

    def __init__(self, names: Names, settled: Settled) -> None:
        self._names, self._settled = names, settled
        self._among = names.characters, names.themes
        self._suggestions = 0

    def read(self, answer: Answer) -> Veto | None:
        """Return the veto in a cell, or None if the cell plainly holds none."""
        column, cell = answer
        words, found, is_clear = self._understand(column, cell.text)
        words, meaning = one_line(words), self._meaning(found)
        if is_clear:
            return Veto(words, meaning, True, False, cell.location) if found else None
        if settlement := self._settled(words):
            meaning, is_clear = self._as_settled(settlement)
        return Veto(words, meaning, is_clear, is_clear, cell.location)

    def _understand(self, column: Column, text: str) -> tuple[str, list[Found], bool]:
        """Return a cell's words, what they seem to name, and whether that is beyond doubt."""
        option, tick = option_of(column, self._among), tick_in(text)
        with_heading = f"{column.heading}: {text}"
        meant = look_up(option, self._among) or list(mentioned(column.heading, self._among))
        if asks_for_consent(column):  # so it may be a no that is the veto
            return with_heading, meant if tick is False else [], False
        if tick is False:
            return text, [], True
        if tick:
            is_clear = bool(option) and is_unambiguous(meant)
            return option if is_clear else with_heading, meant, is_clear
        found, is_clear = list[Found](), True
        for name, aside in split_names(text, self._among):
            named = look_up(name, self._among)
            is_clear &= is_unambiguous(named) and self._is_description(aside, named)
            found += named or self._guesses(name)
            found += mentioned(aside, self._among) if not is_clear else ()
        if option and not (is_clear and found):  # such as `Never`, or even `None`
            return with_heading, meant + found, False
        return text, found, is_clear

    def _is_description(self, aside: str, named: Iterable[Found]) -> bool:
        """Return whether the words after a name, if any, only repeat what is published of it."""
        people = self._names.event.people
        described = (people[id_] for kind, id_ in named if kind is self._names.characters)
        published = (f"{p.pronouns} {p.concept.text} {p.teaser.text}" for p in described)
        return not aside or any(f"_{plain(aside)}_" in f"_{plain(one)}_" for one in published)

    def _guesses(self, text: str) -> list[Found]:
        """Return whatever is mentioned in words that are no name, or is spelt nearly like them."""
        themes, starts = self._names.themes, {word[:_STEM] for word in plain(text).split("_")}
        alike = (one for one in self._names.with_theme if plain(one)[:_STEM] in starts)
        if found := [*mentioned(text, self._among), *((themes, one) for one in alike)]:
            return found
        self._suggestions += 1
        spellings = (one for directory in self._among for one in directory.spellings)
        near = suggest(text, spellings) if self._suggestions <= _MOST_SUGGESTIONS else None
        return look_up(near, self._among) if near else []

    def _meaning(self, found: list[Found]) -> Meaning:
        themes, characters = (
            tuple(dict.fromkeys(id_ for kind, id_ in found if kind is wanted))
            for wanted in (self._names.themes, self._names.characters)
        )
        return Meaning(themes, characters)

    def _as_settled(self, settlement: Settlement) -> tuple[Meaning, bool]:
        """Return a settled meaning, and whether it stands: a new theme or part may be meant too."""
        names, meaning = self._names, settlement.meaning
        themes = tuple(id_ for theme in meaning.themes for id_ in names.themes.matches(theme))
        characters = tuple(id_ for id_ in meaning.characters if id_ in names.event.people)
        had_themes = {*map(plain, names.with_theme)} <= {*map(plain, settlement.offered.themes)}
        had_parts = names.event.people.keys() <= {*settlement.offered.characters}
        return Meaning(themes, characters), had_themes and had_parts


def asks_for_consent(column: Column) -> bool:
    """Return whether a column of ticks sounds as if it asked what they are willing to play."""
    question = plain(column.title)
    if vocabulary.REFUSAL.search(question) or not vocabulary.CONSENT.search(question):
        return False
    return any(tick_in(cell) is not None for cell in column.cells[:50])
