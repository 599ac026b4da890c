"""The Narrator's sheet of moves and odds."""

from dataclasses import dataclass

from printgen.model.event import Details, Hero
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.files import for_storytellers
from printgen.pieces.kinds.hero_sheet import room_to_mark
from printgen.pieces.numbers import HeroOdds, hero_odds
from printgen.pieces.subjects import Subject
from printgen.prose.tree import Prose
from printgen.rules import dice

_POOLS = range(1, 7)


@dataclass(frozen=True)
class OwnMove:
    text: Prose
    secret: bool


@dataclass(frozen=True)
class TierView:
    tier: str
    moves: tuple[OwnMove, ...]
    address: str  # of its page, on the web or on the local network


@dataclass(frozen=True)
class DangerOdds:
    """The chance of each result for a number of danger dice, as printed, such as 13%."""

    dice: int
    soft: str
    hard: str
    six: str


@dataclass(frozen=True)
class HeroStrip:
    name: str
    health: int
    harm: int
    critical: int
    exhaustion: int
    exhaustion_boxes: int
    luck: int
    luck_boxes: int
    perils: tuple[str, ...]  # those that they start with


@dataclass(frozen=True)
class NarratorView:
    tiers: tuple[TierView, ...]
    has_site: bool
    cards_only: bool  # nobody at this event rolls dice
    hero_odds: tuple[HeroOdds, ...]
    danger_odds: tuple[DangerOdds, ...]
    max_danger_dice: int | None
    heroes: tuple[HeroStrip, ...]  # absent ones too, so that a no-show does not reprint the sheet


def view(subject: Subject[Details], context: Context) -> NarratorView:
    event = context.event
    site = event.details.printed_site.rstrip("/")
    tiers = tuple(
        TierView(
            tier.value,
            tuple(OwnMove(move.text, move.secret) for move in event.moves if move.tier == tier),
            f"{site}/{tier.value}/",
        )
        for tier in dice.Tier
    )
    danger = tuple(
        DangerOdds(n, *(dice.percent(dice.danger_odds(n)[key]) for key in ("soft", "hard", "six")))
        for n in _POOLS
    )
    cards_only = bool(event.characters) and not event.heroes
    return NarratorView(
        tiers,
        bool(event.details.site),
        cards_only,
        tuple(map(hero_odds, _POOLS)),
        danger,
        event.rules.max_danger_dice,
        tuple(map(_strip, event.heroes)),
    )


def _strip(hero: Hero) -> HeroStrip:
    perils = dice.carried_perils(hero.health, hero.harm, hero.exhaustion, hero.encumbered)
    return HeroStrip(
        hero.name,
        hero.health or 0,
        hero.harm,
        dice.CRITICAL_HEALTH,
        hero.exhaustion,
        room_to_mark(hero.exhaustion),
        hero.luck,
        room_to_mark(hero.luck),
        tuple(peril.value for peril in perils),
    )


KIND = PieceKind(
    "narrator-moves",
    "Narrator moves",
    file=for_storytellers("narrator-moves", "Narrator moves", 130),
    readers="storyteller",
    subjects=lambda event: [Subject(event.details, also=event.moves)],
    view=view,
    invictus=True,
)
