"""Who may read each field. A text may be only in a place that has one of its readers."""

from collections import defaultdict

from printgen.model.authored import Authored
from printgen.model.event import Character, Entry, Envelope, Event, Handout, Move, Order, Person

Reader = tuple[str, str]
Readers = frozenset[Reader]

ANYONE: Reader = ("anyone", "")
THE_ROOM: Reader = ("room", "")  # whoever sees the paper, which is not all who see the site
THE_WEB: Reader = ("web", "")
THE_ORGANISER: Reader = ("organiser", "")
ON_PAPER = frozenset({ANYONE, THE_ROOM})
ON_THE_SITE = frozenset({ANYONE, THE_WEB})
STORYTELLERS_ONLY: Readers = frozenset()

_PROFILE = {"name", "short_name", "pronouns", "concept"}
_LABEL = {"title", "label", "open_when"}


def player(person: str) -> Reader:
    return "player", person


def holder_of(envelope: str) -> Reader:
    return "outside", envelope


def opener_of(envelope: str) -> Reader:
    return "inside", envelope


class Audiences:
    def __init__(self, event: Event) -> None:
        self._members: dict[str | None, set[Reader]] = defaultdict(set)
        # By identity: two Guns written in place have one id, and may be equal.
        self._carriers: dict[int, set[Reader]] = defaultdict(set)
        for person in event.people.values():
            for thing in belongings(person):
                self._carriers[id(thing)].add(player(person.id))
            if isinstance(person, Character):
                self._members[person.order].add(player(person.id))
        for envelope in event.envelopes:
            for item in envelope.items:
                self._carriers[id(item)].add(opener_of(envelope.id))

    def readers(self, text: Authored) -> Readers:
        """Besides the storytellers. What is not named here is theirs alone."""
        entry, field = text.entry, text.field
        if field == "notes":
            return STORYTELLERS_ONLY
        if text.section == "event":
            return frozenset({ANYONE})
        match entry:
            case Person() if field == "player":
                return frozenset({THE_ROOM})
            case Person():
                return frozenset({ANYONE if field in _PROFILE else player(entry.id)})
            case Envelope():
                return _of_envelope(entry, field)
            case Order():
                return frozenset(self._members[entry.id] if field == "briefing" else {ANYONE})
            case Handout():
                return frozenset(map(player, entry.readers))
            case Move():
                return STORYTELLERS_ONLY if entry.secret else frozenset({ANYONE})
        return frozenset(self._carriers.get(id(entry), ()))


def belongings(person: Person) -> tuple[Entry, ...]:
    return (*getattr(person, "assets", ()), *getattr(person, "powers", ()), *person.items)


def _of_envelope(envelope: Envelope, field: str) -> Readers:
    if field in _LABEL and envelope.inside:
        return frozenset({holder_of(envelope.id), opener_of(envelope.inside)})
    if field in _LABEL or field == "code":
        return frozenset({ANYONE})
    return STORYTELLERS_ONLY if field == "location" else frozenset({opener_of(envelope.id)})
