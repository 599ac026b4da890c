"""A stapled note, or a notebook's page: its words, and the outside that says what opens it."""

from dataclasses import dataclass

from printgen.model.event import Envelope, Page
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.files import STAPLED
from printgen.pieces.kinds import envelope_insert, envelope_label
from printgen.pieces.subjects import Subject, each_envelope


@dataclass(frozen=True)
class NoteCover(envelope_label.LabelView):
    page: int  # of a notebook, or else 0


def cover(subject: Subject[Envelope | Page], context: Context) -> NoteCover:
    return NoteCover(**vars(envelope_label.view(subject, context)), page=subject.copy.page)


COVER = PieceKind(
    "stapled-cover",
    "Outside of a stapled note",
    file=STAPLED,
    readers="outside",
    subjects=lambda event: (),
    view=cover,
    long_field="label",
)
NOTE = PieceKind(
    "stapled-note",
    "Stapled note",
    file=STAPLED,
    readers="holder",
    subjects=lambda event: each_envelope(event, "stapled"),
    view=envelope_insert.view,
    cover=COVER,
)
