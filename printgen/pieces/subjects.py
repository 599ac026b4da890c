"""`Subject`, which is what one piece is about, and the usual ways to list an event's subjects."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from printgen.model.event import Details, Entry, Envelope, Event, Page, Person

About = TypeVar("About", bound=Entry | Details, covariant=True)
Player = TypeVar("Player", bound=Person)
_ONE_TABLE = 8


class Room(NamedTuple):
    id: str
    name: str  # which the organiser reads on a swap slip

    @property
    def holder(self) -> str:
        """The prefix of the ids of this room's pieces. No envelope's id is like it."""
        return f"@{self.id}"


NO_ROOM = Room("", "")


@dataclass(frozen=True, eq=False)
class Subject(Generic[About]):
    """The entry that a piece is about, and the packet or envelope that the piece goes with."""

    entry: About
    holder: Person | Envelope | None = None
    id: str = ""  # the entry's, unless given
    copies: int = 1
    also: Sequence[Entry] = ()  # other entries whose fields the piece prints
    without: Sequence[tuple[Entry | Details, str]] = ()  # fields of those that it leaves out
    room: Room = NO_ROOM  # where it is put, if it has no holder
    emailed: bool = True  # if its file is
    printed: bool = True  # or else it is only in its owner's PDF

    @property
    def name(self) -> str:
        """The entry's name or title. The event as a whole has none."""
        named = getattr(self.entry, "name", "") or getattr(self.entry, "title", "")
        return "" if isinstance(self.entry, Details) else named

    @property
    def copy(self) -> Envelope:
        """The envelope that the piece is on or in, which may be a page, or one holder's copy."""
        assert isinstance(self.holder, Envelope)
        return self.holder

    @property
    def owner(self) -> str | None:
        """The id of the person who holds the piece, if a person does."""
        return self.holder.id if isinstance(self.holder, Person) else None


def playing(event: Event, who: type[Player]) -> list[Player]:
    """Return the characters, or the Heroes, who get a packet."""
    return [person for person in event.present if isinstance(person, who)]


def each_of(people: Iterable[Player]) -> Iterator[Subject[Player]]:
    """Return a subject about each of these people, for their own packet."""
    return (Subject(person, person) for person in people)


def each_envelope(event: Event, *styles: str) -> Iterator[Subject[Envelope | Page]]:
    """Yield a subject for each copy of an envelope or page that is made up in one of `styles`."""
    for copy in event.copies:
        if copy.style_under(event.settings.envelope_style) in styles:
            entry, *also = copy.entries
            assert isinstance(entry, Envelope | Page)
            yield Subject(entry, copy, copy.id, event.alike[copy.id], also)


def is_at_one_table(event: Event) -> bool:
    """Return whether it is a dice game for a few, who need no badges, labels or index."""
    return not is_card_game(event) and len(event.people) <= _ONE_TABLE


def is_card_game(event: Event) -> bool:
    """Return whether the event uses the card game, as all do unless they have only Heroes."""
    return bool(event.characters) or not event.heroes
