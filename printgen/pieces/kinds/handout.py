"""A handout for each of its readers, at once or on its cue; or for an envelope or a room."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from printgen.model.event import Event, Handout
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.fields import VisibleFields, owner_fields
from printgen.pieces.files import CUED, HANDOUTS, PACKETS, PrintFile
from printgen.pieces.piece import Slug
from printgen.pieces.rooms import copies_at
from printgen.pieces.subjects import Subject
from printgen.prose.tree import Figure, Prose, Table


@dataclass(frozen=True)
class HandoutView:
    title: str
    text: Prose
    fields: VisibleFields
    wide: bool  # it has a picture or a table


def subjects(event: Event, file: PrintFile, in_world: bool) -> Iterator[Subject[Handout]]:
    """Yield the copies that are printed in that file, of the handouts that match `in_world`."""
    for handout in (handout for handout in event.handouts if handout.in_world == in_world):
        for copy in copies_at(handout.start, handout, event):
            if file is (HANDOUTS if not copy.owner else CUED if handout.cue else PACKETS):
                yield copy


def view(subject: Subject[Handout], context: Context) -> HandoutView:
    handout = subject.entry
    wide = any(isinstance(block, Figure | Table) for block in handout.text.blocks)
    return HandoutView(handout.title, handout.text, owner_fields(handout), wide)


KIND = PieceKind(
    "handout",
    "Handout",
    file=PACKETS,
    page="handouts",
    readers="holder",
    subjects=partial(subjects, file=PACKETS, in_world=False),
    view=view,
    sharing="prop",
)
IN_WORLD = replace(
    KIND,
    name="in-world-handout",
    title="In-world handout",
    subjects=partial(subjects, file=PACKETS, in_world=True),
    sharing="alone",
    slug=Slug("prop"),
    neutral=True,
)
ON_CUE = replace(KIND, file=CUED, page="", subjects=partial(subjects, file=CUED, in_world=False))
IN_WORLD_ON_CUE = replace(
    IN_WORLD, file=CUED, page="", subjects=partial(subjects, file=CUED, in_world=True)
)
PLACED = replace(
    KIND,
    file=HANDOUTS,
    page="",
    subjects=partial(subjects, file=HANDOUTS, in_world=False),
    slug=Slug("prop"),
    neutral=True,
)
IN_WORLD_PLACED = replace(
    IN_WORLD, file=HANDOUTS, page="", subjects=partial(subjects, file=HANDOUTS, in_world=True)
)
