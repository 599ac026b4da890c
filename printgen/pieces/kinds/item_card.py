"""A card for an item that starts in a packet, an envelope or a room."""

from collections.abc import Iterator

from printgen.model.event import Event, Item, Start
from printgen.pieces.declaration import PieceKind
from printgen.pieces.files import CARDS
from printgen.pieces.item_views import item_card
from printgen.pieces.rooms import copies_at
from printgen.pieces.subjects import Subject


def subjects(event: Event) -> Iterator[Subject[Item]]:
    held = (
        *((person.items, Start(people=(person.id,))) for person in event.present),
        *((envelope.items, Start(inside=envelope.id)) for envelope in event.envelopes),
        *((place.items, Start(rooms=(place.name,))) for place in event.locations),
    )
    for items, start in held:
        for item in items:
            yield from copies_at(start, item, event, item.count)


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
    code=lambda item: item.code,
)
