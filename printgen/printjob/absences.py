"""The printed pieces that a no-show need not cost: their cued clues, and other players' sheets."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any

from printgen.model.event import Event
from printgen.output.manifest import PrintedPiece
from printgen.pieces.keys import PieceKey
from printgen.pieces.kinds.handout import IN_WORLD_ON_CUE, ON_CUE
from printgen.pieces.piece import Piece
from printgen.pieces.piles import Piles
from printgen.pieces.sheets import ContactView
from printgen.pieces.subjects import Subject
from printgen.printjob.proofs import Proof, Proofer


def still_good(
    event: Event,
    table: Collection[PrintedPiece],
    packets: Iterable[Proof],
    piles: Piles,
    proofer: Proofer,
) -> set[tuple[PieceKey, str]]:
    """Return the key and mark of each piece that is out of date only because someone is absent.

    `table` is what has been printed, and `packets` the sheets as they would be printed now.
    """
    absent = [person for person in event.people.values() if person.absent]
    if not absent:
        return set()
    held, keys = {(piece.key, piece.revision) for piece in table}, {piece.key for piece in table}
    changed = [one.piece for one in packets if (one.filed.key, one.composed.revision) not in held]
    # A sheet may have been printed after some had dropped out, and their packets withdrawn.
    with_packets = {piece.owner for piece in table if piece.packet}
    choices = {
        frozenset(p.name for p in absent if p.id in ids) for ids in (with_packets, event.people)
    }
    variants = [*_cued_for_the_absent(event, piles)]
    for names in choices:
        views = ((piece, _as_present(piece.view, names)) for piece in changed)
        variants += (replace(piece, view=view) for piece, view in views if view != piece.view)
    printed = (piece for piece in variants if (piece.kind, piece.id, piece.owner) in keys)
    proofs = (proof for piece in printed for proof in proofer.proofs(piece.file, piece))
    return held & {(proof.filed.key, proof.composed.revision) for proof in proofs}


def _cued_for_the_absent(event: Event, piles: Piles) -> Iterator[Piece]:
    for handout in (handout for handout in event.handouts if handout.cue):
        kind = IN_WORLD_ON_CUE if handout.in_world else ON_CUE
        readers = (event.people[id] for id in handout.readers)
        yield from (piles.piece(kind, Subject(handout, p, handout.id)) for p in readers if p.absent)


def _as_present(view: Any, names: Collection[str]) -> Any:
    """Return a view in which the contacts of those names are not noted as absent."""
    if isinstance(view, ContactView):
        is_chosen = view.person.name in names
        return replace(view, person=replace(view.person, absent=False)) if is_chosen else view
    if type(view) is tuple:
        return tuple(_as_present(part, names) for part in view)
    if is_dataclass(view) and not isinstance(view, type):
        old = {field.name: getattr(view, field.name) for field in fields(view)}
        new = {name: _as_present(value, names) for name, value in old.items()}
        return replace(view, **new) if new != old else view
    return view
