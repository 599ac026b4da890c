"""Each pile's pieces, set at the size of their stock. What does not fit is reported here."""

from dataclasses import dataclass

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
_FOLD_UP_LABEL = Size(330, 140)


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
        return Filed(piece.kind, piece.id, piece.owner, self.composed.revision, *where)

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


class Proofer:
    def __init__(self, compositor: Compositor, supplies: Supplies, problems: Problems) -> None:
        self._compositor, self._supplies, self._problems = compositor, supplies, problems
        self._too_small: dict[str, list[tuple[Piece, Stock, str]]] = {}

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
        if isinstance(composed, Composed):
            return Proof(piece, composed, stock)
        if composed.words:
            self._overflow(piece, composed, self._instead(setting, [(piece, stock, medium)]))
        else:
            self._too_small.setdefault(setting, []).append((piece, stock, medium))
        return None

    def report_small_stock(self) -> None:
        """Once for each stock, however many pieces it fails."""
        for setting, failed in self._too_small.items():
            piece, stock, _ = failed[0]
            more = f" and {len(failed) - 1} more" if len(failed) > 1 else ""
            message = f"{stock.name} is too small for {_called(piece)}{more}"
            chosen = getattr(self._supplies.settings, setting) is not None
            place = self._supplies.settings.place_of(setting) if chosen else piece.location
            hint = self._instead(setting, failed) or "no larger stock helps"
            hint += ", or shorten the name or title"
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
        cut = f"cut about {overflow.words} words" if overflow.words else "shorten its name or title"
        message = f"{_called(piece)} does not fit, even in the smallest type that can be read"
        hint = f"{cut}, or {instead}" if instead else cut
        self._problems.error("text-overflow", message, piece.location, hint)

    def _instead(self, setting: str, failed: list[tuple[Piece, Stock, str]]) -> str:
        for stock in self._supplies.larger(setting, failed[0][1].cell):
            trials = (self._compositor.card(p, face_size(stock, medium)) for p, _, medium in failed)
            if all(isinstance(trial, Composed) for trial in trials):
                name = f'"{stock.name}"' if " " in stock.name or "#" in stock.name else stock.name
                return f"use {name}, which fits (--{setting.replace('_', '-')} {name})"
        return ""


def _called(piece: Piece) -> str:
    return f"the {piece.kind.replace('-', ' ')} for {piece.name}"
