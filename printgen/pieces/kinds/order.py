"""An Order's poster."""

from collections.abc import Iterator

from printgen.model.event import Event, Order
from printgen.pieces.declaration import PieceKind, by_name
from printgen.pieces.files import for_the_wall
from printgen.pieces.subjects import Subject, is_card_game


def has_write_up(order: Order, event: Event) -> bool:
    """Return whether an Order has enough to say to be given a sheet.

    Outside Invictus, a group may be only a name for badges and handouts.
    """
    said = order.description, order.motto, order.archetypes, order.virtues
    return event.is_invictus or any(said)


def subjects(event: Event) -> Iterator[Subject[Order]]:
    """Yield each Order that has a write-up. The major Orders belong only to the card game."""
    for order in event.orders:
        if has_write_up(order, event) and (is_card_game(event) or not order.major):
            yield Subject(order)


KIND = PieceKind(
    "order",
    "Order poster",
    file=for_the_wall("orders", "The Orders", 90),
    readers="everyone",
    subjects=subjects,
    view=lambda subject, context: context.public.order(subject.entry),
    bookmark=by_name,
)
