"""Brings print records of earlier formats up to date, with what was then kept elsewhere."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from printgen.output.earlier_builds import EarlierBuilds
from printgen.output.manifest import Manifest, PrintedPiece, PrintRecord, SentFile
from printgen.output.names import player_paths
from printgen.pieces.kinds import cast_list
from printgen.pieces.kinds.envelope_insert import FOLD_UP
from printgen.pieces.kinds.envelope_label import LABEL
from printgen.pieces.registry import KINDS
from printgen.reprints.entering import with_made, with_sent
from printgen.reprints.sent import SITE, players_files
from printgen.reprints.stored import Record, short_digest

_FILES = {kind.name: kind.file.stem for kind in reversed(KINDS)}
_LONG_AGO = 1.0  # stands for the time of a draft, which was not kept


def from_format_2(record: Record, data: bytes) -> Record:
    """Give a record of format 2 its marking: the digest of its file, which its builds name."""
    marking = short_digest(data.replace(b"\r\n", b"\n"))
    return replace(record, marking=marking, lineage=(marking,), is_old=True)


def with_folder(record: Record, earlier: EarlierBuilds) -> Record:
    """Enter the drafts and builds that, before format 3, only the output folder knew of."""
    if earlier.mail:
        drafts = earlier.mail.record
        record = with_sent(record, drafts, {file.path for file in drafts.sent}, _LONG_AGO)
    for build in filter(None, (earlier.full, earlier.partial) if record.marking else ()):
        if build.follows == record.marking:
            record = with_made(with_made(record, Manifest(record=build.superseded)), build)
    return record


def with_downloads(
    record: Record, files: Iterable[tuple[float, SentFile]], texts: Mapping[str, str]
) -> Record:
    """Enter the downloads that, before format 3, the app kept in the user's own folder."""
    for when, file in files:
        newer = (one for one in record.sent if one.path == file.path and one.when > when)
        kept = replace(next(newer, file), words=file.words)
        record = with_sent(record, PrintRecord(sent=(kept,), texts=texts), {file.path}, when)
    return record


def from_format_1(record: Record) -> Record:
    """Bring a record of format 1 up to format 2.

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
