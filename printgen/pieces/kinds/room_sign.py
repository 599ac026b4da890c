"""A location's door sign, and the signs and challenge markers that go up in each room."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from printgen.model.event import Event, Place, Sign
from printgen.model.parsing.declarations import Readers
from printgen.pieces import numbers
from printgen.pieces.declaration import Context, PieceKind, by_name
from printgen.pieces.fields import VisibleFields, public_fields
from printgen.pieces.files import PrintFile
from printgen.pieces.rooms import copies_at, room_at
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
    under: str = ""  # the title of the sign that hides it
    any_size: bool = True  # its author chose none
    strip: bool = False  # it is being set on a strip, as deep as its words need
    pile: str = ""  # the title of the top sign, if it hides another or is hidden


def doors(event: Event) -> Iterator[Subject[Place]]:
    """Return a door sign's subject for each location that has a description."""
    described = (place for place in event.locations if place.description)
    return (Subject(place, room=room_at(place.name, event)) for place in described)


def signs(event: Event, hidden: bool) -> Iterator[Subject[Sign]]:
    """Yield a subject for each sign in each of its rooms, or just one if it has no room."""
    for sign in (sign for sign in event.signs if bool(sign.under) == hidden):
        yield from copies_at(sign.start, sign, event) if sign.where else [Subject(sign)]


def door_view(subject: Subject[Place], _: Context) -> RoomSign:
    return RoomSign(subject.entry.name, subject.entry.description, public_fields(subject.entry))


def sign_view(subject: Subject[Sign], context: Context) -> RoomSign:
    sign, room = subject.entry, subject.room.name
    room = room if room in context.event.places_by_name else ""
    cost = numbers.suit_counts(sign.cost)
    under = context.event.signs_by_id[sign.under].title if sign.under else ""
    fields = public_fields(sign, Readers.SEALED)
    made = RoomSign(sign.title, sign.text, fields, sign.size, cost, room, under)
    top = sign
    while top.under:
        top = context.event.signs_by_id[top.under]
    is_piled = sign.under or any(other.under == sign.id for other in context.event.signs)
    any_size = sign.size == "page" and "size" not in sign.places
    return replace(made, any_size=any_size, pile=top.title if is_piled else "")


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
    subjects=partial(signs, hidden=False),
    view=sign_view,
    bookmark=by_name,
    long_field="text",
)
HIDDEN = replace(
    SIGN,
    name="hidden-sign",
    title="Hidden sign",
    place=20,
    readers="holder",
    subjects=partial(signs, hidden=True),
    bookmark=None,
    neutral=True,
)
