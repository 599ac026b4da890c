"""How a field is declared. Parsing, the schema, `export`, the audit and the manual all read this.

An entry is a frozen dataclass. Each of its attributes is either `declare`d, which an author types,
or `derived`, which printgen works out.
"""

import dataclasses
from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING, dataclass
from enum import Enum
from functools import lru_cache
from typing import Any, ClassVar, TypeVar, cast

from printgen.diagnostics import Location
from printgen.prose.tree import Prose

Function = TypeVar("Function", bound=Callable[..., Any])


class Readers(Enum):
    """Who may read a field, besides the storytellers, who may read everything."""

    PUBLIC = "public"
    ROOM = "public, but never on the site"
    LABEL = "public, unless inside another envelope"
    OWNER = "owner"
    SEALED = "sealed"
    ORGANISER = "organiser"
    STORYTELLER = "storyteller"


class Declared:
    """A dataclass whose fields can be read from a YAML mapping or a table's row."""

    noun: ClassVar[str]  # what messages call one
    name_field: ClassVar[str] = "name"  # what a value that stands alone fills
    main_field: ClassVar[str] = "notes"  # what the body of a Markdown file fills
    id_fields: ClassVar[tuple[str, ...]] = ()  # for an entry with no name: what makes its id

    def __init_subclass__(cls) -> None:
        for name, annotation in vars(cls).get("__annotations__", {}).items():
            is_attribute = getattr(annotation, "__origin__", None) is not ClassVar
            if is_attribute and _KEY not in getattr(vars(cls).get(name), "metadata", ()):
                raise TypeError(f"{cls.__name__}.{name} needs `declare`, with its readers")


# The words in a value, each with its own place if it has one. Given the value, and what was read.
Texts = Callable[[Any, Any], Iterable[tuple[str | Prose, Location | None]]]


@dataclass(frozen=True)
class Kind:
    """A type of field, such as prose or a whole number. `kinds.py` has those that are shared."""

    name: str  # chooses the control in a form
    read: Callable[[Any, Any], Any]  # (node, Reading): the value, or None, having said why
    schema: Mapping[str, Any]
    default: Any = None
    resolve: Callable[[Any, Any, Any], Any] | None = None  # (what was read, TypedEntry, Resolver)
    texts: Texts | None = None  # for a value that holds an author's words
    export: Callable[[Any], Any] | None = None
    for_templates: bool = True  # False for ids, and for values that a piece's view reshapes
    choices: tuple[str, ...] = ()
    limits: tuple[float, float] | None = None
    refers_to: tuple[str, ...] = ()  # the sections whose entries it names
    holds: type[Declared] | None = None  # the entries that can be written in place in it
    each: "Kind | None" = None  # of a mapping with keys of the author's own: its values
    record: type[Declared] | None = None  # the fields of a value that is one mapping


@dataclass(frozen=True)
class Field:
    """One declared field."""

    name: str  # as an author types it
    attribute: str  # as Python knows it
    kind: Kind
    readers: Readers
    about: str
    default: Any
    required: bool
    on: tuple[str, ...]  # the kinds of piece that must print its words, which the audit checks
    also: tuple[str, ...]  # other names that an author may type
    heading: str  # for a template to print above it, as the phrase `field.<name>`
    invictus: bool  # it means nothing with `system: none`
    holds_back: bool  # without it, the entry's words would reach more readers, or reach them sooner


_KEY = "printgen"


def declare(
    kind: Kind,
    readers: Readers,
    about: str,
    *,
    on: str | None = None,
    default: Any = MISSING,
    required: bool = False,
    name: str = "",
    also: str = "",
    heading: str = "",
    invictus: bool = False,
    holds_back: bool = False,
) -> Any:
    """Declare a field that an author types. `on` and `also` are names with spaces between them."""
    if kind.texts and on is None:
        raise TypeError('a field with words needs `on`: the pieces that print it, or ""')
    default = kind.default if default is MISSING else default
    pieces, synonyms = tuple((on or "").split()), tuple(also.split())
    invictus |= kind.name == "cards"
    field = Field(
        name,
        "",
        kind,
        readers,
        about,
        default,
        required,
        pieces,
        synonyms,
        heading,
        invictus,
        holds_back,
    )
    return dataclasses.field(default=default, metadata={_KEY: field})


def derived(default: Any, *, exported: bool = False, compare: bool = True) -> Any:
    """Declare an attribute that printgen works out. Any words in it must come from a field."""
    return dataclasses.field(
        default_factory=lambda: default, compare=compare, repr=compare, metadata={_KEY: exported}
    )


def cached(function: Function) -> Function:
    """Wrap a function in `lru_cache`, keeping its type: mypy does not know that classes hash."""
    return cast(Function, lru_cache(maxsize=4096)(function))


@cached
def fields_of(entry: type[Declared]) -> Mapping[str, Field]:
    """Return an entry's declared fields by name, with those that every entry has last."""
    fields = [
        dataclasses.replace(field, name=field.name or attribute, attribute=attribute)
        for attribute, field in _declarations(entry).items()
        if isinstance(field, Field)
    ]
    fields.sort(key=lambda field: field.name in ("id", "formerly", "notes", "silence"))
    return {field.name: field for field in fields}


def exported_attributes(entry: type[Declared]) -> list[str]:
    """Return the names of the derived attributes that `export` shows."""
    return [name for name, exported in _declarations(entry).items() if exported is True]


def _declarations(entry: Any) -> dict[str, Field | bool]:
    return {attribute.name: attribute.metadata[_KEY] for attribute in dataclasses.fields(entry)}
