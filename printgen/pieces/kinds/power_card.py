"""A card for a Hero's power."""

from collections.abc import Iterator

from printgen.model.event import Ability, Event, Hero
from printgen.pieces.declaration import PieceKind
from printgen.pieces.files import CARDS
from printgen.pieces.sheets import power_view
from printgen.pieces.subjects import Subject, playing


def subjects(event: Event) -> Iterator[Subject[Ability]]:
    for hero in playing(event, Hero):
        yield from (Subject(power, hero) for power in hero.powers)


KIND = PieceKind(
    "power-card",
    "Power card",
    file=CARDS,
    place=10,
    readers="holder",
    subjects=subjects,
    view=lambda subject, _: power_view(subject.entry),
    hides_owner=lambda event: True,
)
