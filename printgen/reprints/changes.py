"""How the pieces in one packet or envelope differ from those that should be there."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from printgen.output.manifest import PrintedPiece
from printgen.reprints.table import Holder, role
from printgen.reprints.two_sides import back_to_back

# `again` prints the same words, since their sheet has to go, and `recount` prints them on more or
# fewer cards. `later` and `posted` leave a difference: for another slip, or to the wall's copy.
Action = Literal["same", "swap", "add", "take-out", "again", "recount", "later", "posted"]


@dataclass(eq=False)
class Change:
    action: Action
    was: PrintedPiece | None
    now: PrintedPiece | None

    @property
    def piece(self) -> PrintedPiece:
        piece = self.now or self.was
        assert piece
        return piece

    @property
    def is_made(self) -> bool:
        return self.action not in ("same", "later", "posted")


def compare(held: Sequence[PrintedPiece], wanted: Sequence[PrintedPiece]) -> list[Change]:
    """Pieces are paired by their words first, so that a new id alone reprints nothing."""
    changes = [Change("add", None, piece) for piece in wanted]
    spare = dict(enumerate(held))
    ways: tuple[tuple[Action, Callable[[PrintedPiece], Hashable]], ...] = (
        ("same", lambda piece: (role(piece), piece.revision, piece.copies)),
        ("same", lambda piece: (piece.kind, piece.revision, piece.copies)),
        ("swap", role),
    )
    for action, key in ways:
        numbers = defaultdict(list)
        for number, piece in spare.items():
            numbers[key(piece)].append(number)
        for change in changes:
            if not change.was and (found := numbers[key(change.piece)]):
                change.action, change.was = action, spare.pop(found.pop(0))
    return changes + [Change("take-out", piece, None) for piece in spare.values()]


def make(holder: Holder, changes: Sequence[Change], two_sided: bool) -> list[PrintedPiece]:
    """Carries the changes out, with those that shared sheets force. Returns what to print."""
    torn = {change.was.sheet for change in changes if change.is_made and change.was} - {""}
    for change in changes:
        if not change.is_made and change.was and change.was.sheet in torn:
            is_same = change.action == "same"
            change.action = "again" if is_same else "swap" if change.now else "take-out"
    printed = back_to_back([c.now for c in changes if c.is_made and c.now], two_sided)
    holder.pieces = [_kept(c.was, c) for c in changes if c.was and not c.is_made] + printed
    return printed


def _kept(was: PrintedPiece, change: Change) -> PrintedPiece:
    if change.action != "same":
        return was
    # The paper is the old paper, but the event may know it by another id now.
    now = change.piece
    return replace(now, file=was.file, sheet=was.sheet, faces=was.faces or now.faces)
