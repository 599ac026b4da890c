"""A handout for each of its readers: in their packet, or kept back until its cue."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from printgen.model.event import Event, Handout
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.fields import VisibleFields, owner_fields
from printgen.pieces.files import CUED, PACKETS
from printgen.pieces.piece import Slug
from printgen.pieces.subjects import Subject
from printgen.prose.tree import Prose


@dataclass(frozen=True)
class HandoutView:
    title: str
    text: Prose
    fields: VisibleFields


def subjects(event: Event, cued: bool, in_world: bool) -> Iterator[Subject[Handout]]:
    """Yield a copy for each reader who is playing, of the handouts that match both flags."""
    for handout in event.handouts:
        if (bool(handout.cue), handout.in_world) == (cued, in_world):
            for reader in (event.people[id] for id in handout.readers):
                if not reader.absent:
                    yield Subject(handout, reader, emailed=handout.when != "door")


def view(subject: Subject[Handout], context: Context) -> HandoutView:
    return HandoutView(subject.entry.title, subject.entry.text, owner_fields(subject.entry))


KIND = PieceKind(
    "handout",
    "Handout",
    file=PACKETS,
    page="handouts",
    readers="holder",
    subjects=partial(subjects, cued=False, in_world=False),
    view=view,
    sharing="prop",
)
IN_WORLD = replace(
    KIND,
    name="in-world-handout",
    title="In-world handout",
    subjects=partial(subjects, cued=False, in_world=True),
    sharing="alone",
    slug=Slug("prop"),
    neutral=True,
)
ON_CUE = replace(KIND, file=CUED, page="", subjects=partial(subjects, cued=True, in_world=False))
IN_WORLD_ON_CUE = replace(
    IN_WORLD, file=CUED, page="", subjects=partial(subjects, cued=True, in_world=True)
)
