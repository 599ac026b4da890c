"""Warns of two people who have one name."""

from printgen.checks.silence import warn_unless_silenced
from printgen.diagnostics import Problems
from printgen.model.event import Event, Person
from printgen.text.spelling import key_of, quoted


def check_namesakes(event: Event, problems: Problems) -> None:
    """Warn of each later namesake, unless one alone has an `id`, given to tell the two apart."""
    first: dict[str, Person] = {}
    for person in event.present:
        other = first.setdefault(key_of(person.name) or person.id, person)
        if other is not person and ("id" in other.places) == ("id" in person.places):
            message = f"two people are called {quoted(person.name)}: here and at {other.location}"
            hint = "if one is an old copy, delete it; if not, rename one"
            place = person.place_of("name")
            warn_unless_silenced(problems, "duplicate-name", message, place, hint, person, other)
