"""Finds people's names where they were typed out, and so follow no rename or recast."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from typing import NamedTuple

from printgen.model.parsing.ids import former_names
from printgen.model.parsing.short_names import short_name_of
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.text.odd_characters import one_line

# A mention, a picture, a link's address and a web address hold no name to be replaced.
_PASSED_OVER = r"\[\[[^\[\]]{1,200}\]\]|(?:!\[[^\]]{0,2000})?\]\([^)\n]{0,1000}\)|https?://\S+"
_WORD = re.compile(r"[^\W_]+")


class Named(NamedTuple):
    """A person or an NPC, with the names that the cast gives them."""

    typed: TypedEntry
    name: str
    short_name: str


class Meaning(NamedTuple):
    """Whom a typed name stands for, and the mention or word that should take its place."""

    person: Named
    mention: str


class TypedNames:
    """Searches texts for some names. One that is part of a longer name in use is passed over."""

    def __init__(self, meanings: Mapping[str, Meaning], everyone: Iterable[Named]) -> None:
        self.meanings = meanings
        # Longer names are matched first, so that they use up the text, and `find` then drops them.
        words = {word for name in meanings for word in _WORD.findall(name)}
        in_use = (name for one in everyone for name in (one.name, one.short_name, *_joined(one)))
        longer = (name for name in in_use if not words.isdisjoint(_WORD.findall(name)))
        names = sorted({*meanings, *longer}, key=len, reverse=True)
        either = "|".join(r"\s+".join(map(re.escape, name.split())) for name in names)
        self._pattern = re.compile(rf"{_PASSED_OVER}|(?<![^\W_])(?P<name>{either})(?![^\W_])")

    def only(self, is_wanted: Callable[[str, Meaning], bool]) -> "TypedNames":
        """Return a search for just some of the names."""
        narrowed = copy(self)
        narrowed.meanings = {k: v for k, v in self.meanings.items() if is_wanted(k, v)}
        return narrowed

    def find(self, text: str, start: int = 0) -> Iterator[tuple[str, re.Match[str]]]:
        """Yield each of the names that the text has, with its match."""
        for match in self._pattern.finditer(text, start) if self.meanings else ():
            if (name := one_line(match["name"] or "")) in self.meanings:
                yield name, match


def _joined(person: Named) -> list[str]:
    """Return the parts of a name that join several words, such as `Thorne-Vane`."""
    return [part for part in person.name.split() if len(_WORD.findall(part)) > 1]


def old_names(everyone: list[Named], more: Mapping[str, list[str]] = {}) -> TypedNames:
    """Return a search for names that `formerly` lists or the cast replaces, and nobody now has.

    `more` has further former names, by id.
    """
    in_use = {word for one in everyone for word in (one.name, one.short_name, *one.name.split())}
    meanings = {}
    for one in everyone:
        own, own_short = (one_line(one.typed.text(f).text) for f in ("name", "short_name"))
        whole, short = (Meaning(one, f"[[{one.typed.id}{form}]]") for form in ("", ".short_name"))
        for name in (*former_names(one.typed), *more.get(one.typed.id, ()), own):
            if name and "[[" not in name:
                if name != one.name and (surname := name.split()[-1]).istitle() and surname[2:]:
                    # No mention prints a surname alone, and a cast's new one is for one run.
                    is_plain = name != own and " " in own and "[[" not in own
                    meanings[surname] = Meaning(one, own.split()[-1]) if is_plain else whole
                short_name = own_short if name == own and own_short else short_name_of(name)
                meanings |= {short_name: short, name: whole}
    return TypedNames({k: v for k, v in meanings.items() if k not in in_use}, everyone)


def full_names(everyone: list[Named]) -> TypedNames:
    """Return a search for the full names that people now have.

    It leaves out a name that two people share, and a single word, which may be an ordinary one.
    """
    holders: dict[str, list[Named]] = {}
    for one in (one for one in everyone if " " in one.name):
        holders.setdefault(one.name, []).append(one)
    sole = (found[0] for found in holders.values() if len(found) == 1)
    return TypedNames({one.name: Meaning(one, f"[[{one.typed.id}]]") for one in sole}, everyone)
