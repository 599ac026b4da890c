"""The `ka` section: the monsters."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from printgen.model.parsing.declarations import Readers, declare
from printgen.model.parsing.kinds import CARDS, LINE, PICTURE, PROSE, choice, whole
from printgen.model.parsing.resolver import Resolver
from printgen.model.parsing.typed_entries import TypedEntry, require
from printgen.model.sections.assets import GEAR, MARVELS, TRAITS, Asset, report_toughness
from printgen.model.sections.belongings import ABILITIES, Ability
from printgen.model.sections.section import Entry, Section, directory_of, notes_field
from printgen.prose.tree import Image, Prose
from printgen.rules import cards as rules
from printgen.rules.cards import Cards, Suit

STORYTELLER = Readers.STORYTELLER
_ATTRIBUTES = tuple(suit.attribute for suit in Suit)
_OUTRIGHT = ("power", "toughness", "cards")
_HINT = "give a KA either power, toughness and cards, or all four attributes"


@dataclass(frozen=True, kw_only=True)
class Ka(Entry):
    """A monster, which fights with playing cards.

    `power`, `toughness` and `cards` are as stated, or else worked out from the attributes.
    """

    noun, main_field = "KA", "appearance"

    name: str = declare(LINE, STORYTELLER, "Its name", on="ka", required=True)
    form: Literal["manifestation", "possession", "abduction"] | None = declare(
        choice("manifestation", "possession", "abduction"), STORYTELLER, "How it is in the world"
    )
    appearance: Prose = declare(PROSE, STORYTELLER, "What to read aloud", on="ka")
    doorway: Prose = declare(PROSE, STORYTELLER, "How it came through", on="ka")
    weakness: Prose = declare(PROSE, STORYTELLER, "What works against it", on="ka")
    abilities: tuple[Ability, ...] = declare(
        ABILITIES, STORYTELLER, "What it can do", also="ability"
    )
    image: Image | None = declare(PICTURE, STORYTELLER, "Its picture")
    power: int = declare(whole(0), STORYTELLER, "Its Power, stated outright")
    toughness: int = declare(whole(1), STORYTELLER, "Its Toughness, stated outright")
    cards: Cards = declare(CARDS, STORYTELLER, "Its hand, stated outright, such as `8♣ 1♠`")
    physicality: int | None = declare(whole(0), STORYTELLER, "Its clubs")
    influence: int | None = declare(whole(0), STORYTELLER, "Its hearts")
    thought: int | None = declare(whole(0), STORYTELLER, "Its diamonds")
    hope: int | None = declare(whole(0), STORYTELLER, "Its spades")
    gear: tuple[Asset, ...] = declare(GEAR, STORYTELLER, "Its gear")
    traits: tuple[Asset, ...] = declare(TRAITS, STORYTELLER, "Its traits", also="trait")
    marvels: tuple[Asset, ...] = declare(
        MARVELS, STORYTELLER, "Its marvels", also="marvel wonder wonders"
    )
    notes: Prose = notes_field(on="ka")

    @property
    def attributes(self) -> Cards | None:
        counts = self.physicality, self.influence, self.thought, self.hope
        return None if counts.count(None) == 4 else Cards(*(count or 0 for count in counts))

    @property
    def assets(self) -> tuple[Asset, ...]:
        return self.gear + self.traits + self.marvels

    @classmethod
    def resolved(cls, typed: TypedEntry, resolver: Resolver, **given: Any) -> Self:
        has_attributes = any(name in typed.places for name in _ATTRIBUTES)
        require(typed, _ATTRIBUTES if has_attributes else _OUTRIGHT, resolver.problems, _HINT)
        ka, stated = super().resolved(typed, resolver, **given), typed.values
        attributes, bonuses = ka.attributes or Cards(), [asset.bonus for asset in ka.assets]
        toughness = stated.get("toughness", rules.toughness(attributes, bonuses).total)
        if toughness < 1 and not typed.failed:
            report_toughness(typed, toughness, resolver)
        return replace(
            ka,
            power=stated.get("power", rules.power(attributes, bonuses).total),
            toughness=max(1, toughness),
            cards=stated.get("cards", attributes if attributes.total else Cards(clubs=1)),
        )


_DIRECTORY = directory_of("ka", "KA", "use the id or the name of an entry of `ka`", "name")
SECTION = Section("ka", Ka, "The monsters", also="kas", directory=_DIRECTORY)
