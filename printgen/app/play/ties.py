"""What ties the characters together, for the Will it play? screen: plots and contacts."""

from collections.abc import Iterator

from typing_extensions import TypedDict

from printgen.app.pages.contents import section_of
from printgen.model.event import Event, Npc, Person


class Tied(TypedDict):
    id: str
    section: str
    name: str
    short: str
    absent: bool
    knows: list[int]


class PlotTies(TypedDict):
    id: str
    name: str
    within: list[int]


class Ties(TypedDict):
    """The people, their plots, and the `circles` of them that no contact or plot joins.

    A number is an index into `people`.
    """

    people: list[Tied]
    plots: list[PlotTies]
    circles: list[list[int]]
    in_no_plot: list[int]  # though there are plots, and they are not optional


def ties(event: Event) -> Ties:
    """Return the event's contacts, plots and circles.

    People are listed once, and then given by their index in that list.
    """
    everyone = event.people_and_npcs
    numbers = {id_: number for number, id_ in enumerate(everyone)}
    return {
        "people": [_person(one, numbers) for one in everyone.values()],
        "plots": [
            {"id": plot.id, "name": plot.name, "within": [numbers[p.person] for p in plot.parts]}
            for plot in event.plots
        ],
        "circles": [sorted(numbers[id_] for id_ in circle) for circle in _circles(event)],
        "in_no_plot": [
            numbers[one.id]
            for one in event.present
            if event.plots and one.id not in event.parts and not one.optional
        ],
    }


def _person(one: Person | Npc, numbers: dict[str, int]) -> Tied:
    person = one if isinstance(one, Person) else None
    return {
        "id": one.id,
        "name": one.name,
        "short": one.short_name,
        "section": section_of(person) if person else "npcs",
        "absent": bool(person and person.absent),
        "knows": [numbers[contact.person] for contact in person.contacts] if person else [],
    }


def _circles(event: Event) -> Iterator[list[str]]:
    """Yield each group of players who are connected by contacts and plots.

    A tie through an NPC or someone absent does not count.
    """
    tied: dict[str, set[str]] = {person.id: set() for person in event.present}
    groups = [[part.person for part in plot.parts] for plot in event.plots]
    groups += ([one.id, contact.person] for one in event.present for contact in one.contacts)
    for group in groups:
        here = [id_ for id_ in group if id_ in tied]
        for id_ in here[1:]:
            tied[id_].add(here[0])
            tied[here[0]].add(id_)
    seen: set[str] = set()
    for start in (id_ for id_ in tied if id_ not in seen):
        circle = [start]
        seen.add(start)
        for id_ in circle:  # grows as it goes
            circle += tied[id_] - seen
            seen |= tied[id_]
        yield circle
