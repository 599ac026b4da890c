"""Sets an event's pages for viewing while it is being written, even if it has errors.

None of this is fit to print.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from printgen.balance import Analysis, analyse
from printgen.diagnostics import Diagnostic, Problems
from printgen.options import Options
from printgen.output.earlier_builds import EarlierBuilds
from printgen.pieces.declaration import PieceKind
from printgen.pieces.files import CARDS, PACKETS
from printgen.pieces.piece import Piece
from printgen.pieces.piles import Piles
from printgen.pieces.registry import FILES, KINDS
from printgen.pieces.subjects import Subject
from printgen.pipeline import BuildSession, Plan
from printgen.printjob.document import PdfDocument
from printgen.printjob.job import JobBuilder, Selection
from printgen.printjob.proofs import Proof, Proofer, cards_by_owner
from printgen.printjob.supplies import choose_supplies
from printgen.reading.loading import Loaded
from printgen.templates.errors import LayoutError

Choice = tuple[PieceKind[Any], Subject[Any]]

_NEED_A_SOUND_EVENT = {"start-here", *(kind.file.stem for kind in KINDS if kind.needs_sound_event)}
_SAFE = Selection(frozenset({*FILES, "players"} - _NEED_A_SOUND_EVENT))
_SETTING = Lock()  # snapshots share their typesetter


class _Ignored(Problems):
    """A `Problems` that discards whatever is added to it."""

    def add(self, diagnostic: Diagnostic) -> None:
        pass


@dataclass(frozen=True)
class Files:
    """The event's PDFs, by path.

    Those in `old` date from before an error that stops them being made again.
    """

    documents: Mapping[str, PdfDocument] = field(default_factory=dict)
    old: frozenset[str] = frozenset()

    def outdated(self) -> "Files":
        """Return the same files, all marked as old."""
        return Files(self.documents, frozenset(self.documents))


class ReadEvent(NamedTuple):
    """An event that has just been read without errors, so the build need not read it again."""

    loaded: Loaded
    problems: Problems  # its warnings so far; the build adds its own


class SetPiece(NamedTuple):
    """A piece with its kind, and the proof that came of typesetting it."""

    kind: PieceKind[Any]
    piece: Piece
    proof: Proof | None  # None if it does not fit, or its template fails


class LiveBuildSession(BuildSession):
    """A build session that can also set single pieces, and make files despite errors."""

    _proofer: tuple[Piles, Proofer] | None = None

    def proof(self, loaded: Loaded, piles: Piles, stem: str, piece: Piece) -> Proof | None:
        """Typeset one piece, or return None if it does not fit or its template fails."""
        with _SETTING, suppress(LayoutError):  # the whole build reports it
            if self._proofer is None or self._proofer[0] is not piles:
                typesetter, settings = self.typesetter_for(loaded), loaded.event.settings
                typesetter.begin(piles.public.details())
                supplies = choose_supplies(loaded.layouts.catalogue, settings, _Ignored())
                self._proofer = piles, Proofer(typesetter, supplies, _Ignored())
            return self._proofer[1].proof(stem, piece)
        return None

    def plan_and_files(
        self, path: Path, run: str, before: Files, read: ReadEvent | None
    ) -> tuple[Plan, Files]:
        """Plan the whole event, and return the plan with the files to show.

        `read` is the event as it now is, if that has been read already.
        After errors the plan has no files, so they are made from the pieces that can be set. Those
        that need a sound event are kept from `before`, and marked as old.
        """
        options = Options(run=run)
        if read:
            plan = self._plan(read.loaded, options, read.problems, EarlierBuilds())
        else:
            plan = self.plan(path, options)
        if not plan.failed():
            assert self._typesetter
            self._typesetter.finish()
            return plan, Files({document.path: document for document in plan.job.documents})
        if plan.loaded and self._typesetter:
            event, layouts = plan.loaded.event, plan.loaded.layouts
            piles = Piles(event, layouts.theme, layouts.words)
            supplies = choose_supplies(layouts.catalogue, event.settings, _Ignored())
            stages = event, piles, layouts.words, self._typesetter, supplies, _SAFE, _Ignored()
            with suppress(LayoutError):
                fresh = {d.path: d for d in JobBuilder(*stages, self._progress).despite_errors()}
                old = {p: d for p, d in before.documents.items() if d.stem in _NEED_A_SOUND_EVENT}
                in_order = {p: d for p, d in before.documents.items() if p in old or p in fresh}
                return plan, Files(in_order | fresh, frozenset(old))
        return plan, before.outdated()


class Snapshot:
    """The event as last read. Its pieces are set one by one, as they are looked at."""

    def __init__(self, loaded: Loaded, has_errors: bool, session: LiveBuildSession) -> None:
        self.loaded, self.event, self.has_errors = loaded, loaded.event, has_errors
        self._session = session

    def choose(self, is_wanted: Callable[[PieceKind[Any], Subject[Any]], bool]) -> list[Choice]:
        """Return the kind and subject of each piece that `is_wanted` accepts, setting none."""
        return [choice for choice in self._piles.subjects() if is_wanted(*choice)]

    def set(self, chosen: list[Choice]) -> list[SetPiece]:
        """Typeset the chosen pieces, after the cards that their sheets must count."""
        owners = {subject.owner for kind, subject in chosen if kind.file is PACKETS}
        held = self.choose(lambda kind, subject: kind.file is CARDS and subject.owner in owners)
        cards = cards_by_owner((one.piece, one.proof) for one in self._set(held, {}))
        return self._set(chosen, cards)

    @cached_property
    def analysis(self) -> Analysis:
        return analyse(self.event)

    @cached_property
    def site(self) -> dict[str, bytes]:
        from printgen.site.pages import site_files

        return site_files(self.event, self.loaded.words, self.loaded.layouts.theme.colours)

    @cached_property
    def _piles(self) -> Piles:
        return Piles(self.event, self.loaded.layouts.theme, self.loaded.words, for_snapshot=True)

    def _set(self, chosen: Iterable[Choice], cards: Mapping[str, int]) -> list[SetPiece]:
        context, found = self._piles.with_cards(cards), []
        for kind, subject in chosen:
            piece = self._piles.piece(kind, subject, context)
            proof = self._session.proof(self.loaded, self._piles, kind.file.stem, piece)
            found.append(SetPiece(kind, piece, proof))
        return found
