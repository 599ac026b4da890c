"""Where paper is put: the rooms, and the copy that a thing needs in each place where it starts."""

from collections.abc import Iterator
from typing import TypeVar

from printgen.model.event import Entry, Event, Start
from printgen.model.parsing.ids import slug
from printgen.pieces.subjects import NO_ROOM, Room, Subject

Thing = TypeVar("Thing", bound=Entry)


def room_at(where: str, event: Event) -> Room:
    """Return the room that the value of a `location` field names, or `NO_ROOM` if it is empty."""
    if place := event.places_by_name.get(where):
        return Room(place.id, place.name)
    return Room(slug(where), where) if where else NO_ROOM


def copies_at(start: Start, entry: Thing, event: Event, count: int = 1) -> Iterator[Subject[Thing]]:
    """Yield a subject about `entry` for each packet, envelope and room that it starts in.

    Each of those has `count` of it. Someone who is absent gets none.
    """
    emailed, printed = start.when != "door", start.when != "email"
    for person in (event.people[id_] for id_ in start.people):
        if not person.absent:
            yield Subject(entry, person, copies=count, emailed=emailed, printed=printed)
    for copy in event.copies_by_original.get(start.inside or "", ()):
        yield Subject(entry, copy, copies=count * event.alike[copy.id])
    for where in start.rooms:
        place = event.places_by_name.get(where)
        also = (place,) if place else ()
        yield Subject(entry, copies=count, also=also, room=room_at(where, event))
