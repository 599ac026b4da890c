"""The KA's stat blocks and the Narrator's sheet."""

from dataclasses import dataclass, replace

from printgen.model.event import Event, Ka
from printgen.pieces import numbers
from printgen.pieces.public import HeroOdds, hero_odds
from printgen.pieces.sheets import PowerView
from printgen.prose import Image, Prose
from printgen.rules import cards, dice

_MOST_RUNGS = 10
_POOLS = range(1, 7)


@dataclass(frozen=True)
class KaView:
    name: str
    form: str
    appearance: Prose
    doorway: Prose
    weakness: Prose
    abilities: tuple[PowerView, ...]
    image: Image | None
    fight: numbers.Fight
    assets: tuple[numbers.AssetView, ...]
    cards: tuple[numbers.SuitCount, ...]
    card_total: int
    notes: Prose


@dataclass(frozen=True)
class OwnMove:
    text: Prose
    secret: bool


@dataclass(frozen=True)
class TierView:
    tier: str
    moves: tuple[OwnMove, ...]
    address: str  # of its page on the event's site, if it has one


@dataclass(frozen=True)
class DangerOdds:
    """Each chance is as printed, such as 13%."""

    dice: int
    soft: str
    hard: str
    six: str


@dataclass(frozen=True)
class NarratorView:
    tiers: tuple[TierView, ...]
    has_site: bool
    cards_only: bool  # nobody at this event rolls dice
    hero_odds: tuple[HeroOdds, ...]
    danger_odds: tuple[DangerOdds, ...]
    max_danger_dice: int | None


def ka_view(ka: Ka) -> KaView:
    # Far enough up the ladder to fell it at one blow, if the page has room.
    rungs = min(max(cards.reach(ka.cards, cards.Suit.CLUBS) + 2, 4), _MOST_RUNGS)
    worked = numbers.fight(ka.attributes or cards.Cards(), ka.assets, rungs)
    power, toughness = (
        total if ka.attributes and total.total == stated else numbers.Total(stated, "")
        for total, stated in ((worked.power, ka.power), (worked.toughness, ka.toughness))
    )
    ladder = cards.ladder(max(ka.toughness, 1), rungs)
    return KaView(
        ka.name,
        ka.form or "",
        ka.appearance,
        ka.doorway,
        ka.weakness,
        tuple(PowerView(ability.name, ability.text) for ability in ka.abilities),
        ka.image,
        replace(worked, power=power, toughness=toughness, ladder=ladder),
        numbers.asset_views(ka.attributes or cards.Cards(), ka.assets),
        numbers.suit_counts(ka.cards),
        ka.cards.total,
        ka.notes,
    )


def narrator_view(event: Event) -> NarratorView:
    site = event.details.site.rstrip("/")
    tiers = tuple(
        TierView(
            tier.value,
            tuple(OwnMove(move.text, move.secret) for move in event.moves if move.tier == tier),
            f"{site}/{tier.value}/" if site else "",
        )
        for tier in dice.Tier
    )
    danger = tuple(
        DangerOdds(n, *(dice.percent(dice.danger_odds(n)[key]) for key in ("soft", "hard", "six")))
        for n in _POOLS
    )
    heroes = tuple(map(hero_odds, _POOLS))
    cards_only = bool(event.characters) and not event.heroes
    return NarratorView(tiers, bool(site), cards_only, heroes, danger, event.rules.max_danger_dice)
