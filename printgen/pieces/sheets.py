"""The parts that a character's sheet and a Hero's have in common."""

from collections.abc import Iterator
from dataclasses import dataclass

from printgen.model.event import Ability, Event, Item, Npc, Person
from printgen.pieces.declaration import Context
from printgen.pieces.fields import VisibleFields, owner_fields
from printgen.pieces.files import CARDS
from printgen.pieces.public import Profile
from printgen.pieces.subjects import Player, Subject, playing
from printgen.prose.tree import Prose

_OWN_FILES = {"combat-card": "combat-cards", "badge": "badges"}  # which `omit` can leave out


@dataclass(frozen=True)
class Checklist:
    """What a packet should hold, besides the sheet that lists it."""

    order: str
    handouts: tuple[str, ...]
    primer: bool
    cast_list: bool
    rules: bool
    combat_card: bool
    cards: int
    envelopes: tuple[str, ...]
    stapled: tuple[str, ...]  # those of `envelopes` that are notes or pages
    badges: int


@dataclass(frozen=True)
class ContactView:
    person: Profile
    text: Prose
    npc: bool


@dataclass(frozen=True)
class Carried:
    name: str
    count: int
    code: str = ""


@dataclass(frozen=True)
class Story:
    """The prose of a person's sheet: background, goals, secrets, contacts, plots and costume."""

    background: Prose
    goals: tuple[Prose, ...]
    secrets: tuple[Prose, ...]
    contacts: tuple[ContactView, ...]
    parts: tuple[Prose, ...]
    costume: Prose
    disguises: tuple[Profile, ...]


@dataclass(frozen=True)
class PowerView:
    name: str
    text: Prose
    fields: VisibleFields


def power_view(power: Ability) -> PowerView:
    return PowerView(power.name, power.text, owner_fields(power))


def carried(items: tuple[Item, ...]) -> tuple[Carried, ...]:
    return tuple(Carried(item.name, item.count, item.code) for item in items)


def checklist(person: Person, context: Context) -> Checklist:
    """List what is in a person's packet. A handout that is not emailed goes unnamed."""
    held, omitted = context.held.get(person.id, ()), context.event.settings.omit
    packet = {
        kind: printed
        for kind, subjects in context.packets[person.id].items()
        if (printed := [subject for subject in subjects if subject.printed])
        and _OWN_FILES.get(kind) not in omitted
    }
    style = context.event.settings.envelope_style
    handouts = (*packet.get("handout", ()), *packet.get("in-world-handout", ()))
    at_door = context.words.say("sheet.at_the_door")  # since the sheet itself is emailed
    return Checklist(
        "".join(order.name for order in packet.get("order-briefing", ())),
        tuple(handout.name if handout.emailed else at_door for handout in handouts),
        "primer" in packet,
        "cast-list" in packet,
        "card-rules" in packet or "dice-rules" in packet,
        "combat-card" in packet,
        0 if CARDS.stem in omitted else context.cards.get(person.id, 0),
        tuple(envelope.code for envelope in held),
        tuple(envelope.code for envelope in held if envelope.style_under(style) == "stapled"),
        len(packet.get("badge", ())),
    )


def story(person: Person, context: Context) -> Story:
    public, event = context.public, context.event
    contacts = tuple(
        ContactView(
            public.profiles[contact.person], contact.text, contact.person not in event.people
        )
        for contact in person.contacts
        if contact.person in public.profiles
    )
    return Story(
        person.background,
        person.goals,
        person.secrets,
        contacts,
        tuple(text for _, text in event.parts.get(person.id, ()) if text),
        person.costume,
        tuple(public.disguised(disguise, person) for disguise in person.disguises),
    )


def each_sheet(event: Event, who: type[Player]) -> Iterator[Subject[Player]]:
    """Yield the subject of a sheet for each character, or each Hero, who is playing.

    A sheet also tells of its owner's disguises, their plots and the NPCs whom they know.
    """
    for person in playing(event, who):
        known = (event.people_and_npcs[contact.person] for contact in person.contacts)
        npcs = [one for one in known if isinstance(one, Npc)]
        plots = [plot for plot, text in event.parts.get(person.id, ()) if text]
        also = (*person.disguises, *npcs, *plots)
        yield Subject(person, person, also=also, without=[(npc, "parts") for npc in npcs])
