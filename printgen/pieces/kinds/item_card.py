"""A card for an item that starts in a packet, an envelope or a room."""

from collections.abc import Iterator

from printgen.model.event import Envelope, Event, Item, Person
from printgen.pieces.declaration import PieceKind
from printgen.pieces.files import CARDS
from printgen.pieces.item_views import item_card
from printgen.pieces.rooms import room_at
from printgen.pieces.subjects import Subject


def subjects(event: Event) -> Iterator[Subject[Item]]:
    holders: tuple[Person | Envelope, ...] = (*event.present, *event.copies)
    yield from (Subject(item, one, copies=item.count) for one in holders for item in one.items)
    for place in event.locations:
        room = room_at(place.name, event)
        yield from (Subject(i, copies=i.count, also=(place,), room=room) for i in place.items)


KIND = PieceKind(
    "item-card",
    "Item card",
    file=CARDS,
    place=20,
    readers="holder",
    subjects=subjects,
    view=lambda subject, _: item_card(subject.entry),
    back=lambda item: item.back,
    neutral=True,
)
