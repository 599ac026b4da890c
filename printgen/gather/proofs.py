"""Each pile's pieces, set at the size of their stock. What does not fit is reported here."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from printgen.diagnostics import Problems
from printgen.gather.files import PILES
from printgen.gather.supplies import Stock, Supplies
from printgen.impose.folds import Concertina
from printgen.impose.grid import UNPRINTABLE, Box, Size
from printgen.layout.cards import Overflow
from printgen.layout.compositor import Composed, Compositor
from printgen.manifest import Filed
from printgen.marks import Drawing
from printgen.pieces.envelopes import sheet_cover
from printgen.pieces.piece import Piece

_FOLDED_MARGIN = 27.0  # with a card's own inset, running text is 36 points from the paper's edge
_FOLD_UP_LABEL = Size(400, 150)


@dataclass(frozen=True)
class Proof:
    piece: Piece
    composed: Composed
    stock: Stock | None = None
    covers: tuple[tuple[str, Drawing], ...] = ()  # the kind and outside of each folded sheet

    @property
    def filed(self) -> Filed:
        piece = self.piece
        where = piece.packet, piece.envelope, piece.inside
        return Filed(
            piece.kind, piece.id, piece.owner, self.composed.revision, *where, piece.copies
        )

    @property
    def count(self) -> int:
        """Of its pages, cards or folded sheets."""
        return len(self.composed.faces) * self.piece.copies


def contents_box(sheet: Concertina) -> Box:
    x, y, width, height = sheet.contents
    if sheet.cut_out:
        return sheet.contents
    foot = 4 if sheet.shield else _FOLDED_MARGIN
    return Box(x + _FOLDED_MARGIN, y + 4, width - 2 * _FOLDED_MARGIN, height - 4 - foot)


def cover_box(sheet: Concertina) -> Box:
    width, height = sheet.folded
    if sheet.cut_out:
        return sheet.cover
    if sheet.shield:
        label = _FOLD_UP_LABEL
        return Box((width - label.width) / 2, (height + UNPRINTABLE - label.height) / 2, *label)
    edge = UNPRINTABLE
    return Box(edge, edge, width - 2 * edge, height - 2 * edge)


def face_size(stock: Stock, medium: str) -> Size:
    """A card is designed upright, so on wide stock it is set on its side."""
    cell = stock.cell
    return cell.turned() if medium == "cards" and cell.width > cell.height else cell


class _Trial(NamedTuple):
    piece: Piece
    stock: Stock
    medium: str
    overflow: Overflow | None


class Proofer:
    def __init__(self, compositor: Compositor, supplies: Supplies, problems: Problems) -> None:
        self._compositor, self._supplies, self._problems = compositor, supplies, problems
        self._trials: dict[str, list[_Trial]] = {}  # by the setting that names their stock
        self._enlarged = False

    def proof(self, stem: str, piece: Piece) -> Proof | None:
        supplies, medium = self._supplies, PILES[stem].medium
        if medium == "paper":
            return Proof(piece, self._compositor.pages(piece, supplies.paper.size))
        if piece.cover:
            return self._folded(piece, piece.cover)
        stocks = {
            "labels": ("labels", supplies.labels),
            "badges": ("badges", supplies.badges),
            "cards": ("cards", supplies.cards_for(piece.large_print)),
            "envelopes": ("envelope_size", supplies.direct),
        }
        setting, stock = stocks[medium]
        composed = self._compositor.card(piece, face_size(stock, medium))
        if isinstance(composed, Overflow) and piece.two_sided and not stock.grid:
            stock = self._for_combat(stock)
            composed = self._compositor.card(piece, face_size(stock, medium))
        overflow = composed if isinstance(composed, Overflow) else None
        self._trials.setdefault(setting, []).append(_Trial(piece, stock, medium, overflow))
        return Proof(piece, composed, stock) if isinstance(composed, Composed) else None

    def _for_combat(self, small: Stock) -> Stock:
        """A combat card's words are the rules', so nobody can cut them to suit a small card."""
        usual = self._supplies.usual_cards
        if small.area >= usual.area:
            return small
        if not self._enlarged:
            self._enlarged = True
            message = f"{small.name} is too small for a combat card, so those are {usual.name} size"
            hint = f"use {usual.name} to have every card alike (--cards {usual.name})"
            place = self._supplies.settings.place_of("cards")
            self._problems.warn("combat-card-enlarged", message, place, hint)
        return usual

    def report_misfits(self) -> None:
        """Last of all, so that the stock named instead is one that takes every piece."""
        for setting, trials in self._trials.items():
            failed = [trial for trial in trials if trial.overflow]
            if not failed:
                continue
            for_all = self._instead(setting, [*failed, *trials])
            too_small = []
            for trial in failed:
                if trial.overflow and trial.overflow.words:
                    instead = for_all or self._instead(setting, [trial])
                    self._overflow(trial.piece, trial.overflow, instead)
                else:
                    too_small.append(trial)
            if too_small:
                self._too_small(setting, too_small, for_all or self._instead(setting, too_small))

    def _too_small(self, setting: str, failed: list[_Trial], instead: str) -> None:
        """Once for each stock, however many pieces it fails."""
        piece, stock, *_ = failed[0]
        more = f" and {len(failed) - 1} more" if len(failed) > 1 else ""
        message = f"{stock.name} is too small for {_called(piece)}{more}"
        chosen = getattr(self._supplies.settings, setting) is not None
        place = self._supplies.settings.place_of(setting) if chosen else piece.location
        shorten = "shorten the name, title or `open_when`"
        hint = f"{instead}, or {shorten}" if instead else f"{shorten}: no larger stock helps"
        self._problems.error("stock-too-small", message, place, hint)

    def _folded(self, piece: Piece, cover: Piece) -> Proof | None:
        compositor, sheet = self._compositor, self._supplies.concertina
        inside, outside = (Size(*box(sheet)[2:]) for box in (contents_box, cover_box))
        revision = compositor.shared_revision((piece, inside), (cover, outside))
        composed = compositor.card(piece, inside, revision)
        if isinstance(composed, Overflow):
            self._overflow(piece, composed, "choose a larger `envelope_size`")
            return None
        covers = []
        for number in range(1, len(composed.faces) + 1):
            own = sheet_cover(piece, number, len(composed.faces))
            drawn = compositor.card(own, outside, revision)
            if isinstance(drawn, Overflow):
                self._overflow(own, drawn, "")
                return None
            covers.append((own.kind, drawn.faces[0]))
        return Proof(piece, composed, covers=tuple(covers))

    def _overflow(self, piece: Piece, overflow: Overflow, instead: str) -> None:
        words = "a word" if overflow.words == 1 else f"{overflow.words} words"
        cut = f"cut about {words}" if overflow.words else "shorten its name or title"
        message = f"{_called(piece)} does not fit, even in the smallest type that can be read"
        hint = f"{cut}, or {instead}" if instead else cut
        self._problems.error("text-overflow", message, piece.location, hint)

    def _instead(self, setting: str, trials: list[_Trial]) -> str:
        for stock in self._supplies.larger(setting, trials[0].stock):
            if self._all_fit(trials, stock):
                name = f'"{stock.name}"' if " " in stock.name or "#" in stock.name else stock.name
                return f"use {name}, which fits (--{setting.replace('_', '-')} {name})"
        return ""

    def _all_fit(self, trials: Iterable[_Trial], stock: Stock) -> bool:
        return all(
            isinstance(self._compositor.card(trial.piece, face_size(stock, trial.medium)), Composed)
            for trial in trials
        )


def _called(piece: Piece) -> str:
    return f"the {piece.kind.replace('-', ' ')} for {piece.name}"
