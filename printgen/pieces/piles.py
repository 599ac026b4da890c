"""The event's pieces, sorted into the piles that are printed together."""

from collections.abc import Callable, Hashable, Iterable, Mapping

from printgen.diagnostics import Location
from printgen.look.theme import Theme
from printgen.model.event import Event, Person
from printgen.pieces import storyteller
from printgen.pieces.envelopes import Envelopes
from printgen.pieces.packets import Packets
from printgen.pieces.piece import FOR_ALL, FOR_STORYTELLER, Piece, Slug
from printgen.pieces.public import Public, SignView
from printgen.wording import Words

# What each style puts the outsides on, and the insides. A fold-up is both.
ENVELOPE_PILES = {
    "labels": ("envelope-labels", "envelope-inserts"),
    "direct": ("envelopes", "envelope-inserts"),
    "fold-up": ("envelopes",),
}


class Piles:
    """A pile is named for its file, and made only when asked for. Each is in packet order."""

    def __init__(self, event: Event, theme: Theme, words: Words) -> None:
        self._event, self._words = event, words
        self.public = Public(event, theme)
        self._packets = Packets(event, self.public, words)
        self._envelopes = Envelopes(event)
        self._card_game = bool(event.characters) or not event.heroes

    def pile(self, stem: str, cards: Mapping[str, int] | None = None) -> list[Piece]:
        """`cards` is how many each person has once they are set, for their sheet to list."""
        packets = self._packets
        personal: dict[str, Callable[[Person], Iterable[Piece]]] = {
            "packets": lambda person: packets.paper(person, (cards or {}).get(person.id)),
            "combat-cards": packets.combat_cards,
            "cards": packets.cards,
            "badges": packets.badges,
            "packet-labels": packets.labels,
        }
        common: dict[str, Callable[[], Iterable[Piece]]] = {
            "cards": self._sealed_cards,
            "orders": self._orders,
            "signs": self._signs,
            "binder": self._binder,
            "ka": self._ka,
            "narrator-moves": self._narrator_moves,
        }
        people = self._event.present if stem in personal else ()
        own = [piece for person in people for piece in personal[stem](person)]
        return [*own, *common.get(stem, lambda: self._envelope_pile(stem))()]

    def posted_cast(self) -> Piece:
        return self._piece("cast-list", self.public.cast(posted=True), FOR_ALL)

    def _envelope_pile(self, stem: str) -> Iterable[Piece]:
        made, style = self._envelopes, self._event.settings.envelope_style
        makers = (made.fold_up,) if style == "fold-up" else (made.label, made.insert)
        make = dict(zip(ENVELOPE_PILES[style], makers, strict=True)).get(stem)
        return map(make, self._event.envelopes) if make else ()

    def _sealed_cards(self) -> Iterable[Piece]:
        return (card for one in self._event.envelopes for card in self._envelopes.cards(one))

    def _orders(self) -> Iterable[Piece]:
        for order in self._event.orders:
            if self._card_game or not order.major:
                view = self.public.order(order)
                yield self._piece("order", view, FOR_ALL, order.id, order.name, order.location)

    def _signs(self) -> Iterable[Piece]:
        for subject in ("check-in", "codex") if self._card_game else ():
            title = self._words.say(f"sign.{subject}.title")
            yield self._piece("sign", SignView(subject), FOR_ALL, subject, title)
        if self.public.cast_is_posted:
            yield self.posted_cast()

    def _binder(self) -> Iterable[Piece]:
        from printgen.pieces.binder import binder_view  # the balance maths is slow to import

        view = binder_view(self._event, self.public, self._envelopes, self._words)
        yield self._piece("binder", view, FOR_STORYTELLER)

    def _ka(self) -> Iterable[Piece]:
        for ka in self._event.ka:
            view = storyteller.ka_view(ka)
            yield self._piece("ka", view, FOR_STORYTELLER, ka.id, ka.name, ka.location)

    def _narrator_moves(self) -> Iterable[Piece]:
        yield self._piece("narrator-moves", storyteller.narrator_view(self._event), FOR_STORYTELLER)

    def _piece(
        self,
        kind: str,
        view: Hashable,
        slug: Slug,
        id: str = "",
        title: str = "",
        location: Location | None = None,
    ) -> Piece:
        title = title or self._words.say(f"kind.{kind}")
        return Piece(
            kind=kind,
            id=id or kind,
            view=view,
            slug=slug,
            title=title,
            name=title,
            large_print=self._event.settings.large_print,
            location=location or self._event.details.location,
        )
