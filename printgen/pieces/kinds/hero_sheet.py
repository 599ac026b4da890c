"""A Hero's own sheet, for the dice game."""

from dataclasses import dataclass

from printgen.model.event import Hero
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.fields import VisibleFields, owner_fields
from printgen.pieces.files import PACKETS
from printgen.pieces.numbers import HeroOdds, hero_odds
from printgen.pieces.public import Profile
from printgen.pieces.sheets import (
    Carried,
    Checklist,
    PowerView,
    Story,
    carried,
    checklist,
    each_sheet,
    power_view,
    story,
)
from printgen.pieces.subjects import Subject
from printgen.rules import dice


@dataclass(frozen=True)
class DiceRating:
    name: str
    dice: int
    odds: HeroOdds | None  # the rules do not cover a roll of no dice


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
    fields: VisibleFields


def view(subject: Subject[Hero], context: Context) -> HeroSheet:
    hero = subject.entry
    perils = dice.carried_perils(hero.health, hero.harm, hero.exhaustion, hero.encumbered)
    return HeroSheet(
        context.public.profiles[hero.id],
        _ratings(hero.attributes),
        _ratings(hero.actions),
        hero.health or 0,
        hero.harm,
        dice.CRITICAL_HEALTH,
        hero.exhaustion,
        room_to_mark(hero.exhaustion),
        hero.encumbered,
        hero.luck,
        room_to_mark(hero.luck),
        tuple(peril.value for peril in perils),
        dice.danger_dice(len(perils), context.event.rules.max_danger_dice),
        tuple(map(power_view, hero.powers)),
        carried(hero.items),
        story(hero, context),
        checklist(hero, context),
        owner_fields(hero),
    )


def room_to_mark(marked: int) -> int:
    """Return how many boxes to print. The rules set no limit, so this is only room for a pencil."""
    return max(5, marked + 2)


def _ratings(ratings: tuple[tuple[str, int], ...]) -> tuple[DiceRating, ...]:
    return tuple(DiceRating(name, n, hero_odds(n) if n > 0 else None) for name, n in ratings)


KIND = PieceKind(
    "hero-sheet",
    "Hero sheet",
    file=PACKETS,
    page="sheet",
    readers="holder",
    subjects=lambda event: each_sheet(event, Hero),
    view=view,
)
