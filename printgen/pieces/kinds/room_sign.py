"""A location's door sign, and the signs and challenge markers that go up in each room."""

from collections.abc import Iterator
from dataclasses import dataclass

from printgen.model.event import Event, Place, Sign
from printgen.pieces import numbers
from printgen.pieces.declaration import Context, PieceKind, by_name
from printgen.pieces.fields import VisibleFields, public_fields
from printgen.pieces.files import PrintFile
from printgen.pieces.rooms import room_at
from printgen.pieces.subjects import Subject
from printgen.prose.tree import Prose


@dataclass(frozen=True)
class RoomSign:
    title: str
    text: Prose
    fields: VisibleFields
    size: str = "page"
    cost: tuple[numbers.SuitCount, ...] = ()
    room: str = ""  # empty for a place in free text, which is not public


def doors(event: Event) -> Iterator[Subject[Place]]:
    """Return a door sign's subject for each location that has a description."""
    described = (place for place in event.locations if place.description)
    return (Subject(place, room=room_at(place.name, event)) for place in described)


def signs(event: Event) -> Iterator[Subject[Sign]]:
    """Yield a subject for each sign in each of its rooms, or just one if it has no room."""
    for sign in event.signs:
        for where in sign.where or ("",):
            place = event.places_by_name.get(where)
            yield Subject(sign, room=room_at(where, event), also=(place,) if place else ())


def door_view(subject: Subject[Place], _: Context) -> RoomSign:
    return RoomSign(subject.entry.name, subject.entry.description, public_fields(subject.entry))


def sign_view(subject: Subject[Sign], context: Context) -> RoomSign:
    sign, room = subject.entry, subject.room.name
    room = room if room in context.event.places_by_name else ""
    cost = numbers.suit_counts(sign.cost)
    return RoomSign(sign.title, sign.text, public_fields(sign), sign.size, cost, room)


FILE = PrintFile("room-signs", "Room signs", place=95, medium="signs", purpose="Sort them by room.")
DOOR = PieceKind(
    "door-sign",
    "Door sign",
    file=FILE,
    readers="everyone",
    subjects=doors,
    view=door_view,
    bookmark=by_name,
    long_field="description",
)
SIGN = PieceKind(
    "room-sign",
    "Room sign",
    file=FILE,
    place=10,
    readers="everyone",
    subjects=signs,
    view=sign_view,
    bookmark=by_name,
    long_field="text",
)
