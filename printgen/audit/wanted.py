"""What the event says must be on paper: each file, each piece in it, and the words on each."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from printgen.audit.audiences import belongings
from printgen.diagnostics import Location
from printgen.manifest import PieceKey
from printgen.model.authored import Authored
from printgen.model.event import Character, Details, Entry, Event, Handout, Item, Ka, Move, Person
from printgen.output.names import file_stems

START_HERE, PACKETS, SIGNS = "start-here.pdf", "print/packets.pdf", "print/signs.pdf"
CARDS, COMBAT_CARDS = "print/cards.pdf", "print/combat-cards.pdf"
LABELS, INSERTS = "print/envelope-labels.pdf", "print/envelope-inserts.pdf"
ENVELOPES = "print/envelopes.pdf"
ENVELOPE_FILES = {  # where each style puts the outside and the inside
    "labels": (LABELS, INSERTS),
    "direct": (ENVELOPES, INSERTS),
    "fold-up": (ENVELOPES, ENVELOPES),
}
_TIERS = ("soft", "hard", "doom")
_HEADING = "title subtitle date venue canton"
_SHEET = "name pronouns player concept background goals secrets contacts attributes actions"


@dataclass(frozen=True)
class Wanted:
    """One piece in one file."""

    key: PieceKey
    called: str
    location: Location
    texts: Sequence[Authored] = ()
    holder: str | None = None  # the person or envelope that it goes with
    copies: int = 1
    on_sheets: bool = False  # its words may be on any of its owner's sheets


class Wants:
    def __init__(self, event: Event, texts: Iterable[Authored]) -> None:
        self._event = event
        self._texts: dict[int, list[Authored]] = defaultdict(list)
        for text in texts:
            self._texts[id(text.entry)].append(text)
        stems = file_stems(event.people)
        self.players = {f"players/{stems[person.id]}.pdf": person for person in event.present}
        self._cast = self._of(event.present, "name pronouns player concept")

    def files(self, style: str, cast_is_posted: bool | None) -> dict[str, list[Wanted]]:
        """A long cast is listed once, for the wall. With None, it is not looked for."""
        files: dict[str, list[Wanted]] = defaultdict(list)
        for path, piece in (
            *self._for_the_room(cast_is_posted),
            *self._for_players(cast_is_posted is False and len(self._event.present) > 1),
            *self._for_envelopes(style),
            *self._for_storytellers(),
            *self._for_the_site(),
        ):
            files[path].append(piece)
        return files

    def posted_cast(self) -> Wanted:
        return self._common("cast-list", "the who's who", self._cast)

    def _of(self, entries: Iterable[Entry | Details], fields: str) -> list[Authored]:
        names = fields.split()
        return [text for e in entries for text in self._texts[id(e)] if text.field in names]

    def _common(self, kind: str, called: str, texts: Sequence[Authored], id: str = "") -> Wanted:
        return Wanted((kind, id or kind, None), called, self._event.details.location, texts)

    def _for_the_room(self, cast_is_posted: bool | None) -> Iterator[tuple[str, Wanted]]:
        event = self._event
        yield START_HERE, self._common("start-here", "the plan", self._of([event.details], "title"))
        card_game = bool(event.characters) or not event.heroes
        for order in event.orders:
            if card_game or not order.major:
                texts = self._of([order], "name motto archetypes virtues description")
                key, called = ("order", order.id, None), f"the poster for {order.name}"
                yield "print/orders.pdf", Wanted(key, called, order.location, texts)
        for sign in ("check-in", "codex") if card_game else ():
            yield SIGNS, self._common("sign", f"the {sign} sign", (), sign)
        if cast_is_posted:
            yield SIGNS, self.posted_cast()

    def _for_players(self, cast_list: bool) -> Iterator[tuple[str, Wanted]]:
        handouts = defaultdict(list)
        for handout in self._event.handouts:
            for reader in handout.readers:
                handouts[reader].append(handout)
        for own_file, person in self.players.items():
            pieces = [(PACKETS, p) for p in self._sheets(person, handouts[person.id], cast_list)]
            if isinstance(person, Character):
                pieces.append((COMBAT_CARDS, self._name_tag(person, "combat-card")))
            for kind, things in (
                ("asset-card", getattr(person, "assets", ())),
                ("power-card", getattr(person, "powers", ())),
                ("item-card", person.items),
            ):
                pieces += ((CARDS, card) for card in self._cards(kind, things, person))
            yield from pieces
            yield from ((own_file, piece) for _, piece in pieces)
            yield "print/badges.pdf", self._name_tag(person, "badge")
            yield "print/packet-labels.pdf", self._name_tag(person, "packet-label")

    def _sheets(self, person: Person, handouts: list[Handout], cast_list: bool) -> Iterator[Wanted]:
        def sheet(kind: str, entry: Entry | None, texts: Sequence[Authored]) -> Wanted:
            key = kind, entry.id if entry else kind, person.id
            called = f"{person.name}'s {kind.replace('-', ' ')}"
            return Wanted(key, called, (entry or person).location, texts, person.id, on_sheets=True)

        details, card_game = self._event.details, isinstance(person, Character)
        yield sheet(
            "character-sheet" if card_game else "hero-sheet", person, self._of([person], _SHEET)
        )
        if order := self._event.orders_by_id.get(getattr(person, "order", None) or ""):
            fields = "name motto archetypes virtues description briefing"
            yield sheet("order-briefing", order, self._of([order], fields))
        for handout in handouts:
            yield sheet("handout", handout, self._of([handout], "title text"))
        if card_game or details.introduction:
            yield sheet("primer", None, self._of([details], f"{_HEADING} introduction"))
        if cast_list:
            yield sheet("cast-list", None, self._cast)
        yield sheet("card-rules" if card_game else "dice-rules", None, ())

    def _name_tag(self, person: Person, kind: str) -> Wanted:
        """Small stock has room for the name alone."""
        key, called = (kind, person.id, person.id), f"{person.name}'s {kind.replace('-', ' ')}"
        return Wanted(key, called, person.location, self._of([person], "name"), person.id)

    def _cards(self, kind: str, things: Iterable[Entry], holder: Entry) -> Iterator[Wanted]:
        seen: Counter[str] = Counter()
        for thing in things:
            seen[thing.id] += 1
            name = thing.id if seen[thing.id] == 1 else f"{thing.id}~{seen[thing.id]}"
            if isinstance(holder, Person):
                key: PieceKey = kind, name, holder.id
                called = f"{holder.name}'s card for {getattr(thing, 'name', '')}"
            else:
                key = kind, f"{holder.id}/{name}", None
                called = f"{getattr(holder, 'code', '')}'s card for {getattr(thing, 'name', '')}"
            copies = thing.count if isinstance(thing, Item) else 1
            texts = self._of([thing], "name text")
            if copies:
                yield Wanted(key, called, thing.location, texts, holder.id, copies)

    def _for_envelopes(self, style: str) -> Iterator[tuple[str, Wanted]]:
        outside, inside = ENVELOPE_FILES[style]
        for envelope in self._event.envelopes:
            for path, part, fields in (
                (outside, "label", "title code label open_when"),
                (inside, "insert", "contents consequence"),
            ):
                key, called = (f"envelope-{part}", envelope.id, None), f"{envelope.code}'s {part}"
                texts = self._of([envelope], fields)
                yield path, Wanted(key, called, envelope.location, texts, envelope.id)
            yield from ((CARDS, c) for c in self._cards("item-card", envelope.items, envelope))

    def _for_storytellers(self) -> Iterator[tuple[str, Wanted]]:
        event = self._event
        yield "storyteller/binder.pdf", self._common("binder", "the binder", self._binder())
        for ka in event.ka:
            texts = self._of([ka], "name appearance doorway weakness notes")
            texts += self._of((*ka.assets, *ka.abilities), "name text")
            key, called = ("ka", ka.id, None), f"the sheet for {ka.name}"
            yield "storyteller/ka.pdf", Wanted(key, called, ka.location, texts)
        moves = self._common("narrator-moves", "the moves", self._of(event.moves, "text"))
        yield "storyteller/narrator-moves.pdf", moves

    def _binder(self) -> list[Authored]:
        event = self._event
        texts = self._of([event.details], _HEADING)
        texts += self._of(event.people.values(), "name pronouns attributes actions")
        texts += self._of(event.present, "player")
        texts += self._of(event.people.values(), "goals secrets")
        for envelope in event.envelopes:
            texts += self._of(
                [envelope], "title code open_when location label contents consequence"
            )
            texts += self._of(envelope.items, "name text")
        texts += self._of(event.encounters, "name location")
        texts += self._of(event.clocks, "name text")
        texts += self._of(event.handouts, "title text")
        texts += self._of(event.orders, "briefing")
        for person in event.people.values():
            texts += self._of(belongings(person), "text")
        written = (text for own in self._texts.values() for text in own)
        return texts + [t for t in written if t.field == "notes" and not isinstance(t.entry, Ka)]

    def _for_the_site(self) -> Iterator[tuple[str, Wanted]]:
        public: list[Move] = [move for move in self._event.moves if not move.secret]
        for tier in ("", *_TIERS):
            texts = self._of([self._event.details], "title")
            texts += self._of((move for move in public if tier in ("", move.tier)), "text")
            path = f"site/{tier}/index.html" if tier else "site/index.html"
            yield path, self._common("site", "the page", texts)
