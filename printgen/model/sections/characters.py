"""The `characters` section: the people of the card game."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Literal, Self

from printgen import limits
from printgen.inputs import values
from printgen.inputs.nodes import Node
from printgen.model.parsing import shapes
from printgen.model.parsing.declarations import Kind, Readers, declare
from printgen.model.parsing.kinds import LIST_SCHEMA, choice, parsed, reference, whole
from printgen.model.parsing.resolver import Resolver
from printgen.model.parsing.typed_entries import Reading, TypedEntry
from printgen.model.sections.assets import GEAR, MARVELS, TRAITS, Asset, report_toughness
from printgen.model.sections.people import Person, people_directory, resolve_people
from printgen.model.sections.section import Section
from printgen.rules import cards
from printgen.rules.cards import SUIT_SIZE, Cards, Suit

PUBLIC, OWNER = Readers.PUBLIC, Readers.OWNER


def _attribute(node: Node, reading: Reading) -> int | None:
    number = parsed(values.parse_whole, node, reading)
    if number is None or 1 <= number <= SUIT_SIZE:
        return number
    suit = values.parse_suit(reading.field)
    reading.error(
        "attribute-range",
        f"{reading.field.title()} must be from 1 to 13, but {reading.typed.subject} has {number}",
        node.location,
        f"a deck has only 13 {suit}" if number > 0 else "everyone has at least 1 in each attribute",
    )
    return None


def _offices(node: Node, reading: Reading) -> tuple[str, ...]:
    names = shapes.names(node, reading)
    words = (word for name in names for word in shapes.split(name, r"[,/&+]|\band\b"))
    held = {_OFFICE.read(word, reading) for word in words}
    return tuple(office for office in ("synod", "magnate") if held & {office, "both"})


# An unreadable attribute is reported and counts as 1, so that other problems can still be found.
_ATTRIBUTE = replace(whole(1, SUIT_SIZE), read=_attribute, default=1)
_OFFICE = choice("synod", "magnate", "both", thesynod="synod", themagnate="magnate")
_OFFICES = Kind("choices", _offices, LIST_SCHEMA, default=(), choices=("synod", "magnate"))


@dataclass(frozen=True, kw_only=True)
class Character(Person):
    noun = "character"

    order: str | None = declare(
        reference("orders"), PUBLIC, "A major Order, or a minor one from `orders`, if any"
    )
    office: tuple[Literal["synod", "magnate"], ...] = declare(
        _OFFICES,
        PUBLIC,
        "A seat on the Synod, the office of Magnate, or `both`",
        also="offices",
        invictus=True,
    )
    physicality: int = declare(_ATTRIBUTE, OWNER, "Their clubs", required=True, invictus=True)
    influence: int = declare(_ATTRIBUTE, OWNER, "Their hearts", required=True, invictus=True)
    thought: int = declare(_ATTRIBUTE, OWNER, "Their diamonds", required=True, invictus=True)
    hope: int = declare(_ATTRIBUTE, OWNER, "Their spades", required=True, invictus=True)
    gear: tuple[Asset, ...] = declare(GEAR, OWNER, "Their gear")
    traits: tuple[Asset, ...] = declare(TRAITS, OWNER, "Their traits", also="trait")
    marvels: tuple[Asset, ...] = declare(
        MARVELS, OWNER, "Their marvels", also="marvel wonder wonders", invictus=True
    )

    @cached_property
    def attributes(self) -> Cards:
        return Cards(self.physicality, self.influence, self.thought, self.hope)

    @property
    def assets(self) -> tuple[Asset, ...]:
        return self.gear + self.traits + self.marvels

    @property
    def hand(self) -> Cards:
        return cards.starting_hand(self.attributes)

    def power(self, suit: Suit = Suit.CLUBS) -> cards.Rating:
        return cards.power(self.attributes, [asset.bonus for asset in self.assets], suit)

    @property
    def toughness(self) -> cards.Rating:
        return cards.toughness(self.attributes, [asset.bonus for asset in self.assets])

    @classmethod
    def resolved(cls, typed: TypedEntry, resolver: Resolver, **given: Any) -> Self:
        """Resolve a character, and report a Toughness below 1.

        After that error, whatever lowers Toughness is left out, so that later checks can go on.
        """
        if not resolver.is_invictus:
            no_cards = {suit.attribute: 0 for suit in Suit}
            return super().resolved(typed, resolver, **given, **no_cards)
        character = super().resolved(typed, resolver, **given)
        if character.toughness.total >= 1:
            return character
        if "physicality" in typed.values:
            report_toughness(typed, character.toughness.total, resolver)
        kept: dict[str, Any] = {
            name: tuple(asset for asset in getattr(character, name) if asset.toughness >= 0)
            for name in ("gear", "traits", "marvels")
        }
        return replace(character, **kept)

    def exported(self, data: dict[str, Any]) -> dict[str, Any]:
        return data | {
            "hand": self.hand,
            "power": self.power().total,
            "attacks": {suit.attribute: self.power(suit).total for suit in Suit},
            "toughness": self.toughness.total,
        }


SECTION = Section(
    "characters",
    Character,
    "The characters of the card game",
    most=limits.PEOPLE,
    directory=people_directory,
    resolve=partial(resolve_people, Character),
)
