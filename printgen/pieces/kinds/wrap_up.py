"""The wrap-up: what really happened, to give out when the game is over."""

from dataclasses import dataclass, replace

from printgen.model.event import Details, Event, Handout, Plot
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.files import for_storytellers
from printgen.pieces.piece import Slug
from printgen.pieces.subjects import Subject
from printgen.prose.tree import Prose


@dataclass(frozen=True)
class NamedTexts:
    """Some texts under one name, which is a character's or a handout's."""

    name: str
    texts: tuple[Prose, ...]


@dataclass(frozen=True)
class ToldPlot:
    name: str
    summary: Prose
    parts: tuple[NamedTexts, ...]  # by character
    others: tuple[str, ...]  # those whose parts have no words


@dataclass(frozen=True)
class WrapUp:
    aftermath: Prose
    plots: tuple[ToldPlot, ...]
    secrets: tuple[NamedTexts, ...]  # by character
    handouts: tuple[NamedTexts, ...]


def _afterwards(event: Event) -> list[Handout]:
    return [handout for handout in event.handouts if handout.when == "after"]


def subjects(event: Event) -> list[Subject[Details]]:
    has_secrets = any(person.secrets for person in event.people.values())
    details, handouts = event.details, _afterwards(event)
    is_wanted = details.aftermath or event.plots or handouts or has_secrets
    also = (*event.people_and_npcs.values(), *event.plots, *handouts)
    return [Subject(details, also=also)] if is_wanted else []


def view(subject: Subject[Details], context: Context) -> WrapUp:
    event = context.event
    return WrapUp(
        event.details.aftermath,
        tuple(_plot(plot, event) for plot in event.plots),
        tuple(NamedTexts(p.name, p.secrets) for p in event.people.values() if p.secrets),
        tuple(NamedTexts(handout.title, (handout.text,)) for handout in _afterwards(event)),
    )


def _plot(plot: Plot, event: Event) -> ToldPlot:
    named = [(event.people_and_npcs[part.person].name, part.text) for part in plot.parts]
    parts = tuple(NamedTexts(name, (text,)) for name, text in named if text)
    return ToldPlot(plot.name, plot.summary, parts, tuple(name for name, text in named if not text))


KIND = PieceKind(
    "wrap-up",
    "Wrap-up",
    file=replace(for_storytellers("wrap-up", "Wrap-up", 140, two_sided=True), on_screen=True),
    readers="storyteller",
    subjects=subjects,
    view=view,
    prints=("secrets",),
    slug=Slug("after"),
)
