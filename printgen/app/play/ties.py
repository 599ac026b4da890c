"""What ties the characters together, for the Will it play? screen: plots and contacts."""

from collections.abc import Iterator

from printgen.app.pages.contents import section_of
from printgen.model.event import Event, Npc, Person


def ties(event: Event) -> dict[str, object]:
    """People are listed once, and then given by their place in that list."""
    everyone = event.people_and_npcs
    numbers = {id_: number for number, id_ in enumerate(everyone)}
    return {
        "people": [_person(one, numbers) for one in everyone.values()],
        "plots": [
            {"id": plot.id, "name": plot.name, "within": [numbers[p.person] for p in plot.parts]}
            for plot in event.plots
        ],
        "circles": [sorted(numbers[id_] for id_ in circle) for circle in _circles(event)],
    }


def _person(one: Person | Npc, numbers: dict[str, int]) -> dict[str, object]:
    named: dict[str, object] = {"id": one.id, "name": one.name, "short": one.short_name}
    if isinstance(one, Npc):
        return named | {"section": "npcs", "absent": False, "knows": []}
    knows = [numbers[contact.person] for contact in one.contacts]
    return named | {"section": section_of(one), "absent": one.absent, "knows": knows}


def _circles(event: Event) -> Iterator[list[str]]:
    """The players, in groups that no contact or plot joins. An NPC or a no-show joins nobody."""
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
