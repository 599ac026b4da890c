"""The `gear`, `traits` and `marvels` sections, whose entries add to Power and Toughness."""

from dataclasses import dataclass
from typing import Literal

from printgen import limits
from printgen.model.parsing.declarations import Readers, declare, derived
from printgen.model.parsing.kinds import SUIT, whole
from printgen.model.parsing.resolver import Resolver
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.model.sections.belongings import Belonging, back_field, section_of, things_from
from printgen.prose.tree import Prose
from printgen.rules import cards
from printgen.rules.cards import Suit

OWNER = Readers.OWNER
_BONUS = whole(-limits.NUMBER)


@dataclass(frozen=True, kw_only=True)
class Asset(Belonging):
    """A piece of gear, a trait or a marvel."""

    noun = "gear, trait or marvel"

    kind: Literal["gear", "trait", "marvel"] = derived("gear")
    power: int = declare(
        _BONUS, OWNER, "What it adds to Power. It may be negative", default=0, invictus=True
    )
    toughness: int = declare(
        _BONUS,
        OWNER,
        "What it adds to Toughness, which must come to at least 1",
        default=0,
        invictus=True,
    )
    attribute: Suit = declare(
        SUIT, OWNER, "The attack that its Power helps", default=Suit.CLUBS, invictus=True
    )
    back: Prose = back_field()

    @property
    def bonus(self) -> cards.Bonus:
        return cards.Bonus(self.kind, self.power, self.toughness, self.attribute)


GEAR_SECTION = section_of("gear", Asset, "gear", kind="gear")
TRAITS_SECTION = section_of("traits", Asset, "trait", kind="trait")
MARVELS_SECTION = section_of("marvels", Asset, "marvel", also="wonders", kind="marvel")

GEAR = things_from(GEAR_SECTION, kind="gear")
TRAITS = things_from(TRAITS_SECTION, kind="trait")
MARVELS = things_from(MARVELS_SECTION, kind="marvel")


def report_toughness(typed: TypedEntry, toughness: int, resolver: Resolver) -> None:
    """Report that an entry's Toughness comes to less than 1."""
    resolver.problems.error(
        "toughness-range",
        f"Toughness must be at least 1, but {typed.subject} has {toughness}",
        typed.place_of("physicality"),
        "raise Physicality, or lessen what gear, traits and marvels take away",
    )
