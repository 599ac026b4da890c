"""The summary of the dice game's rules."""

from collections.abc import Iterator
from dataclasses import dataclass

from printgen.model.event import Details, Event, Hero
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.files import PACKETS
from printgen.pieces.numbers import HeroOdds, hero_odds
from printgen.pieces.subjects import Subject, playing


@dataclass(frozen=True)
class DiceRulesView:
    odds: tuple[HeroOdds, ...]
    max_danger_dice: int | None


def subjects(event: Event) -> Iterator[Subject[Details]]:
    return (Subject(event.details, hero) for hero in playing(event, Hero))


def view(subject: Subject[Details], context: Context) -> DiceRulesView:
    return DiceRulesView(tuple(map(hero_odds, range(1, 7))), context.event.rules.max_danger_dice)


KIND = PieceKind(
    "dice-rules",
    "Rules summary",
    file=PACKETS,
    page="rules",
    readers="holder",
    subjects=subjects,
    view=view,
    sharing="common",
)
