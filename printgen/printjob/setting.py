"""Sets a list of pieces, with a second process where that pays."""

from collections.abc import Callable, Sequence
from functools import partial

from printgen.diagnostics import Problems
from printgen.pieces.piece import Piece
from printgen.printjob.proofs import Proof, Proofer
from printgen.printjob.supplies import Supplies
from printgen.second_process import sharing
from printgen.typeset.typesetter import Recording, Typesetter

_FEWEST_TO_FORK, _FEWEST_TO_SPAWN = 24, 120

Task = tuple[str, Piece]  # with the stem of its file


def set_in_turn(
    tasks: Sequence[Task],
    proofer: Proofer,
    typesetter: Typesetter,
    supplies: Supplies,
    progress: Callable[[int, int], None],
    is_set: Callable[[Piece], bool] = lambda piece: False,
) -> list[list[Proof]]:
    """Return the proofs of each piece.

    A second process may do the typesetter's part for some. `proofer` still goes through them all,
    so it finds the same problems in the same order. `is_set` picks those that it need not be given.
    """
    found = []
    fresh = [number for number, (_, piece) in enumerate(tasks) if not is_set(piece)]
    count = len(fresh) * typesetter.can_be_copied
    work = partial(_record, typesetter, supplies)
    turns = {number: turn for turn, number in enumerate(fresh)}
    with sharing(
        work,
        [tasks[number] for number in fresh],
        fork=count >= _FEWEST_TO_FORK,
        spawn=count >= _FEWEST_TO_SPAWN,
    ) as shared:
        for number, task in enumerate(tasks):
            progress(number, len(tasks))
            with typesetter.replaying(shared.take(turns[number]) if number in turns else None):
                found.append(proofer.proofs(*task))
    return found


def _record(typesetter: Typesetter, supplies: Supplies, task: Task) -> Recording:
    with typesetter.recording() as recording:
        Proofer(typesetter, supplies, Problems()).proofs(*task)
    return recording
