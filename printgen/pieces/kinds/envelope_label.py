"""The outside of an envelope: on a label, or printed on the envelope itself."""

from dataclasses import dataclass, replace

from printgen.model.event import Envelope, Page
from printgen.model.parsing.declarations import Readers
from printgen.pieces import numbers
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.fields import VisibleFields, public_fields
from printgen.pieces.files import ENVELOPES, PrintFile
from printgen.pieces.subjects import Subject, each_envelope
from printgen.prose.tree import Prose
from printgen.prose.wording import Words
from printgen.text.word_runs import words_of


@dataclass(frozen=True)
class LabelView:
    title: str
    code: str
    cost: tuple[numbers.SuitCount, ...]
    label: Prose
    collaborate: bool
    open_when: str
    orders: tuple[str, ...]  # the Orders that may try
    ask: bool  # some characters may try, and only a storyteller knows which
    fields: VisibleFields
    says_when: bool  # `open_when` needs no words before it


def view(subject: Subject[Envelope | Page], context: Context) -> LabelView:
    envelope = subject.copy
    return LabelView(
        envelope.title,
        envelope.code,
        numbers.suit_counts(envelope.cost),
        envelope.label,
        envelope.collaborate,
        envelope.open_when,
        tuple(context.event.orders_by_id[order].short_name for order in envelope.only_orders),
        bool(envelope.only_people),
        public_fields(envelope, Readers.LABEL),
        says_when(envelope.open_when, context.words),
    )


def says_when(trigger: str, words: Words) -> bool:
    """Return whether a trigger brings its own lead-in, as `Open if you hear the bell` does."""
    typed, leads = words_of(trigger), map(words_of, words.phrase("envelope.says_when", {}))
    return any(lead and typed[: len(lead)] == lead for lead in leads)


FILE = PrintFile(
    "envelope-labels",
    "Envelope labels",
    place=60,
    medium="labels",
    purpose="Keep for the envelopes.",
)
LABEL = PieceKind(
    "envelope-label",
    "Envelope label",
    file=FILE,
    readers="outside",
    subjects=lambda event: each_envelope(event, "labels"),
    view=view,
    long_field="label",
)
DIRECT = replace(LABEL, file=ENVELOPES, subjects=lambda event: each_envelope(event, "direct"))
