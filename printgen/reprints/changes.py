"""How the pieces in one packet or envelope differ from those that should be there."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from printgen.output.manifest import PrintedPiece
from printgen.reprints.table import Holder, role
from printgen.reprints.two_sides import back_to_back

# `again` reprints an unchanged piece whose sheet has to go. `recount` reprints the same words on
# more or fewer cards. `later` leaves a difference for another slip, and `posted` leaves an old
# who's who in place, since the copy on the wall corrects it. So it does a sheet that only lacks the
# note that a contact is absent. `keep` leaves an absent player's cued handout, to be handed on.
Action = Literal["same", "swap", "add", "take-out", "again", "recount", "later", "posted", "keep"]


@dataclass(eq=False)
class Change:
    """What happens to one piece: the copy that is there, the one wanted, and the action between."""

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
        """Whether this slip acts on the change, by printing or taking out paper."""
        return self.action not in ("same", "later", "posted", "keep")


def compare(held: Sequence[PrintedPiece], wanted: Sequence[PrintedPiece]) -> list[Change]:
    """Pair the pieces held with those wanted, and say what to do about each.

    Pieces are paired by their words first, so that a new id alone reprints nothing.
    """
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
    """Carry out the changes on the holder, and return the pieces to print.

    A piece that shares a sheet with a changed one has to go too, so its change is altered in place.
    """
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
