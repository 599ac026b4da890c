"""The rules' numbers, as the templates print them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from printgen.model.event import Asset
from printgen.prose.tree import Prose
from printgen.rules import cards, dice
from printgen.rules.cards import Cards, Suit


@dataclass(frozen=True)
class SuitCount:
    suit: str
    symbol: str
    count: int


@dataclass(frozen=True)
class Total:
    total: int
    working: str  # such as "8 + 2 + 2"; empty when there is nothing to add


@dataclass(frozen=True)
class AttackView:
    suit: str
    symbol: str
    power: Total


@dataclass(frozen=True)
class FightView:
    power: Total
    toughness: Total
    other_attacks: tuple[AttackView, ...]  # those that something helps
    ladder: tuple[cards.Rung, ...]


@dataclass(frozen=True)
class AssetView:
    kind: str
    name: str
    text: Prose
    power: str  # signed; empty for none
    toughness: str
    suit: str
    symbol: str
    power_counts: bool
    toughness_counts: bool


@dataclass(frozen=True)
class HeroOdds:
    """The chance of each outcome for a number of Hero dice, as printed, such as 13%."""

    dice: int
    miss: str
    swing: str
    hit: str
    crit: str


@cache
def hero_odds(count: int) -> HeroOdds:
    odds = dice.hero_odds(count)
    return HeroOdds(count, **{outcome.value: dice.percent(odds[outcome]) for outcome in odds})


def suit_counts(hand: Cards | None) -> tuple[SuitCount, ...]:
    return tuple(SuitCount(s.value, s.symbol, count) for s, count in (hand or Cards()).items())


def fight(attributes: Cards, assets: Sequence[Asset], rungs: int) -> FightView:
    """Work out Power, Toughness, other attacks and a ladder of `rungs` steps, for printing."""
    bonuses = [asset.bonus for asset in assets]
    power = cards.power(attributes, bonuses, Suit.CLUBS)
    toughness = cards.toughness(attributes, bonuses)
    # Toughness below 1 has been reported already; the layout goes on, to find what else is wrong.
    ladder = cards.ladder(max(toughness.total, 1), rungs)
    return FightView(_total(power), _total(toughness), other_attacks(attributes, assets), ladder)


def other_attacks(attributes: Cards, assets: Sequence[Asset]) -> tuple[AttackView, ...]:
    """Return the Power of each attack, other than with clubs, that an asset adds to."""
    bonuses = [asset.bonus for asset in assets]
    return tuple(
        AttackView(suit.value, suit.symbol, _total(rating))
        for suit in Suit
        if suit != Suit.CLUBS and (rating := cards.power(attributes, bonuses, suit)).counted
    )


def unowned(asset: Asset) -> AssetView:
    """Return the view of an asset that counts on nobody's sheet."""
    return asset_views(Cards(), (asset,))[0]


def asset_views(attributes: Cards, assets: Sequence[Asset]) -> tuple[AssetView, ...]:
    """Return a view of each asset, which says whether its bonuses count beside the others'."""
    bonuses = [asset.bonus for asset in assets]
    suits = {asset.attribute for asset in assets}
    for_power = {n for suit in suits for n in cards.power(attributes, bonuses, suit).counted}
    for_toughness = cards.toughness(attributes, bonuses).counted
    return tuple(
        AssetView(
            asset.kind,
            asset.name,
            asset.text,
            _signed(asset.power),
            _signed(asset.toughness),
            asset.attribute.value,
            asset.attribute.symbol,
            index in for_power,
            index in for_toughness,
        )
        for index, asset in enumerate(assets)
    )


def _signed(bonus: int) -> str:
    return f"{bonus:+}".replace("-", "−") if bonus else ""


def _total(rating: cards.Rating) -> Total:
    added = "".join(f" {'−' if term < 0 else '+'} {abs(term)}" for term in rating.terms[1:])
    return Total(rating.total, f"{rating.base}{added}" if added else "")
