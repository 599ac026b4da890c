"""Setting only the pieces in view, so that they need not wait for the rest of a large event."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from printgen.diagnostics import Problems
from printgen.gather.proofs import Proof, Proofer
from printgen.gather.supplies import choose_supplies
from printgen.loading import Loaded, load
from printgen.look.faults import LayoutError
from printgen.model.event import Event
from printgen.pieces.piece import Piece
from printgen.pieces.piles import Piles
from printgen.pipeline import Press

Choice = Callable[[Piece], bool]


@dataclass(frozen=True)
class Glance:
    """It has no `loaded` when something is wrong. `problems` are only those met on the way."""

    problems: Problems
    loaded: Loaded | None = None
    proofs: list[Proof] = field(default_factory=list)


class HandPress(Press):
    """Apart from the main press, which forgets whatever its last run did not set."""

    def glance(self, path: Path, stems: Iterable[str], choose: Callable[[Event], Choice]) -> Glance:
        problems = Problems()
        loaded = load(path, problems)
        if loaded is None or problems.has_errors:
            return Glance(problems)
        event, look = loaded.event, loaded.look
        compositor = self._compositor_for(loaded)
        piles = Piles(event, look.theme, look.words)
        compositor.begin(piles.public.details())
        supplies = choose_supplies(look.catalogue, event.settings, problems)
        proofer, is_chosen = Proofer(compositor, supplies, problems), choose(event)
        pieces = [(stem, piece) for stem in stems for piece in piles.pile(stem) if is_chosen(piece)]
        try:
            proofs = [proof for stem, piece in pieces if (proof := proofer.proof(stem, piece))]
        except LayoutError:  # the full build will report it
            return Glance(problems)
        if problems.has_errors or len(proofs) < len(pieces) or compositor.case.fonts.missing:
            return Glance(problems)
        return Glance(problems, loaded, proofs)
