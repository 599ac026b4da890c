"""The door sheet: who is expected. It has only what a packet's label shows."""

from dataclasses import dataclass

from printgen.model.event import Details, Event
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.files import PrintFile
from printgen.pieces.subjects import Subject, is_at_one_table
from printgen.text.spelling import unaccented


@dataclass(frozen=True)
class Expected:
    packet: int
    name: str
    player: str


@dataclass(frozen=True)
class DoorView:
    people: tuple[Expected, ...]


def subjects(event: Event) -> list[Subject[Details]]:
    has_door = event.present and not is_at_one_table(event)
    return [Subject(event.details, also=event.present)] if has_door else []


def view(subject: Subject[Details], context: Context) -> DoorView:
    """List everyone in the order of the names that they will give at the door."""
    people = sorted(context.event.present, key=lambda one: unaccented(one.player or one.name))
    return DoorView(tuple(Expected(one.packet, one.name, one.player) for one in people))


KIND = PieceKind(
    "door",
    "Door sheet",
    file=PrintFile(
        "door", "Door sheet", place=102, purpose="Keep it with the packets, at the door."
    ),
    readers="everyone",
    subjects=subjects,
    view=view,
    prints=("name", "player"),
)
