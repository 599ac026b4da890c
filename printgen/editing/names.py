"""Finds the mentions in a form's values, and what each means by the build's own directories."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from printgen.editing.forms import Control, Form, Value
from printgen.inputs.nodes import NOWHERE, Scalar
from printgen.model.event import SECTIONS
from printgen.model.parsing.ids import Directory
from printgen.model.parsing.references import CastPerson
from printgen.model.parsing.resolver import Resolver
from printgen.model.parsing.short_names import short_name_of
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.model.sections.people import PEOPLE_AND_NPCS
from printgen.model.typed_names import Named
from printgen.prose.placeholders import REFERENCE
from printgen.reading.locating import key_of_entry
from printgen.text.odd_characters import one_line

_IN_TEXT = re.compile(rf"\\\[|{REFERENCE}")
_WITH_DIRECTORY = [name for name, section in SECTIONS.items() if section.directory]
IN_PLACE = "in place"  # stands for the section of an item that is written inside its owner


class Mention(NamedTuple):
    """A name as it is typed to refer to an entry, in a text or in a field of references."""

    typed: str  # between the brackets, if it is in a text
    sections: tuple[str, ...] = ()  # those that its field can name; none if it is in a text


class Target(NamedTuple):
    """The entry that a mention means. A major Order is a target even if no entry adds to it."""

    section: str
    id: str

    @property
    def key(self) -> str:
        return key_of_entry(self.section, self.id)


class Names:
    """Looks up what each name means, in the event as it is at one moment."""

    def __init__(self, resolver: Resolver) -> None:
        self._resolver, self.is_invictus = resolver, resolver.is_invictus
        self._targets: dict[Mention, Target | None] = {}

    def are_like(self, other: "Names") -> bool:
        """Return whether every name means the same here as in `other`."""
        return list(map(vars, self._sections)) == list(map(vars, other._sections))

    def who(self, mention: Mention) -> str:
        """Return the name, without the `.they` that may follow it in a text."""
        typed = one_line(mention.typed)
        return typed if mention.sections else self._resolver.cast.parts(typed)[0]

    def target(self, mention: Mention) -> Target | None:
        """Return what a mention means, or None if it names nothing."""
        if mention not in self._targets:
            resolver, name = self._resolver, Scalar(self.who(mention), NOWHERE)
            if mention.sections in ((), PEOPLE_AND_NPCS):
                found = resolver.cast.find(name, people_only=bool(mention.sections))
            else:
                found = resolver.finder.among(name, resolver.directories(*mention.sections))
            self._targets[mention] = found and self._target(*found)
        return self._targets[mention]

    def words_for(self, prose: str) -> str:
        """Return the plain words that prose prints, with its mentions filled in."""
        return self._resolver.prose(Scalar(prose, NOWHERE)).text

    def printed(self, typed: str) -> str:
        """Return the words that `[[typed]]` prints."""
        return self._resolver.cast.print_reference(typed, lambda: NOWHERE)

    def has_name(self, name: str) -> bool:
        """Return whether any entry answers to that name."""
        return any(directory.matches(name) for directory in self._sections)

    def typed(self, key: str) -> TypedEntry | None:
        """Return the fields that name an entry, if references can name it."""
        return self._typed.get(key)

    def person(self, key: str) -> CastPerson | None:
        """Return the NPC or person with that key, as changed by the cast that all runs share."""
        section, _, id_ = key.partition("/")
        cast = self._resolver.cast
        return (cast.roles.get(id_) or cast.npcs.get(id_)) if section in PEOPLE_AND_NPCS else None

    @cached_property
    def everyone(self) -> list[Named]:
        """Every person and NPC, with their full and short names."""
        cast = self._resolver.cast
        people = ((one, one_line(one.name.text)) for one in (cast.roles | cast.npcs).values())
        return [
            Named(one.typed, name, one_line(one.short_name.text) or short_name_of(name))
            for one, name in people
        ]

    def parted(self, form: Form, values: Mapping[str, Value]) -> dict[str, Value]:
        """Return the values, with `Abbie, Carl` in a list of names parted as a build parts it."""
        found = dict(values)
        for name, value in values.items():
            control = form.fields[name]
            if control.shape == "list" and (sections := control.kind.refers_to):
                found[name] = [part for one in value for part in self._parted(one, sections)]
        return found

    def mentions(self, form: Form, values: Mapping[str, Value]) -> Iterator[tuple[str, Mention]]:
        """Yield the field's name and the mention, for each mention in the values."""
        for name, value in self.parted(form, values).items():
            found: list[Mention] = []
            respelt(form.fields[name], value, found.append)
            yield from ((name, mention) for mention in found)

    @cached_property
    def _sections(self) -> dict[Directory, str]:
        found = {self._resolver.directories(name)[0]: name for name in _WITH_DIRECTORY}
        return found | {self._resolver.cast.in_place: IN_PLACE}

    @cached_property
    def _typed(self) -> dict[str, TypedEntry]:
        cast = self._resolver.cast
        sections = {name: self._resolver.typed[name] for name in _WITH_DIRECTORY}
        sections[IN_PLACE] = list(cast.things[cast.in_place].values())
        return {key_of_entry(name, one.id): one for name in sections for one in sections[name]}

    def _target(self, directory: Directory, id_: str) -> Target:
        if directory is self._resolver.cast.directory:  # which characters and Heroes share
            is_hero = key_of_entry("heroes", id_) in self._typed
            return Target("heroes" if is_hero else "characters", id_)
        return Target(self._sections[directory], id_)

    def _parted(self, item: Value, sections: tuple[str, ...]) -> list[Value]:
        if not isinstance(item, str) or "," not in item or self.target(Mention(item, sections)):
            return [item]
        parts = [part.strip() for part in item.split(",") if part.strip()]
        return parts if any(self.target(Mention(part, sections)) for part in parts) else [item]


def respelt(control: Control, value: Value, spell: Callable[[Mention], str | None]) -> Value:
    """Return the value with each mention replaced by what `spell` gives for it.

    Where `spell` gives None the mention stays, so passing a list's `append` collects the mentions.
    """
    sections = control.kind.refers_to

    def name(typed: str) -> str:
        return spell(Mention(typed, sections)) or typed

    def in_text(match: re.Match[str]) -> str:
        new = match["reference"] and spell(Mention(match["reference"]))
        return f"[[{new}]]" if new else match[0]

    if isinstance(value, str):
        if sections and not (control.kind.texts and "[[" in value):
            return name(value)
        return _IN_TEXT.sub(in_text, value) if control.kind.texts and "[[" in value else value
    if isinstance(value, dict):
        return {key: respelt(control.fields[key], one, spell) for key, one in value.items()}
    if control.shape == "mapping":
        pairs = ((key, respelt(control.inner(key), one, spell)) for key, one in value)
        return [[name(key) if sections else key, one] for key, one in pairs]
    return [
        name(one) if sections and isinstance(one, str) else respelt(control.inner(), one, spell)
        for one in value
    ]
