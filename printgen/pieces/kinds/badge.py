"""The name badge that a player wears, and one more for each of their disguises."""

from collections.abc import Iterator
from dataclasses import replace

from printgen.model.event import Disguise, Event, Person
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.files import PrintFile
from printgen.pieces.public import NameTag
from printgen.pieces.subjects import Subject, is_at_one_table


def subjects(event: Event) -> Iterator[Subject[Person | Disguise]]:
    """Yield a badge for each player, and one for each of their disguises.

    A disguise's id is its owner's with a number, so the manifest does not name it.
    """
    is_described = any(one.badge for one in event.people.values())
    is_asked_for = event.settings.badges or event.has_disguises or is_described
    for person in event.present if is_asked_for or not is_at_one_table(event) else ():
        worn: tuple[Person | Disguise, ...] = (person, *person.disguises)
        yield from (Subject(one, person, person.id) for one in worn)


def view(subject: Subject[Person | Disguise], context: Context) -> NameTag:
    """Return a badge's view, with no portrait if anyone in the event has a disguise.

    A disguise can have no portrait and no packet number, so it would stand out if others did.
    """
    assert isinstance(subject.holder, Person)
    profile = context.public.profiles[subject.holder.id]
    if isinstance(subject.entry, Disguise):
        profile = context.public.disguised(subject.entry, subject.holder)
    return NameTag(replace(profile, portrait=None) if context.event.has_disguises else profile)


FILE = PrintFile(
    "badges", "Badges", place=40, medium="badges", purpose="Cut apart, each on its backing."
)
KIND = PieceKind(
    "badge",
    "Badge",
    file=FILE,
    readers="everyone",
    subjects=subjects,
    view=view,
    hides_owner=lambda event: event.has_disguises,
)
