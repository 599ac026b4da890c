"""One player's own sheet."""

from dataclasses import dataclass

from printgen.model.event import Character, Hero, Item, Person
from printgen.pieces import numbers
from printgen.pieces.public import HeroOdds, Profile, Public, hero_odds
from printgen.prose import Prose
from printgen.rules import dice

_RUNGS = 5


@dataclass(frozen=True)
class Checklist:
    """What a packet should hold, besides the sheet that lists it."""

    order: str
    handouts: tuple[str, ...]
    primer: bool
    cast_list: bool
    combat_card: bool
    cards: int
    envelopes: tuple[str, ...]


@dataclass(frozen=True)
class ContactView:
    person: Profile
    text: Prose


@dataclass(frozen=True)
class Carried:
    name: str
    count: int


@dataclass(frozen=True)
class Story:
    background: Prose
    goals: tuple[Prose, ...]
    secrets: tuple[Prose, ...]
    contacts: tuple[ContactView, ...]


@dataclass(frozen=True)
class CharacterSheet:
    person: Profile
    attributes: tuple[numbers.SuitCount, ...]
    hand: tuple[numbers.SuitCount, ...]
    fight: numbers.Fight
    assets: tuple[numbers.AssetView, ...]
    items: tuple[Carried, ...]
    story: Story
    checklist: Checklist


@dataclass(frozen=True)
class DiceRating:
    name: str
    dice: int
    odds: HeroOdds | None  # the rules do not cover a roll of no dice


@dataclass(frozen=True)
class PowerView:
    name: str
    text: Prose


@dataclass(frozen=True)
class HeroSheet:
    person: Profile
    attributes: tuple[DiceRating, ...]
    actions: tuple[DiceRating, ...]
    health: int
    harm: int
    critical: int  # Critical Health is this many boxes left, or fewer
    exhaustion: int
    exhaustion_boxes: int
    encumbered: bool
    luck: int
    luck_boxes: int
    perils: tuple[str, ...]
    danger_dice: int
    powers: tuple[PowerView, ...]
    items: tuple[Carried, ...]
    story: Story
    checklist: Checklist


def character_sheet(character: Character, public: Public, checklist: Checklist) -> CharacterSheet:
    return CharacterSheet(
        public.profiles[character.id],
        numbers.suit_counts(character.attributes),
        numbers.suit_counts(character.hand),
        numbers.fight(character.attributes, character.assets, _RUNGS),
        numbers.asset_views(character.attributes, character.assets),
        carried(character.items),
        _story(character, public),
        checklist,
    )


def hero_sheet(hero: Hero, public: Public, checklist: Checklist, limit: int | None) -> HeroSheet:
    perils = dice.carried_perils(hero.health, hero.harm, hero.exhaustion, hero.encumbered)
    return HeroSheet(
        public.profiles[hero.id],
        _ratings(hero.attributes),
        _ratings(hero.actions),
        hero.health or 0,
        hero.harm,
        dice.CRITICAL_HEALTH,
        hero.exhaustion,
        _room_to_mark(hero.exhaustion),
        hero.encumbered,
        hero.luck,
        _room_to_mark(hero.luck),
        tuple(peril.value for peril in perils),
        dice.danger_dice(len(perils), limit),
        tuple(PowerView(power.name, power.text) for power in hero.powers),
        carried(hero.items),
        _story(hero, public),
        checklist,
    )


def carried(items: tuple[Item, ...]) -> tuple[Carried, ...]:
    return tuple(Carried(item.name, item.count) for item in items)


def _room_to_mark(marked: int) -> int:
    """The rules set no limit, so this is only space for a pencil."""
    return max(5, marked + 2)


def _ratings(ratings: tuple[tuple[str, int], ...]) -> tuple[DiceRating, ...]:
    return tuple(DiceRating(name, n, hero_odds(n) if n > 0 else None) for name, n in ratings)


def _story(person: Person, public: Public) -> Story:
    contacts = tuple(
        ContactView(public.profiles[contact.person], contact.text)
        for contact in person.contacts
        if contact.person in public.profiles
    )
    return Story(person.background, person.goals, person.secrets, contacts)
