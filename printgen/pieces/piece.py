"""A piece: one sheet, card or label, with all that its template may know."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from printgen.diagnostics import Location
from printgen.prose.tree import Image, Prose


@dataclass(frozen=True)
class EventView:
    """What every template may know of the event."""

    title: str
    subtitle: str
    date: str
    venue: str
    canton: str
    logo: Image | None
    system: str = "invictus"
    run: str = ""  # its name


@dataclass(frozen=True)
class Slug:
    """The label in a piece's footer that says whose it is.

    `readers` is `sealed`, or names a phrase under `footer`.
    """

    readers: str
    name: str = ""
    packet: int | None = None
    envelope: str = ""
    section: str = ""  # its letter and title, in a piece that is printed in sections


FOR_ALL, FOR_ORGANISER, FOR_STORYTELLER = Slug("all"), Slug("organiser"), Slug("storyteller")


@dataclass(frozen=True, kw_only=True)
class Piece:
    """One thing to print: its template, its view, and where the organiser puts it."""

    kind: str  # the name of its template
    id: str
    view: Hashable
    slug: Slug
    owner: str | None = None
    title: str = ""  # for its bookmark
    large_print: bool = False
    two_sided: bool = False
    back: Prose | None = None  # the author's words for a card's other face
    neutral: bool = False  # it does not say where it goes
    code: str = ""  # what it bears in place of its revision mark
    emailed: bool = False
    printed: bool = True  # or else it is only emailed
    copies: int = 1
    cover: "Piece | None" = None  # what shows when it is folded
    sections: tuple["Piece", ...] = ()  # those that follow it
    section: str = ""  # its letter, if it is one of those
    # Where the organiser puts it. Templates never see these.
    file: str = ""
    medium: str = ""  # if it is not that of its file
    room: tuple[str, str] = ("", "")  # id and name
    packet: int | None = None
    envelope: str | None = None
    inside: str | None = None
    # For messages.
    name: str = ""
    location: Location = field(default=Location("event"), compare=False)
