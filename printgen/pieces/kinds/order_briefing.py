"""An Order's write-up, with the briefing that only its members read."""

from collections.abc import Iterator
from dataclasses import dataclass

from printgen.model.event import Character, Event, Order
from printgen.pieces.declaration import Context, PieceKind, by_name
from printgen.pieces.fields import VisibleFields, owner_fields
from printgen.pieces.files import PACKETS
from printgen.pieces.kinds.order import has_write_up
from printgen.pieces.public import OrderView
from printgen.pieces.subjects import Subject, playing
from printgen.prose.tree import Prose


@dataclass(frozen=True)
class BriefingView:
    order: OrderView
    briefing: Prose
    fields: VisibleFields


def subjects(event: Event) -> Iterator[Subject[Order]]:
    for member in playing(event, Character):
        order = event.orders_by_id.get(member.order or "")
        if order and (order.briefing or has_write_up(order, event)):
            yield Subject(order, member)


def view(subject: Subject[Order], context: Context) -> BriefingView:
    order = subject.entry
    return BriefingView(context.public.order(order), order.briefing, owner_fields(order))


KIND = PieceKind(
    "order-briefing",
    "Order write-up",
    file=PACKETS,
    page="order",
    readers="holder",
    subjects=subjects,
    view=view,
    bookmark=by_name,
)
