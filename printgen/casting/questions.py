"""The questions for a sign-up form. Each title is a heading that needs no mapping."""

from typing import NamedTuple

from printgen.casting.other_runs import RunEvents


class FormQuestion(NamedTuple):
    title: str
    kind: str  # as Google Forms calls it
    help: str
    options: tuple[str, ...] = ()


def questions(events: RunEvents) -> list[FormQuestion]:
    """Return the questions for one form for all the runs, less any with nothing to choose from."""
    event = events.event
    parts = [one for run in event.runs for one in events.of(run.id).present] or event.present
    every = tuple(dict.fromkeys(person.name for person in parts))
    # With every part taken, the form is for a waiting list.
    names = tuple(dict.fromkeys(person.name for person in parts if not person.player)) or every
    spellings = {theme.casefold(): theme for person in parts for theme in person.themes}
    # Sorted, so that the order does not give away which character has which theme.
    themes = tuple(spellings[key] for key in sorted(spellings))
    days = tuple(run.name for run in event.runs if len(event.runs) > 1)
    asked = [
        FormQuestion("Your name", "Short answer", "As you want it on your badge."),
        FormQuestion("Email address", "Short answer", "Your character will be sent here."),
        FormQuestion("Your pronouns", "Short answer", "Your own, and not your character's."),
        FormQuestion("Which days", "Checkboxes", "Tick each that you could come to.", days),
        *(
            FormQuestion(f"{rank} choice", "Dropdown", "Whom would you like to play?", names)
            for rank in ("First", "Second", "Third")[: len(names)]
        ),
        FormQuestion("Likes", "Checkboxes", "Tick what you would enjoy playing.", themes),
        FormQuestion("Vetoes", "Checkboxes", "Tick what you will not play.", themes + every),
        FormQuestion(
            "Avoid", "Short answer", "Name any player whom you would rather not play with."
        ),
    ]
    return [one for one in asked if one.options or one.kind == "Short answer"]
