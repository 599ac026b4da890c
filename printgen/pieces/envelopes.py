"""An envelope's outside, which is public, and its inside, which is sealed."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, replace

from printgen.model.event import Envelope, Event
from printgen.pieces import numbers, sheets
from printgen.pieces.packets import item_card
from printgen.pieces.piece import Piece, Slug, told_apart
from printgen.prose import Prose


@dataclass(frozen=True)
class LabelView:
    title: str
    code: str
    cost: tuple[numbers.SuitCount, ...]
    label: Prose
    collaborate: bool
    open_when: str
    orders: tuple[str, ...]  # the Orders that may try
    ask: bool  # some characters may try, and only a storyteller knows which


@dataclass(frozen=True)
class InsertView:
    title: str
    code: str
    contents: Prose
    consequence: Prose
    items: tuple[sheets.Carried, ...]
    envelopes: tuple[str, ...]  # the codes of those inside


@dataclass(frozen=True)
class CoverView:
    code: str
    sheet: int = 1
    sheets: int = 1
    fold_up: bool = False


class Envelopes:
    def __init__(self, event: Event) -> None:
        self._event = event
        self.within: dict[str | None, list[Envelope]] = defaultdict(list)
        for envelope in event.envelopes:
            self.within[envelope.inside].append(envelope)

    def label(self, envelope: Envelope) -> Piece:
        view = LabelView(
            envelope.title,
            envelope.code,
            numbers.suit_counts(envelope.cost),
            envelope.label,
            envelope.collaborate,
            envelope.open_when,
            tuple(self._event.orders_by_id[order].short_name for order in envelope.only_orders),
            bool(envelope.only_people),
        )
        piece = self._piece(envelope, "envelope-label", view)
        return replace(piece, location=envelope.place_of("label"))

    def insert(self, envelope: Envelope) -> Piece:
        view = InsertView(
            envelope.title,
            envelope.code,
            envelope.contents,
            envelope.consequence,
            sheets.carried(envelope.items),
            tuple(inner.code for inner in self.within[envelope.id]),
        )
        cover = self._piece(envelope, "insert-cover", CoverView(envelope.code))
        return replace(self._piece(envelope, "envelope-insert", view), cover=cover)

    def fold_up(self, envelope: Envelope) -> Piece:
        return replace(self.insert(envelope), cover=self.label(envelope))

    def cards(self, envelope: Envelope) -> list[Piece]:
        return told_apart(
            replace(
                self._piece(envelope, "item-card", item_card(item)),
                id=f"{envelope.id}/{item.id}",
                copies=item.count,
                name=item.name,
                location=item.location,
            )
            for item in envelope.items
        )

    def _piece(self, envelope: Envelope, kind: str, view: Hashable) -> Piece:
        event = self._event
        holder = event.people.get(envelope.holder or "")
        holder = None if holder is None or holder.absent else holder
        outer = event.envelopes_by_id.get(envelope.inside or "")
        return Piece(
            kind=kind,
            id=envelope.id,
            view=view,
            slug=Slug("sealed", envelope=envelope.code),
            title=envelope.code,
            large_print=event.settings.large_print or self._for_large_print(envelope),
            packet=holder.packet if holder else None,
            envelope=envelope.code,
            inside=outer.code if outer else None,
            name=envelope.title,
            location=envelope.location,
        )

    def _for_large_print(self, envelope: Envelope) -> bool:
        """Whether it, or an envelope round it, is in the packet of someone who needs that."""
        event, seen = self._event, {envelope.id}
        while (outer := event.envelopes_by_id.get(envelope.inside or "")) and outer.id not in seen:
            envelope = outer
            seen.add(outer.id)
        holder = event.people.get(envelope.holder or "")
        return bool(holder and holder.large_print and not holder.absent)


def sheet_cover(insert: Piece, sheet: int, sheets: int) -> Piece:
    """The outside of one of an insert's sheets. A fold-up's first is its label."""
    assert insert.cover and insert.envelope
    fold_up = insert.cover.kind == "envelope-label"
    if fold_up and sheet == 1:
        return insert.cover
    view = CoverView(insert.envelope, sheet, sheets, fold_up)
    return replace(insert.cover, kind="insert-cover", view=view)
