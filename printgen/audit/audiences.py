"""Works out who may read each text, and who sees each piece.

A text's readers come from its field's declaration. It may be printed only where one of them looks.
"""

from collections import defaultdict

from printgen.model.authored import Authored, belongings
from printgen.model.event import Disguise, Envelope, Event, Handout, Notebook, Place, Sign, Start
from printgen.model.parsing import declarations
from printgen.model.parsing.declarations import Field
from printgen.model.sections.section import Entry, Noted
from printgen.pieces.files import CUED, PACKETS
from printgen.pieces.keys import PieceKey
from printgen.pieces.kinds import badge, room_sign
from printgen.pieces.registry import KINDS
from printgen.pieces.subjects import NO_ROOM, Room

Viewer = tuple[str, str]  # someone who may see a piece or a file, by their role and an id
Viewers = frozenset[Viewer]

ANYONE: Viewer = ("anyone", "")
THE_ROOM: Viewer = ("room", "")  # whoever sees the paper, which is not all who see the site
THE_WEB: Viewer = ("web", "")
THE_ORGANISER: Viewer = ("organiser", "")

ON_PAPER = frozenset({ANYONE, THE_ROOM})
ON_THE_SITE = frozenset({ANYONE, THE_WEB})

_READERS = {(k.file.path, one.name): one.readers for k in KINDS for one in (k, k.cover) if one}


def player(person: str) -> Viewer:
    """Return the viewer who is that person's player."""
    return "player", person


def disguise_of(person: str) -> Viewer:
    """Return the viewer who sees the badge of one of that person's disguises."""
    return "disguise", person


def reader_of(path: str, person: str) -> Viewer:
    """Return the viewer who is that person's player, but only in the file at `path`.

    It is for words that must not reach them sooner.
    """
    return path, person


def holder_of(envelope: str) -> Viewer:
    """Return the viewer who sees the outside of an envelope."""
    return "outside", _original(envelope)


def opener_of(envelope: str) -> Viewer:
    """Return the viewer who sees the inside of an envelope, or enters a room."""
    return "inside", _original(envelope)


def finder_of(sign: str) -> Viewer:
    """Return the viewer who has lifted whatever hides that sign."""
    return "beneath", sign


def _original(envelope: str) -> str:
    """Return the id that all the copies of an envelope share.

    Every holder's copy has the same words, even that of one who has since dropped out. All rooms
    count as one, since the same players can walk into any.
    """
    return envelope.partition("@")[0] or "@"


def holders_in(event: Event) -> Viewers:
    """Return a viewer for each person, disguise, envelope and room that the event has."""
    rooms = [Room(place.id, place.name).holder for place in event.locations]
    outsides = map(holder_of, (*event.envelopes_by_id, *rooms))
    people = *map(player, event.people), *map(disguise_of, event.people)
    return frozenset({*people, *outsides, *(finder_of(s.id) for s in event.signs if s.under)})


def viewers_of(path: str, key: PieceKey) -> Viewers:
    """Return who sees a piece in that file, besides those who see the whole file."""
    kind, name, owner = key
    if kind == badge.KIND.name and owner and name != owner:
        return frozenset({disguise_of(owner)})
    if kind == room_sign.HIDDEN.name:
        return frozenset({finder_of(name.rpartition("/")[2].partition("~")[0])})
    readers = _READERS.get((path, kind))
    if readers not in ("holder", "outside"):
        return frozenset()
    if owner:
        return frozenset({player(owner), reader_of(path, owner)})
    # A piece in an envelope or a room has its id, or one that starts with it and a slash.
    starts = [name[:at] for at, letter in enumerate(f"{name}/") if letter == "/"]
    sides = [holder_of] + [opener_of] * (readers == "holder")
    return frozenset(side(envelope) for envelope in starts for side in sides)


def viewers_at(start: Start) -> set[Viewer]:
    """Return who reads a thing that starts in packets, in an envelope or in rooms."""
    found = set(map(player, start.people))
    if start.cue or start.when == "door":
        path = CUED.path if start.cue else PACKETS.path
        found = {reader_of(path, person) for person in start.people}
    if start.inside:
        found.add(opener_of(start.inside))
    if start.rooms:
        found.add(opener_of(NO_ROOM.holder))
    return found


class Audiences:
    """Says who may read each authored text of one event."""

    def __init__(self, event: Event) -> None:
        self._copies: dict[int, list[Envelope]] = defaultdict(list)  # by the entry's identity
        for copy in event.copies:
            for written in copy.entries:
                self._copies[id(written)].append(copy)
        self._beneath: dict[str | None, list[str]] = defaultdict(list)
        for sign in event.signs:
            self._beneath[sign.under].append(sign.id)
        # By identity: two Guns written in place have one id, and may be equal.
        self._carriers: dict[int, set[Viewer]] = defaultdict(set)
        for _, entry in event.entries():
            if isinstance(entry, Noted):
                for field, thing in belongings(entry):
                    self._carriers[id(thing)] |= self._of(entry, field)

    def readers(self, text: Authored) -> Viewers:
        """Return who may read the text, besides the storytellers."""
        readers = self._of(text.entry, text.declared)
        is_worn = isinstance(text.entry, Disguise) and badge.KIND.name in text.declared.on
        if is_worn and isinstance(text.owner, Entry):
            readers.add(disguise_of(text.owner.id))
        return frozenset(readers)

    def _of(self, entry: Noted, field: Field) -> set[Viewer]:
        copies = self._copies.get(id(entry), [])
        match entry.readers_of(field), entry:
            case declarations.Readers.LABEL, _ if any(copy.inside for copy in copies):
                return {v for c in copies for v in (holder_of(c.id), opener_of(c.inside or ""))}
            case declarations.Readers.PUBLIC | declarations.Readers.LABEL, _:
                return {ANYONE}
            case declarations.Readers.ROOM, _:
                return {THE_ROOM}
            case declarations.Readers.OWNER, Notebook() as book:
                return viewers_at(book.start) | {holder_of(page.id) for page in copies}
            case declarations.Readers.OWNER, Handout() as paper:
                return viewers_at(paper.start)
            case _, Place() as place if field.kind.holds:
                return viewers_at(Start(rooms=(place.name,)))
            case declarations.Readers.SEALED, Sign() as sign:
                # The foot of a hidden sign names the one over it.
                lower = self._beneath[sign.id] if field.name == "title" else ()
                return set(map(finder_of, (sign.id, *lower)))
            case declarations.Readers.OWNER, Entry() as owned:
                return {*map(player, owned.owners()), *self._carriers.get(id(entry), ())}
            case declarations.Readers.SEALED, _:
                return {opener_of(copy.id) for copy in copies}
            case declarations.Readers.ORGANISER, _:
                return {THE_ORGANISER}
        return set()
