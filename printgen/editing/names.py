"""Which entry each typed name means, found with the directories that a build uses."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from printgen.diagnostics import Problems
from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.forms import Control
from printgen.editing.values import Value, texts_in, unheard, value_of
from printgen.inputs.nodes import NOWHERE, Record, Scalar
from printgen.model.event import SECTIONS, Details
from printgen.model.mentionable import enrol
from printgen.model.parsing.declarations import fields_of
from printgen.model.parsing.field_names import field_named
from printgen.model.parsing.references import CastPerson
from printgen.model.parsing.resolver import EventFiles, Numbering, Resolver
from printgen.model.parsing.short_names import short_name_of
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.model.sections.orders import MAJOR
from printgen.model.sections.people import PEOPLE, PEOPLE_AND_NPCS
from printgen.prose.placeholders import REFERENCE
from printgen.prose.wording import bundled_words
from printgen.text.odd_characters import one_line

_IN_TEXT = re.compile(rf"\\\[|{REFERENCE}")
_NAMING_KINDS = ("line", "lines", "name", "reference")
_DIRECTORIES = {name: section.directory for name, section in SECTIONS.items() if section.directory}


class Mention(NamedTuple):
    typed: str  # between the brackets, if it is in a text
    sections: tuple[str, ...] = ()  # none if it is in a text


class Target(NamedTuple):
    id: str
    key: str | None  # of its entry; None for what is built in

    @property
    def identity(self) -> str:
        return self.key if self.key and self.id not in MAJOR else self.id


def may_name(entry: StoredEntry, field: str) -> bool:
    """Whether changing this field could change what some name means."""
    control = entry.form.fields.get(field)
    if (entry.section, field) == ("event", "system"):
        return True
    is_named = entry.section in _DIRECTORIES or entry.section == "cast"
    return is_named and control is not None and control.kind.name in _NAMING_KINDS


class Names:
    def __init__(self, contents: EventContents) -> None:
        typed = {e: _typed(e) for e in contents.entries.values() if may_name(e, "id")}
        sections = {name: [t for e, t in typed.items() if e.section == name] for name in SECTIONS}
        system = Scalar(contents.entry("event").text("system"), NOWHERE)
        chosen = fields_of(Details)["system"].kind.read(system, unheard())
        sections["event"] = [TypedEntry(Details, Record((), NOWHERE), values={"system": chosen})]
        self._resolver = resolver = Resolver(
            EventFiles("", Path(), is_complete=False),
            sections,
            _DIRECTORIES,
            bundled_words(),
            Numbering(),
            Problems(),
        )
        enrol(resolver)
        self.is_invictus = resolver.is_invictus
        self._keys: dict[tuple[object, str], str] = {}
        self._ids: dict[str, str] = {}
        for entry in (entry for entry in typed if entry.section in _DIRECTORIES):
            (directory,) = resolver.directories(entry.section)
            found = [entry.id] if directory.has_id(entry.id) else directory.matches(entry.name)
            for id_ in found[:1]:
                self._keys.setdefault((directory, id_), entry.key)
                self._ids[entry.key] = id_
        self._targets: dict[Mention, Target | None] = {}
        self._typed = {entry.key: one for entry, one in typed.items()}

    def are_like(self, other: "Names") -> bool:
        """Whether every name means what it does there."""
        own, others = (names._resolver.directories(*_DIRECTORIES) for names in (self, other))
        return self._ids == other._ids and list(map(vars, own)) == list(map(vars, others))

    def id_of(self, entry: StoredEntry) -> str:
        """An entry that adds to a major Order has that Order's id."""
        return self._ids.get(entry.key, entry.id)

    def spellings(self, key: str) -> list[str]:
        """The ways in which an entry may be named, in an order that is the same for all."""
        if not (typed := self._typed.get(key)):
            return []
        fields = typed.entry.name_field, "short_name", "code"
        name, short_name, code = (one_line(typed.text(field).text) for field in fields)
        return [self._ids.get(key, ""), name, short_name or short_name_of(name), code]

    def who(self, mention: Mention) -> str:
        """The name, without the `.they` that may follow it in a text."""
        typed = one_line(mention.typed)
        return typed if mention.sections else self._resolver.cast.parts(typed)[0]

    def target(self, mention: Mention) -> Target | None:
        if mention not in self._targets:
            resolver, name = self._resolver, Scalar(self.who(mention), NOWHERE)
            if mention.sections in ((), PEOPLE_AND_NPCS):
                found = resolver.cast.find(name, people_only=bool(mention.sections))
            else:
                found = resolver.finder.among(name, resolver.directories(*mention.sections))
            self._targets[mention] = Target(found[1], self._keys.get(found)) if found else None
        return self._targets[mention]

    def role(self, entry: StoredEntry) -> CastPerson | None:
        """An NPC, or a person with what the cast changes."""
        cast = self._resolver.cast
        if entry.section == "npcs":
            return cast.npcs.get(entry.id)
        return cast.roles.get(entry.id) if entry.section in PEOPLE else None

    def values(self, entry: StoredEntry) -> dict[str, Value]:
        """Its values, with `Abbie, Carl` in a list of names parted as a build parts it."""
        values = dict(entry.values)
        for name, value in values.items():
            control = entry.form.fields[name]
            if control.shape == "list" and (sections := control.kind.refers_to):
                values[name] = [part for one in value for part in self._parted(one, sections)]
        return values

    def _parted(self, item: Value, sections: tuple[str, ...]) -> list[Value]:
        if not isinstance(item, str) or "," not in item or self.target(Mention(item, sections)):
            return [item]
        parts = [part.strip() for part in item.split(",") if part.strip()]
        return parts if any(self.target(Mention(part, sections)) for part in parts) else [item]

    def mentions(self, entry: StoredEntry) -> Iterator[tuple[str, Mention]]:
        """Each after the field that it is in."""
        for name, value in self.values(entry).items():
            found: list[Mention] = []
            respelt(entry.form.fields[name], value, found.append)
            yield from ((name, mention) for mention in found)


def respelt(control: Control, value: Value, spell: Callable[[Mention], str | None]) -> Value:
    """The value, with each mention as `spell` gives it, or as it is for None."""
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


def _typed(entry: StoredEntry) -> TypedEntry:
    """With only the fields that may name it."""
    file, written = entry.parts[0]
    typed = TypedEntry(entry.form.entry, Record((), NOWHERE, file.stem))
    for key, data in written.fields.items():
        if may_name(entry, name := field_named(entry.form.entry, key) or ""):
            value = value_of(entry.form.fields[name], data)
            texts = tuple(Scalar(text.strip(), NOWHERE) for text in texts_in(value))
            typed.values.setdefault(name, texts[0] if isinstance(value, str) else texts)
    return typed
