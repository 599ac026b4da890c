"""Reads print records of earlier formats."""

from dataclasses import replace

from printgen.output.manifest import PrintedPiece, PrintRecord, SentFile
from printgen.output.names import player_paths
from printgen.pieces.kinds import cast_list
from printgen.pieces.kinds.envelope_insert import FOLD_UP
from printgen.pieces.kinds.envelope_label import LABEL
from printgen.pieces.registry import KINDS
from printgen.reprints.sent import SITE, players_files

_FILES = {kind.name: kind.file.stem for kind in reversed(KINDS)}


def from_format_1(record: PrintRecord) -> PrintRecord:
    """Bring a record of format 1 up to date.

    Two releases wrote that format. The first did not note a piece's file or its count of faces.
    """
    record = replace(record, is_approximate=not all(piece.faces for piece in record.pieces))
    if all(piece.file for piece in record.pieces):
        return record
    # The first release noted an envelope's place on each of its pieces, and a partial build updated
    # only those that it printed. So the place is taken from the oldest piece.
    oldest = {_envelope_id(piece): piece for piece in reversed(record.pieces) if piece.envelope}
    labels = {_envelope_id(p): p.envelope for p in record.pieces if p.kind == LABEL.name}
    folds_up = record.settings.get("envelope_style") == "fold-up"
    pieces = []
    for piece in record.pieces:
        file, envelope = piece.file or _FILES.get(piece.kind, ""), _envelope_id(piece)
        if piece.kind == FOLD_UP.name and folds_up and envelope not in labels:
            file = FOLD_UP.file.stem
        elif piece.kind == cast_list.POSTED.name and not piece.owner:
            file = cast_list.POSTED.file.stem
        if piece.envelope:
            first = oldest[envelope]
            code = labels.get(envelope) or first.envelope
            piece = replace(piece, envelope=code, packet=first.packet, inside=first.inside)
        pieces.append(replace(piece, file=file))
    paths = player_paths({piece.owner for piece in pieces if piece.owner})
    sent = record.sent or (*players_files(pieces, paths).values(), SentFile(SITE, ""))
    return replace(record, pieces=tuple(pieces), sent=sent)


def _envelope_id(piece: PrintedPiece) -> str:
    return piece.id.partition("/")[0]
