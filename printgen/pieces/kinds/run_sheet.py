"""The run sheet: the schedule with its cues, then what to set up in each room."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printgen.model.event import Details, Entry, Envelope, Event, Handout, Moment, Sign
from printgen.pieces import numbers
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.files import for_storytellers
from printgen.pieces.rooms import room_at
from printgen.pieces.schedule import timetable
from printgen.pieces.sheets import Carried, carried
from printgen.pieces.subjects import NO_ROOM, Subject
from printgen.prose.tree import Prose

_THINGS = ("signs", "envelopes", "fights", "notebooks", "handouts")  # as `SetUp` has them


@dataclass(frozen=True)
class Cue:
    cue: str
    title: str
    readers: tuple[str, ...]  # those who are playing; a copy is printed for each
    everyone: bool
    in_world: bool
    absent: tuple[str, ...] = ()  # its other readers


@dataclass(frozen=True)
class ScheduleRow:
    time: str
    text: Prose
    location: str
    notes: Prose
    cue: Cue | None = None


@dataclass(frozen=True)
class PlacedThing:
    """A sign, a handout, an envelope, a notebook or a fight, as it is listed under its room."""

    title: str
    cost: tuple[numbers.SuitCount, ...] = ()
    code: str = ""
    notes: Prose = Prose()
    under: str = ""  # the title of the sign that hides it
    count: int = 1


@dataclass(frozen=True)
class SetUp:
    """All that is to be set up in one room."""

    name: str  # empty for whatever has no place
    door_sign: bool
    notes: Prose
    props: tuple[str, ...]
    items: tuple[Carried, ...]
    signs: tuple[PlacedThing, ...]
    envelopes: tuple[PlacedThing, ...]
    fights: tuple[PlacedThing, ...]
    notebooks: tuple[PlacedThing, ...]
    handouts: tuple[PlacedThing, ...]


@dataclass(frozen=True)
class RunSheet:
    schedule: tuple[ScheduleRow, ...]
    cues: tuple[ScheduleRow, ...]  # those that have no time in the schedule
    rooms: tuple[SetUp, ...]


def subjects(event: Event) -> list[Subject[Details]]:
    handouts = (handout for handout in event.handouts if handout.cue or handout.where)
    also: tuple[Entry, ...] = (*event.schedule, *handouts, *event.locations, *event.signs)
    return [Subject(event.details, also=also)] if also else []


def view(subject: Subject[Details], context: Context) -> RunSheet:
    event = context.event
    timed, untimed = (tuple(_row(one, event) for one in rows) for rows in timetable(event))
    return RunSheet(timed, untimed, tuple(_rooms(event)))


def _row(one: Moment | Handout, event: Event) -> ScheduleRow:
    if isinstance(one, Moment):
        return ScheduleRow(one.time, one.text, one.where, one.notes)
    return ScheduleRow(one.cue, Prose(), "", Prose(), cue_of(one, event))


def cue_of(handout: Handout, event: Event) -> Cue:
    readers = [event.people[id] for id in handout.readers]
    names = tuple(person.name for person in readers if not person.absent)
    absent = tuple(person.name for person in readers if person.absent)
    is_for_all = len(names) == len(event.present) > 1
    return Cue(handout.cue, handout.title, names, is_for_all, handout.in_world, absent)


def _rooms(event: Event) -> Iterator[SetUp]:
    """Yield each room's set-up: the locations, then places in free text, then what has no place."""
    names = {place.id: place.name for place in event.locations}
    found: dict[tuple[str, str], list[PlacedThing]] = {}

    def put(where: str, what: str, placed: PlacedThing) -> None:
        room = room_at(where, event)
        names.setdefault(room.id, room.name)
        found.setdefault((room.id, what), []).append(placed)

    for sign in _top_down(event.signs):
        under = event.signs_by_id[sign.under].title if sign.under else ""
        for number, where in enumerate(sign.start.rooms or ("",)):
            notes = Prose() if number else sign.notes
            placed = PlacedThing(sign.title, numbers.suit_counts(sign.cost), "", notes, under)
            put(where, "signs", placed)
    for handout in event.handouts:
        for where in handout.start.rooms:
            put(where, "handouts", PlacedThing(handout.title))
    for one in (copy for copy in event.copies if is_loose(copy, event) and copy.page < 2):
        if one.page:
            put(one.where, "notebooks", PlacedThing(one.title, code=one.code.partition(".")[0]))
        else:
            cost = numbers.suit_counts(one.cost)
            put(one.where, "envelopes", PlacedThing(one.title, cost, one.code, count=one.count))
    for fight in event.encounters:
        put(fight.where, "fights", PlacedThing(fight.name))
    for id in sorted(names, key=lambda id: id == NO_ROOM.id):
        things = (tuple(found.get((id, what), ())) for what in _THINGS)
        if place := event.places_by_name.get(names[id]):
            own = bool(place.description), place.notes, place.props, carried(place.items)
            yield SetUp(place.name, *own, *things)
        else:
            yield SetUp(names[id], False, Prose(), (), (), *things)


def is_loose(envelope: Envelope, event: Event) -> bool:
    """Return whether the storyteller puts it out: it is in no other, and in nobody's packet."""
    start = envelope.start
    return not start.inside and all(event.people[id].absent for id in start.people)


def _top_down(signs: Sequence[Sign]) -> Iterator[Sign]:
    """Yield the signs in order, but with each hidden one straight after the one over it."""
    beneath: dict[str | None, list[Sign]] = {}
    for sign in signs:
        beneath.setdefault(sign.under, []).append(sign)
    waiting = beneath.get(None, [])[::-1]
    while waiting:
        yield (sign := waiting.pop())
        waiting += beneath.get(sign.id, [])[::-1]


KIND = PieceKind(
    "run-sheet",
    "Run sheet",
    file=for_storytellers("run-sheet", "Run sheet", 115),
    readers="storyteller",
    subjects=subjects,
    view=view,
)
