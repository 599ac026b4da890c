"""Resolves lists of people, Orders and `everyone` to the people that they come to."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from printgen.inputs.nodes import Scalar
from printgen.model.parsing.ids import Directory
from printgen.model.parsing.kinds import references
from printgen.model.parsing.resolver import Resolver
from printgen.model.sections import characters, heroes
from printgen.model.sections.people import PEOPLE, Person
from printgen.text.spelling import quoted

EVERYONE = "everyone"
GROUP = references(*PEOPLE, "orders")


class Group(NamedTuple):
    """A list of people and Orders, both as it was named and as the people that it comes to."""

    named: tuple[str, ...]  # the ids of people and Orders, or EVERYONE
    people: tuple[str, ...]  # in packet order, absent ones too


def everyone(resolver: Resolver) -> list[Person]:
    """Return every character and Hero, in packet order."""
    people = (*characters.SECTION.entries(resolver), *heroes.SECTION.entries(resolver))
    return sorted(people, key=lambda person: person.packet)


def members(resolver: Resolver) -> dict[str | None, list[str]]:
    """Return the ids of each Order's characters, by the Order's id."""
    found = defaultdict(list)
    for character in characters.SECTION.entries(resolver):
        found[character.order].append(character.id)
    return found


def group_of(names: Sequence[Scalar], resolver: Resolver) -> Group:
    """Resolve names of people, Orders and `everyone` to the people that they come to."""
    people, orders = resolver.directories(*GROUP.refers_to)
    whole_cast, packets = resolver.once(everyone_directory), resolver.once(_packets)
    (npcs,) = resolver.directories("npcs")
    found: list[tuple[Directory, str]] = []
    for name in names:
        if not any(d.matches(name.text) for d in (people, orders)) and npcs.matches(name.text):
            message = f"{quoted(name.text)} is an NPC, who has no packet to put this in"
            hint = "name a character; or for an NPC to hand it over, give an envelope a "
            hint += "`location` such as `With the porter`, or a handout a `cue`"
            resolver.problems.error("unknown-reference", message, name.location, hint)
        else:
            found += resolver.finder.each([name], people, orders, whole_cast)
    named = tuple(dict.fromkeys(id_ for _, id_ in found))
    if any(directory is whole_cast for directory, _ in found):
        return Group(named, resolver.once(_all_ids))
    reached = {
        person
        for directory, id_ in found
        for person in ([id_] if directory is people else resolver.once(members)[id_])
    }
    return Group(named, tuple(sorted(reached, key=packets.__getitem__)))


def everyone_directory(_: Resolver) -> Directory:
    """Return a directory in which `everyone`, `everybody` and `all` mean the whole cast."""
    directory = Directory("group", "")
    directory.add(EVERYONE, ("everybody", "all"))
    return directory


def _packets(resolver: Resolver) -> dict[str, int]:
    return {person.id: person.packet for person in resolver.once(everyone)}


def _all_ids(resolver: Resolver) -> tuple[str, ...]:
    return tuple(resolver.once(_packets))
