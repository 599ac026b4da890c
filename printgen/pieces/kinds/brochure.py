"""The brochure, from which people choose a part. Anyone may see it, so its view has no player."""

from collections.abc import Iterator
from dataclasses import dataclass

from printgen.model.event import Details, Entry, Event, Person, Run
from printgen.model.published import has_brochure
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.files import PrintFile
from printgen.pieces.public import Crest, Profile
from printgen.pieces.subjects import Subject
from printgen.prose.tree import Image, Prose


@dataclass(frozen=True)
class Teaser:
    name: str
    pronouns: str
    teaser: Prose
    portrait: Image | None
    crest: Crest | None
    offices: tuple[str, ...]


@dataclass(frozen=True)
class Showing:
    """The date and venue of one run. It has a name if it is one of several."""

    name: str
    date: str
    venue: str


@dataclass(frozen=True)
class BrochureView:
    introduction: Prose
    showings: tuple[Showing, ...]
    people: tuple[Teaser, ...]


def _runs(event: Event) -> tuple[Run, ...]:
    return (event.run,) if event.run else event.runs


def subjects(event: Event) -> Iterator[Subject[Details]]:
    """Yield the brochure's one subject, if the event has a brochure.

    A text that names a player by a reference is reworded, so the audit does not look for it.
    """
    details, people = event.details, event.present
    unused: list[tuple[Entry | Details, str]] = [
        (one, name)
        for one in people
        for name in ("teaser", "concept")
        if getattr(one, name) != one.advertised
    ]
    unused += [(details, "introduction")] * (details.introduction != details.advertised)
    if has_brochure(event):
        yield Subject(details, also=(*people, *_runs(event)), without=unused)


def view(subject: Subject[Details], context: Context) -> BrochureView:
    event, details = context.event, subject.entry
    runs = _runs(event)
    showings = [Showing(r.name, r.date or details.date, r.venue or details.venue) for r in runs]
    showings = showings or [Showing("", details.date, details.venue)]
    people = tuple(_teaser(one, context.public.profiles[one.id]) for one in event.present)
    return BrochureView(details.advertised, tuple(showings), people)


def _teaser(person: Person, known: Profile) -> Teaser:
    look = known.portrait, known.crest, known.offices
    return Teaser(known.name, known.pronouns, person.advertised, *look)


KIND = PieceKind(
    "brochure",
    "Brochure",
    file=PrintFile(
        "brochure", "Brochure", place=105, audience="public", on_screen=True, printed=False
    ),
    readers="everyone",
    subjects=subjects,
    view=view,
    prints=("title", "subtitle", "introduction", "name", "concept"),
)
