"""What a slip may call a piece. Whoever follows it may be a player, so only public names serve."""

from collections.abc import Iterable
from typing import Any

from printgen.model.event import Entry, Envelope, Person, Sign
from printgen.model.parsing.declarations import Readers, fields_of
from printgen.pieces.declaration import PieceKind
from printgen.pieces.kinds.envelope_label import LABEL
from printgen.pieces.piece import Piece
from printgen.pieces.subjects import Subject


def piece_names(
    subjects: Iterable[tuple[PieceKind[Any], Subject[Any]]], pieces: Iterable[Piece]
) -> dict[tuple[str, str, str], str]:
    """Return the words for each piece that has any beyond its kind, by its kind, id and section."""
    names = {(kind.name, one.id, ""): one.name for kind, one in subjects if _is_public(kind, one)}
    return names | {(one.kind, one.id, one.section): one.title for one in pieces if one.section}


def _is_public(kind: PieceKind[Any], subject: Subject[Any]) -> bool:
    """Return whether a piece's name is public, and is not its packet's or its room's already.

    A sign's title is left out, as on the plan, since a sign may hang hidden. An envelope's is
    given only with its label, which the organiser must read to stick it on.
    """
    entry = subject.entry
    if isinstance(entry, Envelope):
        return kind.name == LABEL.name and not entry.inside
    if not isinstance(entry, Entry) or isinstance(entry, Person | Sign) or subject.room.id:
        return False
    field = fields_of(type(entry)).get(entry.name_field)
    return bool(field and subject.name and entry.readers_of(field) is Readers.PUBLIC)
