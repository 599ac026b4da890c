"""The event as understood: typed, cast, and with every reference resolved to an id.

Plain `str` fields are one line of text as typed, with `[[references]]` already filled in.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from printgen.diagnostics import Location
from printgen.prose import Image, Prose
from printgen.rules import cards
from printgen.rules.cards import Cards, Suit

NO_PROSE = Prose()


@dataclass(frozen=True, kw_only=True)
class Placed:
    """Something that remembers where it, and each of its fields, was written."""

    location: Location = field(default=Location("event"), compare=False, repr=False)
    places: Mapping[str, Location] = field(default_factory=dict, compare=False, repr=False)

    def place_of(self, field_name: str) -> Location:
        return self.places.get(field_name, self.location)


@dataclass(frozen=True, kw_only=True)
class Entry(Placed):
    id: str
    notes: Prose = NO_PROSE
    silence: tuple[str, ...] = ()  # codes of warnings that are deliberate here


@dataclass(frozen=True, kw_only=True)
class Details(Placed):
    """The `event` section. Its `id` names the output folder."""

    id: str
    title: str
    subtitle: str = ""
    date: str = ""
    venue: str = ""
    canton: str = ""
    introduction: Prose = NO_PROSE
    site: str = ""
    notes: Prose = NO_PROSE
    silence: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Asset(Entry):
    """A piece of gear, a trait or a marvel."""

    kind: Literal["gear", "trait", "marvel"]
    name: str
    power: int = 0
    toughness: int = 0
    attribute: Suit = Suit.CLUBS
    text: Prose = NO_PROSE
    in_place: bool = False  # written inside its owner, so its id is unique only there

    @property
    def bonus(self) -> cards.Bonus:
        return cards.Bonus(self.kind, self.power, self.toughness, self.attribute)


@dataclass(frozen=True, kw_only=True)
class Item(Entry):
    name: str
    text: Prose = NO_PROSE
    image: Image | None = None
    count: int = 1
    in_place: bool = False  # as for an asset


@dataclass(frozen=True, kw_only=True)
class Ability(Entry):
    """A KA's ability or a Hero's power."""

    name: str
    text: Prose = NO_PROSE


@dataclass(frozen=True)
class Contact:
    person: str
    text: Prose
    location: Location = field(default=Location("event"), compare=False, repr=False)


@dataclass(frozen=True, kw_only=True)
class Person(Entry):
    """What characters and Heroes share, which is paper, not rules. Ids are unique across both."""

    name: str
    short_name: str
    packet: int
    pronouns: str = ""  # as typed; empty when not given
    player: str = ""
    concept: Prose = NO_PROSE
    portrait: Image | None = None
    items: tuple[Item, ...] = ()
    background: Prose = NO_PROSE
    goals: tuple[Prose, ...] = ()
    secrets: tuple[Prose, ...] = ()
    contacts: tuple[Contact, ...] = ()
    large_print: bool = False
    absent: bool = False


@dataclass(frozen=True, kw_only=True)
class Character(Person):
    attributes: Cards
    order: str | None = None
    office: tuple[Literal["synod", "magnate"], ...] = ()
    assets: tuple[Asset, ...] = ()  # gear, then traits, then marvels

    @property
    def hand(self) -> Cards:
        return cards.starting_hand(self.attributes)

    def power(self, suit: Suit = Suit.CLUBS) -> cards.Rating:
        return cards.power(self.attributes, [asset.bonus for asset in self.assets], suit)

    @property
    def toughness(self) -> cards.Rating:
        return cards.toughness(self.attributes, [asset.bonus for asset in self.assets])


@dataclass(frozen=True, kw_only=True)
class Hero(Person):
    attributes: tuple[tuple[str, int], ...] = ()
    actions: tuple[tuple[str, int], ...] = ()
    health: int | None = None
    harm: int = 0
    exhaustion: int = 0
    encumbered: bool = False
    luck: int = 0
    powers: tuple[Ability, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Envelope(Entry):
    title: str
    code: str
    cost: Cards | None = None
    label: Prose = NO_PROSE
    collaborate: bool = True
    open_when: str = ""
    contents: Prose = NO_PROSE
    consequence: Prose = NO_PROSE
    items: tuple[Item, ...] = ()
    holder: str | None = None
    inside: str | None = None
    where: str = ""  # the `location` field
    only_people: tuple[str, ...] = ()
    only_orders: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Ka(Entry):
    """`power`, `toughness` and `cards` are as stated, or else worked out from `attributes`."""

    name: str
    power: int
    toughness: int
    cards: Cards
    attributes: Cards | None = None
    assets: tuple[Asset, ...] = ()
    form: Literal["manifestation", "possession", "abduction"] | None = None
    appearance: Prose = NO_PROSE
    doorway: Prose = NO_PROSE
    weakness: Prose = NO_PROSE
    abilities: tuple[Ability, ...] = ()
    image: Image | None = None


@dataclass(frozen=True, kw_only=True)
class Order(Entry):
    name: str
    short_name: str
    major: bool
    aliases: tuple[str, ...] = ()
    motto: str = ""
    archetypes: tuple[str, ...] = ()
    virtues: tuple[str, ...] = ()
    description: Prose = NO_PROSE
    colour: str | None = None  # "#rrggbb"; None leaves it to the theme
    sigil: str | Image | None = None  # a drawn sigil's name, or a picture; None as for `colour`
    briefing: Prose = NO_PROSE


@dataclass(frozen=True, kw_only=True)
class Handout(Entry):
    title: str
    text: Prose = NO_PROSE
    to: tuple[str, ...] = ()  # ids of people and Orders, or "everyone"
    readers: tuple[str, ...] = ()  # the people that `to` comes to, absent ones too


@dataclass(frozen=True, kw_only=True)
class Encounter(Entry):
    name: str
    ka: tuple[str, ...]  # one id twice means two of that KA
    hunters: tuple[str, ...]  # the whole cast unless given, absent ones too
    where: str = ""


@dataclass(frozen=True, kw_only=True)
class Move(Entry):
    tier: Literal["soft", "hard", "doom"]
    text: Prose
    secret: bool = False


@dataclass(frozen=True, kw_only=True)
class Clock(Entry):
    name: str
    segments: int
    filled: int = 0
    text: Prose = NO_PROSE


@dataclass(frozen=True, kw_only=True)
class HouseRules(Placed):
    attribute_points: int | None = None
    spades_raise_bids: bool = False
    max_danger_dice: int | None = None


@dataclass(frozen=True, kw_only=True)
class PrintSettings(Placed):
    """The `print` section. Stock is named as typed, and lengths are in points."""

    paper: Literal["a4", "letter"] | None = None
    duplex: Literal["long-edge", "short-edge", "off"] = "off"
    labels: str | None = None
    badges: str | None = None
    cards: str | None = None
    envelope_style: Literal["labels", "direct", "fold-up"] = "labels"
    envelope_size: str | None = None
    skip_labels: int = 0
    offset: tuple[float, float] = (0.0, 0.0)
    back_offset: tuple[float, float] = (0.0, 0.0)
    ink_saver: bool = False
    large_print: bool = False


@dataclass(frozen=True)
class Numbering:
    """Packet numbers and envelope codes that are on paper already, by id, so never change."""

    packets: Mapping[str, int] = field(default_factory=dict)
    codes: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Event:
    details: Details
    characters: tuple[Character, ...] = ()
    heroes: tuple[Hero, ...] = ()
    assets: tuple[Asset, ...] = ()  # those in the gear, traits and marvels sections
    items: tuple[Item, ...] = ()  # those in the items section
    envelopes: tuple[Envelope, ...] = ()
    ka: tuple[Ka, ...] = ()
    orders: tuple[Order, ...] = ()  # the five major ones first
    handouts: tuple[Handout, ...] = ()
    encounters: tuple[Encounter, ...] = ()
    moves: tuple[Move, ...] = ()  # the event's own
    clocks: tuple[Clock, ...] = ()
    rules: HouseRules = field(default_factory=HouseRules)
    settings: PrintSettings = field(default_factory=PrintSettings)

    @cached_property
    def people(self) -> Mapping[str, Person]:
        """Everyone by id, in packet order."""
        everyone: list[Person] = [*self.characters, *self.heroes]
        return {person.id: person for person in sorted(everyone, key=lambda p: p.packet)}

    @cached_property
    def present(self) -> tuple[Person, ...]:
        """Everyone who gets a packet, in packet order."""
        return tuple(person for person in self.people.values() if not person.absent)

    @cached_property
    def orders_by_id(self) -> Mapping[str, Order]:
        return {order.id: order for order in self.orders}

    @cached_property
    def envelopes_by_id(self) -> Mapping[str, Envelope]:
        return {envelope.id: envelope for envelope in self.envelopes}
