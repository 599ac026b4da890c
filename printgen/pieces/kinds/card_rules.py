"""The summary of the card game's rules."""

from collections.abc import Iterator
from dataclasses import dataclass

from printgen.model.event import Character, Details, Event
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.files import PACKETS
from printgen.pieces.subjects import Subject, playing
from printgen.rules import cards

_WORKED_TOUGHNESS = 8


@dataclass(frozen=True)
class CardRulesView:
    spades_raise_bids: bool
    suit_size: int
    toughness: int  # of the worked example
    ladder: tuple[cards.Rung, ...]


def subjects(event: Event) -> Iterator[Subject[Details]]:
    return (Subject(event.details, one) for one in playing(event, Character))


def view(subject: Subject[Details], context: Context) -> CardRulesView:
    ladder = cards.ladder(_WORKED_TOUGHNESS, 4)
    raised = context.event.rules.spades_raise_bids
    return CardRulesView(raised, cards.SUIT_SIZE, _WORKED_TOUGHNESS, ladder)


KIND = PieceKind(
    "card-rules",
    "Rules summary",
    file=PACKETS,
    page="rules",
    readers="holder",
    subjects=subjects,
    view=view,
    invictus=True,
    sharing="common",
)
