"""The questions for a sign-up form. Each title is a heading that needs no mapping."""

from typing import NamedTuple

from printgen.model.event import Event


class FormQuestion(NamedTuple):
    title: str
    kind: str  # as Google Forms calls it
    help: str
    options: tuple[str, ...] = ()


def questions(event: Event) -> list[FormQuestion]:
    """Return the questions for the event's sign-up form, less any with nothing to choose from."""
    names = tuple(person.name for person in event.present if not person.player)
    spellings = {theme.casefold(): theme for person in event.present for theme in person.themes}
    # Sorted, so that the order does not give away which character has which theme.
    themes = tuple(spellings[key] for key in sorted(spellings))
    asked = [
        FormQuestion("Your name", "Short answer", "As you want it on your badge."),
        FormQuestion("Email address", "Short answer", "Your character will be sent here."),
        FormQuestion("Your pronouns", "Short answer", "Your own, and not your character's."),
        *(
            FormQuestion(f"{rank} choice", "Dropdown", "Whom would you like to play?", names)
            for rank in ("First", "Second", "Third")[: len(names)]
        ),
        FormQuestion("Likes", "Checkboxes", "Tick what you would enjoy playing.", themes),
        FormQuestion("Vetoes", "Checkboxes", "Tick what you will not play.", themes + names),
        FormQuestion(
            "Avoid", "Short answer", "Name any player whom you would rather not play with."
        ),
    ]
    return [one for one in asked if one.options or one.kind == "Short answer"]
