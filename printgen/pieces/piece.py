"""A piece: one sheet, card or label, with all that its template may know."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace

from printgen.diagnostics import Location
from printgen.prose import Image


@dataclass(frozen=True)
class EventView:
    """What every template may know of the event."""

    title: str
    subtitle: str
    date: str
    venue: str
    canton: str
    logo: Image | None


@dataclass(frozen=True)
class Slug:
    """Whose a piece is, for its footer. `readers` is one, sealed, organiser, storyteller or all."""

    readers: str
    name: str = ""
    packet: int | None = None
    envelope: str = ""


FOR_ALL, FOR_ORGANISER, FOR_STORYTELLER = Slug("all"), Slug("organiser"), Slug("storyteller")


@dataclass(frozen=True, kw_only=True)
class Piece:
    kind: str  # the name of its template
    id: str
    view: Hashable
    slug: Slug
    owner: str | None = None
    title: str = ""  # for its bookmark
    large_print: bool = False
    two_sided: bool = False
    copies: int = 1
    cover: "Piece | None" = None  # what shows when it is folded
    # Where the organiser puts it. Templates never see these.
    packet: int | None = None
    envelope: str | None = None
    inside: str | None = None
    # For messages.
    name: str = ""
    location: Location = field(default=Location("event"), compare=False)


def told_apart(pieces: Iterable[Piece]) -> list[Piece]:
    """Two cards of one name in one packet each need an id of their own in the print record."""
    seen: Counter[tuple[str, str]] = Counter()
    distinct = []
    for piece in pieces:
        seen[piece.kind, piece.id] += 1
        nth = seen[piece.kind, piece.id]
        distinct.append(replace(piece, id=f"{piece.id}~{nth}") if nth > 1 else piece)
    return distinct
