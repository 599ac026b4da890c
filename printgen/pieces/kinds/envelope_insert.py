"""What is sealed in an envelope: a folded sheet with a cover. A fold-up's cover is its label."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printgen.model.event import Envelope, Event, Page
from printgen.model.parsing.declarations import Readers
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.fields import VisibleFields, public_fields
from printgen.pieces.files import ENVELOPES, PrintFile
from printgen.pieces.kinds.envelope_label import LABEL
from printgen.pieces.piece import Piece
from printgen.pieces.sheets import Carried, carried
from printgen.pieces.subjects import Subject, each_envelope
from printgen.prose.tree import Prose


@dataclass(frozen=True)
class InsertView:
    title: str
    code: str
    contents: Prose
    consequence: Prose
    items: tuple[Carried, ...]
    envelopes: tuple[str, ...]  # the codes of those inside
    fields: VisibleFields
    papers: int = 0  # how many handouts are inside
    notebook_pages: tuple[str, ...] = ()  # those of `envelopes` that are a notebook's


@dataclass(frozen=True)
class CoverView:
    code: str
    sheet: int = 1
    sheets: int = 1
    fold_up: bool = False


def view(subject: Subject[Envelope | Page], context: Context) -> InsertView:
    envelope = subject.copy
    return InsertView(
        envelope.title,
        envelope.code,
        envelope.contents,
        envelope.consequence,
        (*carried(envelope.items), *(Carried(asset.name, 1) for asset in envelope.assets)),
        tuple(map(_code, context.within.get(envelope.id, ()))),
        public_fields(envelope, Readers.LABEL, Readers.SEALED),
        sum(handout.inside == envelope.original for handout in context.event.handouts),
        tuple(one.code for one in context.within.get(envelope.id, ()) if one.page),
    )


def _code(inner: Envelope) -> str:
    """Return how an insert lists an envelope inside it."""
    return f"{inner.code} ×{inner.count}" if inner.count > 1 else inner.code


def with_something_inside(event: Event) -> Iterator[Subject[Envelope | Page]]:
    """Yield the envelopes that need an insert: those with anything in them.

    Fold-ups and stapled notes are left to their own kinds.
    """
    outer = {seal.inside for seal in event.seals} | {paper.inside for paper in event.handouts}
    for subject in each_envelope(event, "labels", "direct"):
        copy = subject.copy
        if copy.contents or copy.consequence or copy.items or copy.assets or copy.original in outer:
            yield subject


def sheet_cover(insert: Piece, sheet: int, sheets: int) -> Piece:
    """Return the outside of one of an insert's sheets.

    For the first sheet of a fold-up or a note, that is its label.
    """
    assert insert.cover and insert.envelope
    fold_up = insert.cover.kind != COVER.name
    if fold_up and sheet == 1:
        return insert.cover
    view = CoverView(insert.envelope, sheet, sheets, fold_up)
    return replace(insert.cover, kind=COVER.name, view=view)


FILE = PrintFile("envelope-inserts", "Envelope inserts", place=70, medium="folded")
COVER: PieceKind[Envelope | Page] = PieceKind(
    "insert-cover",
    "Outside of an insert",
    file=FILE,
    readers="everyone",
    subjects=lambda event: (),
    view=lambda subject, _: CoverView(subject.copy.code),
)
INSERT = PieceKind(
    "envelope-insert",
    "Insert",
    file=FILE,
    readers="holder",
    subjects=with_something_inside,
    view=view,
    cover=COVER,
)
FOLD_UP = replace(
    INSERT, file=ENVELOPES, subjects=lambda event: each_envelope(event, "fold-up"), cover=LABEL
)
