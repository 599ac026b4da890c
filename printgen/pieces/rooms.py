"""The rooms that paper is put in: the event's locations, and places given in free text."""

from printgen.model.event import Event
from printgen.model.parsing.ids import slug
from printgen.pieces.subjects import NO_ROOM, Room


def room_at(where: str, event: Event) -> Room:
    """Return the room that the value of a `location` field names, or `NO_ROOM` if it is empty."""
    if place := event.places_by_name.get(where):
        return Room(place.id, place.name)
    return Room(slug(where), where) if where else NO_ROOM
