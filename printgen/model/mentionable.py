"""Gives every entry its id, and enrols whatever a `[[reference]]` can name."""

from printgen.model.event import SECTIONS
from printgen.model.parsing.ids import id_of, identify
from printgen.model.parsing.resolver import Resolver
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.model.sections.people import PEOPLE_AND_NPCS
from printgen.model.sections.runs import castings_by_run

_THINGS = [name for name in SECTIONS if name in ("items", "envelopes", "locations")]
MENTIONABLE = (*PEOPLE_AND_NPCS, *_THINGS)


def enrol(resolver: Resolver, run: str = "") -> None:
    """Give every entry its id, and add those that references can name to their directories.

    Any text may have a reference in it, so call this before resolving anything.
    """
    cast, npc = resolver.cast, SECTIONS["npcs"].entry
    written = (typed for name in PEOPLE_AND_NPCS for typed in resolver.typed[name])
    everyone = identify(written, resolver.problems).items()
    people = {id_: one for id_, one in everyone if one.entry is not npc}
    cast.enrol(people, castings_by_run(resolver), run)
    cast.enrol_npcs({id_: one for id_, one in everyone if one.entry is npc})
    for name, section in SECTIONS.items():
        if section.directory:
            resolver.directories(name)
        elif section.is_list:
            resolver.identified(name)
    for name in _THINGS:
        (directory,) = resolver.directories(name)
        cast.things[directory] = resolver.identified(name)
    owners = (typed for section in resolver.typed.values() for typed in section)
    items = (item for typed in owners for item in typed.values.get("items", ()))
    in_place = {id_of(item): item for item in items if isinstance(item, TypedEntry)}
    cast.things[cast.in_place] = in_place
    for id_, item in in_place.items():
        item.id = id_
        cast.in_place.add_entry(item, (item.text("name").text,))
