"""What every section is made from: the record that declares it, and its entries' base classes."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from printgen import limits
from printgen.diagnostics import Hint, Location
from printgen.inputs.nodes import NOWHERE, Node
from printgen.model.parsing import shapes
from printgen.model.parsing.declarations import (
    Declared,
    Field,
    Kind,
    Readers,
    declare,
    derived,
    fields_of,
)
from printgen.model.parsing.ids import Directory
from printgen.model.parsing.kinds import LIST_SCHEMA, NAME, NAMES, PROSE
from printgen.model.parsing.typed_entries import Reading, TypedEntry
from printgen.prose.tree import Prose
from printgen.text.spelling import key_of

if TYPE_CHECKING:  # `--help` lists the print settings, and must not wait for the resolver
    from printgen.model.parsing.resolver import Resolver


@dataclass(frozen=True, kw_only=True)
class Located(Declared):
    """The base of resolved entries, which remember how and where they were typed."""

    location: Location = derived(NOWHERE, compare=False)
    places: Mapping[str, Location] = derived({}, compare=False)
    typed: TypedEntry | None = derived(None, compare=False)  # None for what is built in

    @classmethod
    def resolved(cls, typed: TypedEntry, resolver: "Resolver", **given: Any) -> Self:
        """Build the entry, resolving each typed field by its kind, except the attributes `given`.

        Override this to check fields against each other.
        """
        values = dict[str, Any](location=typed.location, places=typed.places, typed=typed) | given
        for name, field in fields_of(cls).items():
            if name in typed.values and field.attribute not in given:
                value, resolve = typed.values[name], field.kind.resolve
                values[field.attribute] = resolve(value, typed, resolver) if resolve else value
        return cls(**values)

    def place_of(self, field_name: str) -> Location:
        """Return where a field was typed, or where the entry starts if it was not given."""
        return self.places.get(field_name, self.location)

    def readers_of(self, field: Field) -> Readers:
        """Return who may read a field. Override this where another field changes that."""
        return field.readers

    def exported(self, data: dict[str, Any]) -> dict[str, Any]:
        """Return what `export` shows, given the fields. Override this to add or remove keys."""
        return data


def _codes(node: Node, reading: Reading) -> tuple[str, ...]:
    words = (word for name in shapes.names(node, reading) for word in name.text.split(","))
    return tuple(key_of(word).replace("_", "-") for word in words if key_of(word))


def notes_field(on: str) -> Any:
    """Declare the storytellers' `notes`, to be printed on the pieces named in `on`."""
    return declare(PROSE, Readers.STORYTELLER, "Notes for the storytellers", on=on, also="note")


@dataclass(frozen=True, kw_only=True)
class Noted(Located):
    """An entry that has storytellers' notes, and can silence warnings."""

    notes: Prose = notes_field(on="binder")
    silence: tuple[str, ...] = declare(
        Kind("codes", _codes, LIST_SCHEMA, (), for_templates=False),
        Readers.STORYTELLER,
        "Codes of warnings that are deliberate here, such as `unused-entry`",
    )


@dataclass(frozen=True, kw_only=True)
class Entry(Noted):
    """One entry of a list section."""

    owner_noun: ClassVar[str] = "owner"  # what the manual and the app call `Readers.OWNER` here

    id: str = declare(
        replace(NAME, default=""),
        Readers.STORYTELLER,
        "What references call it. By default its file's name, or its name with hyphens",
    )
    formerly: tuple[str, ...] = declare(
        NAMES, Readers.STORYTELLER, "Earlier names that still refer to it"
    )

    @property
    def is_duplicate(self) -> bool:
        """Whether it asks for the id of an earlier entry, which has been reported."""
        return bool(self.typed and self.typed.is_duplicate)

    def owners(self) -> tuple[str, ...]:
        """Return the ids of those who read its `Readers.OWNER` fields, besides any who carry it."""
        return ()


Member = TypeVar("Member", bound=Located)


@dataclass(frozen=True, eq=False)
class Section(Generic[Member]):
    """The declaration of one top-level key of an event: its entries, and how they resolve."""

    name: str
    entry: type[Member]
    about: str
    is_list: bool = True  # or else it is one mapping, which several files may add to
    also: str = ""  # another name for it
    shorthand: str = ""  # the field that `Name: text` fills
    most: int = limits.ENTRIES
    # For a section that references can name: the names that find each entry.
    directory: "Callable[[Resolver], Directory] | None" = None
    # For a section whose entries depend on each other. Otherwise each is resolved alone.
    resolve: "Callable[[Resolver], Iterable[Member]] | None" = None

    def entries(self, resolver: "Resolver") -> tuple[Member, ...]:
        """Return the section's resolved entries, which are worked out once for each reading."""
        return resolver.once(self._entries)

    def _entries(self, resolver: "Resolver") -> tuple[Member, ...]:
        if self.resolve:
            return tuple(self.resolve(resolver))
        if not self.is_list:
            return (self.entry.resolved(resolver.typed[self.name][0], resolver),)
        identified = resolver.identified(self.name).items()
        return tuple(self.entry.resolved(typed, resolver, id=id_) for id_, typed in identified)


def directory_of(
    section: str, noun: str, advice: str | Hint, *fields: str
) -> "Callable[[Resolver], Directory]":
    """Return a function that indexes a section's entries by id, and then by each of `fields`."""

    def directory(resolver: "Resolver") -> Directory:
        made = Directory(noun, advice)
        for typed in resolver.identified(section).values():
            made.add_entry(typed, *((typed.text(name).text,) for name in fields))
        return made

    return directory
