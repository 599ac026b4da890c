"""The binder's copy of each character's story, a few packets to a section."""

from dataclasses import dataclass
from itertools import groupby

from printgen.model.event import Person
from printgen.model.sections.stats import Stat
from printgen.pieces.declaration import Context
from printgen.pieces.public import Profile
from printgen.pieces.sheets import Story, story

LETTER = "S"
_IN_A_SECTION = 6  # so that an edit reprints a few pages, and a short story takes no whole page


@dataclass(frozen=True)
class Biography:
    packet: int
    person: Profile
    stats: tuple[Stat, ...]
    story: Story


@dataclass(frozen=True)
class Stories:
    """One section of the binder: the stories of the packets from `first` to `last`."""

    letter: str
    first: int
    last: int
    people: tuple[Biography, ...]


def letter_of(person: Person) -> str:
    """Return the letter of the section with this person's story, such as S2, or "" if none.

    It goes by packet number, which never changes.
    """
    told = person.background, person.contacts, person.stats, person.costume, person.disguises
    return f"{LETTER}{(person.packet - 1) // _IN_A_SECTION + 1}" if any(told) else ""


def stories(context: Context) -> tuple[Stories, ...]:
    """Group the people who have a story into the binder's sections."""
    found, profiles = [], context.public.profiles
    for letter, some in groupby(filter(letter_of, context.event.people.values()), letter_of):
        people = tuple(
            Biography(p.packet, profiles[p.id], p.stats, story(p, context)) for p in some
        )
        last = int(letter.removeprefix(LETTER)) * _IN_A_SECTION
        found.append(Stories(letter, last - _IN_A_SECTION + 1, last, people))
    return tuple(found)
