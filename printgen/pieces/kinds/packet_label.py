"""The label on the outside of a player's packet."""

from printgen.pieces.declaration import PieceKind
from printgen.pieces.files import PrintFile
from printgen.pieces.public import NameTag
from printgen.pieces.subjects import each_of, is_at_one_table

FILE = PrintFile(
    "packet-labels", "Packet labels", place=50, medium="labels", purpose="Keep for the packets."
)
KIND = PieceKind(
    "packet-label",
    "Packet label",
    file=FILE,
    readers="everyone",
    subjects=lambda event: each_of(
        event.present if event.settings.labels or not is_at_one_table(event) else ()
    ),
    view=lambda subject, context: NameTag(context.public.profiles[subject.entry.id]),
)
