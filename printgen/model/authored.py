"""Lists every piece of text that the event's author wrote, as it will be printed."""

from collections.abc import Iterator
from typing import NamedTuple

from printgen.diagnostics import Location
from printgen.model.event import Disguise, Event, Plot
from printgen.model.parsing.declarations import Field, fields_of
from printgen.model.per_event import once_per_event
from printgen.model.sections.belongings import Belonging
from printgen.model.sections.section import Noted
from printgen.prose.tree import Prose


class Authored(NamedTuple):
    """The text of one field, or of one item of a list, with its entry and its place.

    Prose has a paragraph or cell to a line. For something written in place, `owner` is the entry
    that it is written in, and `section` is the field that holds it, such as `gear` or `powers`. For
    a part, `owner` is the plot, and `entry` is whoever has the part.
    """

    section: str
    entry: Noted
    owner: Noted | None
    declared: Field
    text: str
    location: Location

    @property
    def field(self) -> str:
        return self.declared.name


@once_per_event
def authored(event: Event) -> tuple[Authored, ...]:
    """Return every text that the author wrote, even in plots' parts and things written in place."""
    return tuple(_every_text(event))


def _every_text(event: Event) -> Iterator[Authored]:
    for section, entry in event.entries():
        if isinstance(entry, Noted):
            yield from _texts(section, entry, None)
            for field, thing in belongings(entry):
                if thing.in_place:
                    yield from _texts(field.name, thing, entry)
    declared = fields_of(Plot)["parts"]
    for plot in event.plots:
        for part in (part for part in plot.parts if part.text.text):
            whose = event.people_and_npcs[part.person]
            yield Authored("plots", whose, plot, declared, part.text.text, part.location)


def belongings(entry: Noted) -> Iterator[tuple[Field, Belonging | Disguise]]:
    """Yield the gear, items and the like that an entry has, as pairs of a field and a thing."""
    for field in fields_of(type(entry)).values():
        if field.kind.holds:
            yield from ((field, thing) for thing in getattr(entry, field.attribute))


def _texts(section: str, entry: Noted, owner: Noted | None) -> Iterator[Authored]:
    for name, field in fields_of(type(entry)).items():
        # A built-in Order's own words, a default code and the like have no place.
        if name in entry.places and field.kind.texts:
            typed = entry.typed.values.get(name) if entry.typed else None
            for value, place in field.kind.texts(getattr(entry, field.attribute), typed):
                if text := value.text if isinstance(value, Prose) else value:
                    yield Authored(section, entry, owner, field, text, place or entry.places[name])
