"""The `locations` section, and the kinds of field that name a location or say where in words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from printgen.diagnostics import Hint
from printgen.diagnostics.fixes import Respell
from printgen.inputs.nodes import Scalar
from printgen.model.parsing import shapes
from printgen.model.parsing.declarations import Readers, declare
from printgen.model.parsing.kinds import LINE, LINES, PROSE
from printgen.model.parsing.resolver import Resolver
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.model.sections.items import ITEMS, Item
from printgen.model.sections.section import Entry, Section, directory_of, notes_field
from printgen.prose.tree import Prose
from printgen.text.spelling import quoted, suggest

PUBLIC, STORYTELLER = Readers.PUBLIC, Readers.STORYTELLER


@dataclass(frozen=True, kw_only=True)
class Place(Entry):
    """A room or other location in the game. `Location`, by contrast, is a place in a file."""

    noun, main_field = "location", "description"

    name: str = declare(LINE, PUBLIC, "Its name", on="door-sign run-sheet", required=True)
    description: Prose = declare(
        PROSE, PUBLIC, "What anyone sees there. With one, it gets a door sign", on="door-sign"
    )
    props: tuple[str, ...] = declare(
        LINES, STORYTELLER, "Things to bring for it", on="run-sheet", also="prop"
    )
    items: tuple[Item, ...] = declare(ITEMS, STORYTELLER, "Cards that start there", also="item")
    notes: Prose = notes_field(on="run-sheet")


def _resolve(resolver: Resolver) -> Iterator[Place]:
    """Yield the locations, and report two with one name, since paper shows only the name."""
    first: dict[str, Place] = {}
    for id_, typed in resolver.identified("locations").items():
        place = Place.resolved(typed, resolver, id=id_)
        other = first.setdefault(place.name.casefold(), place)
        if other is not place and place.name and not place.is_duplicate:
            earlier = other.place_of("name")
            message = f"two locations are called {quoted(place.name)}: here and at {earlier}"
            hint = "rename one, so that whoever puts up the signs can tell them apart"
            resolver.problems.error("duplicate-name", message, place.place_of("name"), hint)
        yield place


_DIRECTORY = directory_of("locations", "location", "use a location's id or name", "name")
SECTION = Section("locations", Place, "The game's rooms", directory=_DIRECTORY, resolve=_resolve)


def _names(resolver: Resolver) -> dict[str, str]:
    return {place.id: place.name for place in SECTION.entries(resolver)}


def is_a_location(where: str, resolver: Resolver) -> bool:
    """Return whether a resolved `location` names one of the event's, as against free text."""
    return where in resolver.once(_names).values()


def _where(text: Scalar, _: TypedEntry, resolver: Resolver) -> str:
    """Return the name of the location that a text names, or else the text as one line.

    A text that is spelt nearly as a location gets a warning.
    """
    (directory,), names = resolver.directories("locations"), resolver.once(_names)
    line = resolver.line(text)
    if directory.matches(line):
        return names.get(resolver.finder.one(Scalar(line, text.location), directory) or "", line)
    near = suggest(line, names.values()) if line and names else None
    if near and re.findall(r"\d+", near) == re.findall(r"\d+", line):  # Room 12 is no slip for 13
        message = f"{quoted(line)} is not a location, so it is set up apart from {quoted(near)}"
        hint = Hint(suggestion=near, fix=Respell(line), may_silence=True)
        resolver.problems.warn("similar-location", message, text.location, hint)
    return line


def _each_where(texts: Sequence[Scalar], typed: TypedEntry, resolver: Resolver) -> Any:
    """Resolve each text of a list as a location's name or as free text.

    A comma parts names only if each is a location's, since free text has commas too.
    """
    (directory,) = resolver.directories("locations")
    found = []
    for text in texts:
        parts = list(shapes.split(text, ","))
        is_list = not directory.matches(text.text) and all(directory.matches(p.text) for p in parts)
        found += [_where(part, typed, resolver) for part in (parts if is_list else [text])]
    return tuple(found)


WHERE = replace(LINE, resolve=_where, refers_to=("locations",))
WHERES = replace(LINES, resolve=_each_where, refers_to=("locations",))
