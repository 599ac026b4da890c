"""The fields that characters and Heroes share. Their ids are unique across both sections."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from typing import Any, Self, TypeVar

from printgen.diagnostics import Hint, Location
from printgen.inputs.nodes import NOWHERE, Node, Record, Scalar, report_twice
from printgen.model.parsing import shapes
from printgen.model.parsing.declarations import Kind, Readers, declare, derived
from printgen.model.parsing.ids import Directory
from printgen.model.parsing.kinds import (
    FLAG,
    LINE,
    LINES,
    PICTURE,
    PROSE,
    PROSE_LIST,
    TEXT_SCHEMA,
    mapping_schema,
)
from printgen.model.parsing.references import CastPerson
from printgen.model.parsing.resolver import Resolver, joined
from printgen.model.parsing.short_names import short_name_of
from printgen.model.parsing.typed_entries import Reading, TypedEntry
from printgen.model.sections.disguises import DISGUISES, Disguise
from printgen.model.sections.items import ITEMS, Item
from printgen.model.sections.section import Entry
from printgen.model.sections.stats import STATS, Stat
from printgen.prose.tree import Image, Prose, source_of

PUBLIC, OWNER = Readers.PUBLIC, Readers.OWNER
PEOPLE = ("characters", "heroes")
PEOPLE_AND_NPCS = (*PEOPLE, "npcs")
SHEET = "character-sheet hero-sheet"


@dataclass(frozen=True)
class Contact:
    """Words about a character or an NPC; or in a plot, the part that one of them has."""

    person: str
    text: Prose
    location: Location = field(default=NOWHERE, compare=False, repr=False)


def read_by_person(noun: str, node: Node, reading: Reading) -> tuple[tuple[Scalar, Scalar], ...]:
    """Read pairs of a person's name and a text. `noun` is what messages call one pair."""
    for item in shapes.items(node):
        if isinstance(item, Record) and {"name", "character"} & {k.text for k, _ in item.pairs}:
            message = reading.about(f"a {noun} has no fields")
            hint = Hint(
                "write who it is, a colon and the text: `Carl: He owes you money.`",
                "choose the person again",
            )
            reading.error("wrong-shape", message, item.location, hint)
            return ()
    found = ((key, shapes.text(value, reading)) for key, value in shapes.pairs(node, reading))
    return tuple((key, value) for key, value in found if value is not None)


def _contacts(pairs: list[tuple[Scalar, Scalar]], _: TypedEntry, resolver: Resolver) -> Any:
    first: dict[str, Scalar] = {}
    contacts = []
    for name, text in pairs:
        found, prose = resolver.cast.find(name, people_only=True), resolver.prose(text)
        if found and first.setdefault(found[1], name) is not name:
            report_twice(first[found[1]], name, resolver.problems)
        elif found:
            contacts.append(Contact(found[1], prose, name.location.through(text.location)))
    return tuple(contacts)


CONTACTS = Kind(
    "contacts",
    partial(read_by_person, "contact"),
    mapping_schema(TEXT_SCHEMA),
    default=(),
    resolve=_contacts,
    texts=lambda contacts, _: ((contact.text, contact.location) for contact in contacts),
    export=lambda contacts: {contact.person: source_of(contact.text) for contact in contacts},
    for_templates=False,
    refers_to=PEOPLE_AND_NPCS,
)


def _read_themes(node: Node, reading: Reading) -> tuple[Scalar, ...]:
    return tuple(word for line in shapes.names(node, reading) for word in shapes.split(line, ","))


# They are never printed, and are common words, so the audit does not look for them.
THEMES = replace(LINES, read=_read_themes, texts=None)


@dataclass(frozen=True, kw_only=True)
class Person(Entry):
    """A character or a Hero: someone whom a player plays."""

    main_field = "background"

    name: str = declare(
        LINE,
        PUBLIC,
        "The character's name",
        on=f"{SHEET} cast-list badge packet-label binder",
        required=True,
    )
    short_name: str = declare(LINE, PUBLIC, "By default, the first name, after any title", on="")
    pronouns: str = declare(
        LINE,
        PUBLIC,
        "`she/her`, `he/him`, `they/them`, or all five forms with slashes",
        on=f"{SHEET} cast-list binder",
        also="pronoun",
    )
    player: str = declare(
        LINE, Readers.ROOM, "Who plays them", on=f"{SHEET} cast-list", also="player_name"
    )
    concept: Prose = declare(
        PROSE, PUBLIC, "What anyone could know of them", on=f"{SHEET} cast-list"
    )
    teaser: Prose = declare(
        PROSE, PUBLIC, "For the brochure. By default, the `concept`", on="brochure"
    )
    badge: str = declare(
        LINE,
        PUBLIC,
        "A line or two for their badge, such as `No. 532. An intense older woman`",
        on="badge",
    )
    portrait: Image | None = declare(PICTURE, PUBLIC, "Their picture")
    items: tuple[Item, ...] = declare(ITEMS, OWNER, "What they start with", also="item")
    stats: tuple[Stat, ...] = declare(
        STATS,
        OWNER,
        "Ratings of your own, such as `Nerve: 3`",
        on=f"{SHEET} binder",
        heading="Stats",
    )
    background: Prose = declare(PROSE, OWNER, "Their story", on=SHEET)
    goals: tuple[Prose, ...] = declare(
        PROSE_LIST, OWNER, "What they want", on=f"{SHEET} binder", also="goal"
    )
    secrets: tuple[Prose, ...] = declare(
        PROSE_LIST, OWNER, "What they hide", on=f"{SHEET} binder", also="secret"
    )
    contacts: tuple[Contact, ...] = declare(
        CONTACTS, OWNER, "What they know of others", on=SHEET, also="contact"
    )
    costume: Prose = declare(
        PROSE, OWNER, "What to wear and bring", on=f"{SHEET} binder", heading="Costume"
    )
    disguises: tuple[Disguise, ...] = declare(
        DISGUISES, OWNER, "Whom they pass as. Each has a badge", also="disguise"
    )
    themes: tuple[str, ...] = declare(
        THEMES, Readers.STORYTELLER, "Words for casting, such as `romance`", on=""
    )
    optional: bool = declare(
        FLAG, PUBLIC, "They are printed, but may go unplayed, so are cast last"
    )
    large_print: bool = declare(FLAG, OWNER, "Print their packet in large type")
    advertised: Prose = derived(Prose())  # the teaser or concept, naming no player
    packet: int = derived(0, exported=True)
    absent: bool = derived(False, exported=True)

    @classmethod
    def resolved(cls, typed: TypedEntry, resolver: Resolver, **given: Any) -> Self:
        """Resolve a person, with their packet number and what the `cast` section changes."""
        id_ = given["id"]
        role = resolver.cast.roles[id_]
        given |= names_of(id_, role, resolver) | {"packet": resolver.once(_packet_numbers)[id_]}
        if cast := role.casting:
            own, changed = typed.values, cast.values
            given |= {
                "places": typed.places | {k: at for k, at in cast.places.items() if k != "id"},
                "notes": joined(*(resolver.prose(one.text("notes")) for one in (typed, cast))),
                "silence": own.get("silence", ()) + changed.get("silence", ()),
                "large_print": (own | changed).get("large_print", False),
                "absent": changed.get("absent", False),
            }
        person = super().resolved(typed, resolver, **given)
        name = "teaser" if person.teaser else "concept"
        advertised = resolver.advertised(typed.text(name), getattr(person, name))
        return replace(person, advertised=advertised)

    def owners(self) -> tuple[str, ...]:
        return (self.id,)


def names_of(id_: str, role: CastPerson, resolver: Resolver) -> dict[str, Any]:
    """Return a person's resolved name, short name, pronouns and player, by field name."""
    name = resolver.line(role.name, "name") or id_
    return {
        "name": name,
        "short_name": resolver.line(role.short_name, "name") or short_name_of(name),
        "pronouns": resolver.line(role.pronouns, "name"),
        "player": resolver.line(role.player, "name"),
    }


def _packet_numbers(resolver: Resolver) -> dict[str, int]:
    """Return each person's packet number: the one that is on paper, or else a new one.

    A number that is on paper is never given to anyone else, even once its owner has gone.
    """
    printed = resolver.numbering.packets
    fresh = count(max(printed.values(), default=0) + 1)
    return {id_: printed.get(id_) or next(fresh) for id_ in resolver.cast.roles}


AnyPerson = TypeVar("AnyPerson", bound=Person)


def resolve_people(entry: type[AnyPerson], resolver: Resolver) -> Iterator[AnyPerson]:
    """Yield the resolved characters or the resolved Heroes, whichever `entry` is."""
    for id_, role in resolver.cast.roles.items():
        if role.typed.entry is entry:
            yield entry.resolved(role.typed, resolver, id=id_)


def people_directory(resolver: Resolver) -> Directory:
    return resolver.cast.directory
