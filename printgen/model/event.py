"""The event as understood: every section, cast, and with each reference resolved to an id."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

from printgen.model.copies import copies_of, numbers_alike
from printgen.model.parsing.declarations import fields_of
from printgen.model.parsing.resolver import Numbering
from printgen.model.sections import (
    assets,
    cast,
    characters,
    clocks,
    details,
    encounters,
    envelopes,
    handouts,
    heroes,
    house_rules,
    items,
    ka,
    locations,
    moves,
    notebooks,
    npcs,
    orders,
    plots,
    print_settings,
    runs,
    schedule,
    signs,
    signups,
)
from printgen.model.sections.assets import Asset
from printgen.model.sections.belongings import Ability
from printgen.model.sections.cast import Casting
from printgen.model.sections.characters import Character
from printgen.model.sections.clocks import Clock
from printgen.model.sections.details import Details
from printgen.model.sections.disguises import Disguise
from printgen.model.sections.encounters import Encounter
from printgen.model.sections.envelopes import Envelope
from printgen.model.sections.handouts import Handout
from printgen.model.sections.heroes import Hero
from printgen.model.sections.house_rules import HouseRules
from printgen.model.sections.items import Item
from printgen.model.sections.ka import Ka
from printgen.model.sections.locations import Place
from printgen.model.sections.moves import Move
from printgen.model.sections.notebooks import Notebook, Page
from printgen.model.sections.npcs import Npc
from printgen.model.sections.orders import Order
from printgen.model.sections.people import Contact, Person
from printgen.model.sections.plots import Plot
from printgen.model.sections.print_settings import PrintSettings
from printgen.model.sections.runs import Run
from printgen.model.sections.schedule import Moment
from printgen.model.sections.section import Entry, Located, Section
from printgen.model.sections.signs import Sign
from printgen.model.sections.signups import SignupColumns
from printgen.model.sections.starts import Start
from printgen.prose.tree import Prose

__all__ = [
    "Ability",
    "Asset",
    "Casting",
    "Character",
    "Clock",
    "Contact",
    "Details",
    "Disguise",
    "Encounter",
    "Entry",
    "Envelope",
    "Event",
    "Handout",
    "Hero",
    "HouseRules",
    "Item",
    "Ka",
    "Moment",
    "Move",
    "Notebook",
    "Npc",
    "Numbering",
    "Order",
    "Page",
    "Person",
    "Place",
    "Plot",
    "PrintSettings",
    "Run",
    "Sign",
    "Start",
]


def _holds(section: Section[Any]) -> Any:
    """Declare the attribute of `Event` that holds a section."""
    return field(default=() if section.is_list else section.entry(), metadata={"section": section})


@dataclass(frozen=True, kw_only=True)
class Event:
    """A whole event, resolved, with an attribute for each section.

    These attributes are the only list of the sections: `ATTRIBUTES` and `SECTIONS` derive from
    them.
    """

    details: Details = _holds(details.SECTION)
    rules: HouseRules = _holds(house_rules.SECTION)
    settings: PrintSettings = _holds(print_settings.SECTION)
    characters: tuple[Character, ...] = _holds(characters.SECTION)
    heroes: tuple[Hero, ...] = _holds(heroes.SECTION)
    npcs: tuple[Npc, ...] = _holds(npcs.SECTION)
    plots: tuple[Plot, ...] = _holds(plots.SECTION)
    gear: tuple[Asset, ...] = _holds(assets.GEAR_SECTION)
    traits: tuple[Asset, ...] = _holds(assets.TRAITS_SECTION)
    marvels: tuple[Asset, ...] = _holds(assets.MARVELS_SECTION)
    items: tuple[Item, ...] = _holds(items.SECTION)
    envelopes: tuple[Envelope, ...] = _holds(envelopes.SECTION)
    notebooks: tuple[Notebook, ...] = _holds(notebooks.SECTION)
    ka: tuple[Ka, ...] = _holds(ka.SECTION)
    orders: tuple[Order, ...] = _holds(orders.SECTION)  # the five major ones first
    handouts: tuple[Handout, ...] = _holds(handouts.SECTION)
    encounters: tuple[Encounter, ...] = _holds(encounters.SECTION)
    moves: tuple[Move, ...] = _holds(moves.SECTION)
    clocks: tuple[Clock, ...] = _holds(clocks.SECTION)
    locations: tuple[Place, ...] = _holds(locations.SECTION)
    signs: tuple[Sign, ...] = _holds(signs.SECTION)
    schedule: tuple[Moment, ...] = _holds(schedule.SECTION)
    runs: tuple[Run, ...] = _holds(runs.SECTION)
    cast: tuple[Casting, ...] = _holds(cast.SECTION)
    signups: SignupColumns = _holds(signups.SECTION)

    def entries(self) -> Iterator[tuple[str, Located]]:
        """Yield every entry of every section, as pairs of the section's name and the entry."""
        for attribute, section in ATTRIBUTES.items():
            held = getattr(self, attribute)
            yield from ((section.name, entry) for entry in (held if section.is_list else [held]))

    @property
    def is_invictus(self) -> bool:
        return self.details.system == "invictus"

    @property
    def run(self) -> Run | None:
        """The run that was asked for, whose cast, date and venue the event has, or None."""
        return next((run for run in self.runs if run.id == self.details.run), None)

    @property
    def assets(self) -> tuple[Asset, ...]:
        return self.gear + self.traits + self.marvels

    @cached_property
    def people(self) -> Mapping[str, Person]:
        """Every character and Hero by id, in packet order, absent ones too."""
        everyone: list[Person] = [*self.characters, *self.heroes]
        return {person.id: person for person in sorted(everyone, key=lambda p: p.packet)}

    @cached_property
    def present(self) -> tuple[Person, ...]:
        """Everyone who gets a packet, in packet order."""
        return tuple(person for person in self.people.values() if not person.absent)

    @cached_property
    def people_and_npcs(self) -> Mapping[str, Person | Npc]:
        return {**self.people, **{npc.id: npc for npc in self.npcs}}

    @cached_property
    def parts(self) -> Mapping[str, list[tuple[Plot, Prose]]]:
        """The plots that each person or NPC is in, with their part in each, by their id."""
        found: dict[str, list[tuple[Plot, Prose]]] = {}
        for plot in self.plots:
            for part in plot.parts:
                found.setdefault(part.person, []).append((plot, part.text))
        return found

    @cached_property
    def has_disguises(self) -> bool:
        """Whether anyone has a disguise. Absent people count, so a no-show reprints no badge."""
        return any(person.disguises for person in self.people.values())

    @cached_property
    def orders_by_id(self) -> Mapping[str, Order]:
        return {order.id: order for order in self.orders}

    @cached_property
    def places_by_name(self) -> Mapping[str, Place]:
        """The locations by name, which is what a resolved `location` field holds."""
        return {place.name: place for place in self.locations}

    @cached_property
    def seals(self) -> tuple[Envelope, ...]:
        """All that can be opened, once each: the envelopes, then the notebooks' pages."""
        return (*self.envelopes, *(page for book in self.notebooks for page in book.as_notes()))

    @cached_property
    def copies(self) -> tuple[Envelope, ...]:
        """The seals as they are printed: one for each holder, with a code of its own."""
        return tuple(copies_of(self.seals, self.people))

    @cached_property
    def copies_by_original(self) -> Mapping[str, list[Envelope]]:
        """The copies of each seal, by its id."""
        found: dict[str, list[Envelope]] = {}
        for copy in self.copies:
            found.setdefault(copy.original, []).append(copy)
        return found

    @cached_property
    def alike(self) -> Mapping[str, int]:
        """How many of each copy are made up, by its id."""
        return numbers_alike(self.copies)

    @cached_property
    def signs_by_id(self) -> Mapping[str, Sign]:
        return {sign.id: sign for sign in self.signs}

    @cached_property
    def envelopes_by_id(self) -> Mapping[str, Envelope]:
        """Every envelope, notebook page and holder's copy, by id."""
        return {envelope.id: envelope for envelope in (*self.seals, *self.copies)}


# Each section, by the attribute of `Event` that holds it, and by the name that an author types.
ATTRIBUTES: Mapping[str, Section[Any]] = {f.name: f.metadata["section"] for f in fields(Event)}
SECTIONS: Mapping[str, Section[Any]] = {section.name: section for section in ATTRIBUTES.values()}
# The phrases that fields declare with `heading`, by key.
HEADINGS: Mapping[str, str] = {
    f"field.{name}": declared.heading
    for section in SECTIONS.values()
    for name, declared in fields_of(section.entry).items()
    if declared.heading
}
