"""Everything that goes to one player."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from printgen.model.event import Character, Entry, Event, Handout, Hero, Item, Person
from printgen.pieces import numbers, sheets
from printgen.pieces.piece import Piece, Slug, told_apart
from printgen.pieces.public import Crest, OrderView, Profile, Public
from printgen.prose import Image, Prose
from printgen.wording import Words

_CARD_RUNGS = 5


@dataclass(frozen=True)
class BriefingView:
    order: OrderView
    briefing: Prose


@dataclass(frozen=True)
class HandoutView:
    title: str
    text: Prose


@dataclass(frozen=True)
class CombatCard:
    name: str
    crest: Crest | None
    fight: numbers.Fight


@dataclass(frozen=True)
class AssetCard:
    asset: numbers.AssetView
    crest: Crest | None


@dataclass(frozen=True)
class ItemCard:
    name: str
    text: Prose
    image: Image | None
    count: int


@dataclass(frozen=True)
class NameTag:
    person: Profile


def item_card(item: Item) -> ItemCard:
    return ItemCard(item.name, item.text, item.image, item.count)


class Packets:
    def __init__(self, event: Event, public: Public, words: Words) -> None:
        self._event, self._public, self._words = event, public, words
        self._handouts: dict[str, list[Handout]] = defaultdict(list)
        for handout in event.handouts:
            for reader in handout.readers:
                self._handouts[reader].append(handout)
        self._held: dict[str | None, list[str]] = defaultdict(list)
        for envelope in event.envelopes:
            self._held[envelope.holder].append(envelope.code)
        self._has_cast_list = len(event.present) > 1 and not public.cast_is_posted
        self._cast = public.cast()
        self._primers = {game: public.primer(card_game=game) for game in (True, False)}
        self._card_rules, self._dice_rules = public.card_rules(), public.dice_rules()

    def paper(self, person: Person, cards: int | None = None) -> Iterator[Piece]:
        """The sheets of a packet, top one first. `cards` counts those that ran on as well."""
        event, public, say = self._event, self._public, self._words.say
        card_game = isinstance(person, Character)
        order = (
            event.orders_by_id.get(person.order or "") if isinstance(person, Character) else None
        )
        handouts = self._handouts[person.id]
        checklist = sheets.Checklist(
            order.name if order else "",
            tuple(handout.title for handout in handouts),
            card_game or bool(event.details.introduction),
            self._has_cast_list,
            card_game,
            sum(card.copies for card in self.cards(person)) if cards is None else cards,
            tuple(self._held[person.id]),
        )
        if isinstance(person, Character):
            sheet = sheets.character_sheet(person, public, checklist)
            yield self._piece(person, "character-sheet", sheet, title=say("kind.character-sheet"))
        elif isinstance(person, Hero):
            own = sheets.hero_sheet(person, public, checklist, event.rules.max_danger_dice)
            yield self._piece(person, "hero-sheet", own, title=say("kind.hero-sheet"))
        if order:
            briefing = BriefingView(public.order(order), order.briefing)
            yield self._piece(
                person, "order-briefing", briefing, order, order.name, title=order.name
            )
        for handout in handouts:
            view = HandoutView(handout.title, handout.text)
            # Bookmarks are seen by whoever prints the file, so none carries a restricted title.
            yield self._piece(
                person, "handout", view, handout, handout.title, title=say("kind.handout")
            )
        shared: dict[str, Hashable] = {}
        if checklist.primer:
            shared["primer"] = self._primers[card_game]
        if checklist.cast_list:
            shared["cast-list"] = self._cast
        shared |= (
            {"card-rules": self._card_rules} if card_game else {"dice-rules": self._dice_rules}
        )
        for kind, common in shared.items():
            yield replace(self._piece(person, kind, common, title=say(f"kind.{kind}")), id=kind)

    def combat_cards(self, person: Person) -> Iterator[Piece]:
        if isinstance(person, Character):
            fight = numbers.fight(person.attributes, person.assets, _CARD_RUNGS)
            view = CombatCard(person.name, self._public.profiles[person.id].crest, fight)
            yield self._piece(person, "combat-card", view, two_sided=True)

    def cards(self, person: Person) -> list[Piece]:
        made = []
        if isinstance(person, Character):
            crest = self._public.profiles[person.id].crest
            views = numbers.asset_views(person.attributes, person.assets)
            for asset, view in zip(person.assets, views, strict=True):
                made.append(
                    self._piece(person, "asset-card", AssetCard(view, crest), asset, asset.name)
                )
        elif isinstance(person, Hero):
            for power in person.powers:
                own = sheets.PowerView(power.name, power.text)
                made.append(self._piece(person, "power-card", own, power, power.name))
        for item in person.items:
            card = item_card(item)
            made.append(self._piece(person, "item-card", card, item, item.name, copies=item.count))
        return told_apart(made)

    def badges(self, person: Person) -> Iterator[Piece]:
        yield self._name_tag(person, "badge")

    def labels(self, person: Person) -> Iterator[Piece]:
        yield self._name_tag(person, "packet-label")

    def _name_tag(self, person: Person, kind: str) -> Piece:
        """Other people read these, so one player's large print does not reach them."""
        piece = self._piece(person, kind, NameTag(self._public.profiles[person.id]))
        return replace(piece, large_print=self._event.settings.large_print)

    def _piece(
        self,
        person: Person,
        kind: str,
        view: Hashable,
        entry: Entry | None = None,
        name: str = "",
        **more: Any,
    ) -> Piece:
        return Piece(
            kind=kind,
            id=(entry or person).id,
            view=view,
            slug=Slug("one", person.name, person.packet),
            owner=person.id,
            large_print=person.large_print or self._event.settings.large_print,
            packet=person.packet,
            name=name or person.name,
            location=(entry or person).location,
            **more,
        )
