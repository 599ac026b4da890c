"""Which pieces share a sheet when both sides are printed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printgen.output.manifest import PrintedPiece
from printgen.pieces.registry import FILES, KINDS

_SHARING = {kind.name: kind.sharing for kind in KINDS}


def runs(pieces: Sequence[PrintedPiece], two_sided: bool) -> Iterator[slice]:
    """Slice the pieces into runs that are joined by shared sheets.

    Each run starts a sheet, and goes on for as long as a piece starts on the back of another.
    """
    start = pages = 0
    for index, piece in enumerate(pieces):
        if index and not (two_sided and pages % 2 and _may_back(piece, pieces[index - 1])):
            yield slice(start, index)
            start, pages = index, 0
        pages += piece.faces
    if pieces:
        yield slice(start, len(pieces))


def back_to_back(pieces: Sequence[PrintedPiece], two_sided: bool) -> list[PrintedPiece]:
    """Return the pieces with one `sheet` for those that share paper when printed in this order."""
    found = []
    for run in runs(pieces, two_sided):
        first, *rest = pieces[run]
        sheet = f"{first.kind}/{first.id}/{first.section}".rstrip("/") if rest else ""
        found += [replace(piece, sheet=sheet) if rest else piece for piece in pieces[run]]
    return found


def _may_back(piece: PrintedPiece, front: PrintedPiece) -> bool:
    """Return whether `piece` may start on the back of the last page of `front`."""
    goes_with = {(one.file, one.owner, one.envelope, one.room) for one in (front, piece)}
    file = FILES[piece.file]
    if len(goes_with) > 1 or file.medium != "paper" or not file.two_sided:
        return False
    if not piece.owner and not all(one.section and one.faces == 1 for one in (front, piece)):
        return False  # so that a change to a section of the binder reprints no extra sheet
    sharing = {_SHARING[front.kind], _SHARING[piece.kind]}
    return "alone" not in sharing and ("prop" not in sharing or "common" in sharing)
