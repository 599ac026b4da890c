"""The event's introduction and, for the card game, its setting."""

from collections.abc import Iterator
from dataclasses import dataclass

from printgen.model.event import Character, Details, Event
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.files import PACKETS
from printgen.pieces.kinds.cast_list import is_posted
from printgen.pieces.public import Crest
from printgen.pieces.subjects import Subject
from printgen.prose.tree import Prose


@dataclass(frozen=True)
class PrimerView:
    introduction: Prose
    crests: tuple[Crest, ...]  # empty for a Hero, whose game has another setting
    mottoes: tuple[str, ...]
    cast_is_posted: bool


def subjects(event: Event) -> Iterator[Subject[Details]]:
    for person in event.present:
        if isinstance(person, Character) or event.details.introduction:
            yield Subject(event.details, person)


def view(subject: Subject[Details], context: Context) -> PrimerView:
    event, card_game = context.event, isinstance(subject.holder, Character)
    majors = [order for order in event.orders if order.major and card_game]
    crests = tuple(context.public.crests[order.id] for order in majors)
    mottoes = tuple(order.motto for order in majors)
    return PrimerView(subject.entry.introduction, crests, mottoes, is_posted(event))


KIND = PieceKind(
    "primer",
    "Primer",
    file=PACKETS,
    page="primer",
    readers="holder",
    subjects=subjects,
    view=view,
    sharing="common",
)
