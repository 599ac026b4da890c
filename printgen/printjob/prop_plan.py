"""Tells the organiser where to put signs, and props that bear only a neutral code."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from printgen.diagnostics import Problems
from printgen.pieces.kinds.room_sign import DOOR, FILE
from printgen.printjob.document import PdfDocument
from printgen.printjob.proofs import Proof


@dataclass(frozen=True)
class Destination:
    """A packet, an envelope or a room, with the props and signs that go there.

    With none of the three, it holds the signs that have no place.
    """

    packet: int | None
    envelope: str | None
    room: str
    cards: tuple[tuple[str, int], ...]  # each code, and how many cards bear it
    papers: tuple[tuple[str, int], ...]  # each code, and how many copies
    door_sign: bool
    signs: tuple[str, ...]  # their codes, since one may hang hidden under another
    cards_in_room: int = 0  # how many piles, each of which needs an envelope


def destinations(documents: Iterable[PdfDocument]) -> tuple[Destination, ...]:
    """Group props and signs by where they go, in the piles' order: packets, envelopes, rooms."""
    found: dict[tuple[int | None, str | None, str], list[Proof]] = {}
    signs_first = sorted(documents, key=lambda document: document.stem != FILE.stem)
    for proof in (proof for document in signs_first for proof in document.proofs):
        piece = proof.piece
        is_placed = piece.packet or piece.envelope or piece.room[0]  # or the storyteller has it
        if piece.file == FILE.stem or (piece.neutral and is_placed):
            packet = None if piece.envelope else piece.packet
            found.setdefault((packet, piece.envelope, piece.room[0]), []).append(proof)
    made = (_destination(packet, code, own) for (packet, code, _), own in found.items())
    return tuple(sorted(made, key=lambda to: (not to.packet, to.packet or 0, not to.envelope)))


def _destination(packet: int | None, envelope: str | None, proofs: list[Proof]) -> Destination:
    cards, papers = Counter[str](), Counter[str]()
    for proof in proofs:
        if proof.piece.neutral and proof.piece.file != FILE.stem:
            code = proof.piece.code or proof.composed.revision
            (cards if proof.stock else papers)[code] += (
                proof.count if proof.stock else proof.piece.copies
            )
    signs = [proof for proof in proofs if proof.piece.file == FILE.stem]
    return Destination(
        packet,
        envelope,
        proofs[0].piece.room[1],
        tuple(cards.items()),
        tuple(papers.items()),
        any(sign.piece.kind == DOOR.name for sign in signs),
        tuple(sign.composed.revision for sign in signs if sign.piece.kind != DOOR.name),
        len(cards) if proofs[0].piece.room[0] else 0,
    )


def check_codes(proofs: Iterable[Proof], problems: Problems) -> None:
    """Report two different props that have the same code, as may happen by rare chance.

    The plan tells the organiser that props with one code are alike.
    """
    first: dict[str, Proof] = {}
    for proof in (proof for proof in proofs if proof.piece.neutral and not proof.piece.code):
        code, piece = proof.composed.revision, proof.piece
        if (other := first.setdefault(code, proof)).composed.digest != proof.composed.digest:
            message = f"by chance, {piece.name} has the same code as {other.piece.name}, {code}"
            hint = "change any word or comma of either, or the two may be mixed up in the packets"
            problems.error("same-prop-code", message, piece.location, hint)
