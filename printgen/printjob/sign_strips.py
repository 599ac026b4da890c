"""Cuts down the signs that have no `size` to the depth of their words, in a whole page's type."""

import math
from collections import defaultdict
from dataclasses import replace

from printgen.drawing.geometry import Size
from printgen.pieces.kinds.room_sign import RoomSign
from printgen.pieces.piece import Piece
from printgen.printjob.imposition.sign_sheets import strip_room
from printgen.printjob.proofs import Proof
from printgen.typeset.revision import revision_mark
from printgen.typeset.typesetter import Composed, Typesetter

_STEP = 12.0  # a pile's depth is rounded up to this, so that a word more seldom reprints the top


def with_strips(proofs: list[Proof], typesetter: Typesetter, paper: Size) -> list[Proof]:
    """Return the proofs, with a strip for each sign that would leave much of its page blank.

    Signs that lie one over another get one depth, so that none shows. That depth is part of their
    revision marks, so the upper one is printed again when it has more to hide.
    """
    room = strip_room(paper)
    piles: dict[tuple[str, str], list[int]] = defaultdict(list)
    for number, proof in enumerate(proofs):
        sign = proof.piece.view
        assert isinstance(sign, RoomSign)
        piles[proof.piece.room[0], sign.pile or proof.piece.kind + proof.piece.id].append(number)
    found = list(proofs)
    for pile in piles.values():
        signs = [_as_strip(proofs[number].piece) for number in pile]
        depths = (typesetter.card_height(sign, room) if sign else room.height for sign in signs)
        step = _STEP if pile[1:] else 1
        depth = math.ceil(max(depths) / step) * step
        for number, sign in zip(pile, signs, strict=True):
            proof, size = proofs[number], Size(room.width, min(depth, room.height))
            if not sign:
                continue
            if pile[1:]:
                mark = revision_mark([proof.composed.digest, b"%d" % size.height])
                is_whole = size == room
                card = typesetter.card(*(proof.piece, paper) if is_whole else (sign, size), mark)
                found[number] = replace(
                    proof, composed=card if isinstance(card, Composed) else proof.composed
                )
            elif size != room and isinstance(card := typesetter.card(sign, size), Composed):
                found[number] = replace(
                    proof, composed=replace(proof.composed, short=card.faces[0])
                )
    return found


def _as_strip(piece: Piece) -> Piece | None:
    """Return the sign as it is on a strip, or None if its author chose a size."""
    assert isinstance(piece.view, RoomSign)
    return replace(piece, view=replace(piece.view, strip=True)) if piece.view.any_size else None
