"""Every piece of text that the event's author wrote, as it will be printed."""

from collections.abc import Iterator
from typing import NamedTuple

from printgen.diagnostics import Location
from printgen.model.event import Asset, Details, Entry, Event, Hero, Item, Person
from printgen.prose import Prose

_SECTION_OF = {"gear": "gear", "trait": "traits", "marvel": "marvels"}
_SECTIONS = (
    *("characters", "heroes", "items", "envelopes", "ka", "orders"),
    *("handouts", "encounters", "moves", "clocks"),
)
# The rest hold ids, choices and paths. An Order's aliases are only for references.
_TEXT_FIELDS = {
    *("name", "short_name", "pronouns", "player", "title", "subtitle", "date", "venue", "canton"),
    *("site", "code", "open_when", "where", "motto", "archetypes", "virtues", "goals", "secrets"),
}


class Authored(NamedTuple):
    """One field, or one item of a list. Prose has a paragraph or cell to a line.

    For something written in place, `owner` is the entry that it is written in, and `section` is
    `gear`, `traits`, `marvels`, `items`, `powers` or `abilities`. `field` is the input name.
    """

    section: str
    entry: Entry | Details
    owner: Entry | None
    field: str
    text: str
    location: Location


def authored(event: Event) -> Iterator[Authored]:
    yield from _of_entry("event", event.details, None)
    for asset in event.assets:
        yield from _of_entry(_SECTION_OF[asset.kind], asset, None)
    for section in _SECTIONS:
        for entry in getattr(event, section):
            yield from _of_entry(section, entry, None)
            for name in ("assets", "items", "powers", "abilities"):
                for thing in getattr(entry, name, ()):
                    if not isinstance(thing, Asset | Item) or thing.in_place:
                        inner = _SECTION_OF[thing.kind] if isinstance(thing, Asset) else name
                        yield from _of_entry(inner, thing, entry)


def _of_entry(section: str, entry: Entry | Details, owner: Entry | None) -> Iterator[Authored]:
    for field, value, location in _values(entry):
        if text := value.text if isinstance(value, Prose) else value:
            yield Authored(section, entry, owner, field, text, location)


def _values(entry: Entry | Details) -> Iterator[tuple[str, str | Prose, Location]]:
    for name, value in vars(entry).items():
        # A built-in Order's own words, a default code and the like have no place.
        is_written = name in entry.places or (name == "title" and isinstance(entry, Details))
        if is_written and (name in _TEXT_FIELDS or isinstance(value, Prose)):
            for number, item in enumerate(value if isinstance(value, tuple) else (value,)):
                location = entry.places.get(f"{name}.{number}") or entry.place_of(name)
                yield "location" if name == "where" else name, item, location
    if isinstance(entry, Person):
        yield from (("contacts", contact.text, contact.location) for contact in entry.contacts)
    if isinstance(entry, Hero):
        for name in ("attributes", "actions"):
            yield from ((name, rating, entry.place_of(name)) for rating, _ in getattr(entry, name))
