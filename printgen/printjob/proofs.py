"""Lays each piece out at the size of its stock, and reports those that do not fit."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeGuard

from printgen.diagnostics import Hint, Problems
from printgen.drawing.geometry import FOOT_CLEARANCE, UNPRINTABLE, Box, Size
from printgen.drawing.marks import Drawing
from printgen.model.sections.print_settings import PAGES
from printgen.output.manifest import PrintedPiece
from printgen.pieces.files import PACKETS, STAPLED
from printgen.pieces.kinds.envelope_insert import InsertView, sheet_cover
from printgen.pieces.kinds.room_sign import RoomSign
from printgen.pieces.piece import Piece
from printgen.pieces.registry import FILES, KINDS
from printgen.printjob.imposition.folds import Concertina, note_sizes, strip_of
from printgen.printjob.imposition.sign_sheets import sign_size
from printgen.printjob.supplies import Stock, Supplies
from printgen.typeset.cards import INSIDE_A_CUT, Overflow
from printgen.typeset.even_type import Ceilings, exceeds, shared_sizes
from printgen.typeset.pages import STRIP_EDGE
from printgen.typeset.typesetter import Composed, Typesetter

STRIPS_TOP = 26.0  # of the first of the pieces that share a page
_OWN_SHEETS = {kind.name for kind in KINDS if kind.page == "sheet"}
_NARROWEST_LABEL = 100.0  # any less, and ordinary words would be broken across lines
_FOLDED_MARGIN = 27.0  # with a card's own inset, running text is 36 points from the paper's edge
_STRIP_MARGIN = 4.0
_TABS = (64.0, 112.0)  # depths of a strip's cover to try
_FOLD_UP_LABEL = Size(400, 150)
_NOTE_MARGIN = 17.0
_STAPLE = 6.0  # with a card's own inset, this keeps words clear of the staple
_ROUND_A_CARD = 30.0  # room for a staple at each end


@dataclass(frozen=True)
class Proof:
    """A piece that has been laid out, but not yet placed on a sheet."""

    piece: Piece
    composed: Composed
    stock: Stock | None = None
    covers: tuple[tuple[str, Drawing], ...] = ()  # the kind and outside of each folded sheet
    strip: Concertina | None = None  # for a note, or an insert that needs only part of a sheet
    depth: float = 1  # how much of a shared page its last one takes
    fills_gaps: bool = False  # it may go back to an earlier page of its packet

    @property
    def filed(self) -> PrintedPiece:
        """The piece as the print record holds it."""
        piece = self.piece
        return PrintedPiece(
            *(piece.kind, piece.id, piece.owner, self.composed.revision),
            *(piece.packet, piece.envelope, piece.inside),
            copies=piece.copies,
            file=piece.file,
            faces=len(self.composed.faces),
            section=piece.section,
            room=piece.room[0],
            room_name=piece.room[1],
            code=piece.code,
            depth=self.depth,
            fills_gaps=self.fills_gaps,
        )

    @property
    def count(self) -> int:
        """How many pages, cards or folded sheets it takes."""
        return len(self.composed.faces) * self.piece.copies


def contents_box(sheet: Concertina) -> Box:
    """Return the part of a folded sheet in which its contents are set, margins left out."""
    x, y, width, height = sheet.contents
    if sheet.cut_out:
        return sheet.contents
    if sheet.stapled:
        return Box(_NOTE_MARGIN, y + _STAPLE, width - 2 * _NOTE_MARGIN, height - 2 * _STAPLE)
    foot = _STRIP_MARGIN if sheet.shield or sheet.tab else FOOT_CLEARANCE - INSIDE_A_CUT
    return Box(x + _FOLDED_MARGIN, y + 4, width - 2 * _FOLDED_MARGIN, height - 4 - foot)


def cover_box(sheet: Concertina) -> Box:
    """Return the part of a folded sheet in which its cover is set, margins left out."""
    width, height = sheet.folded
    if sheet.cut_out:
        return sheet.cover
    if sheet.stapled:
        top = UNPRINTABLE - INSIDE_A_CUT + 2
        return Box(_NOTE_MARGIN, top, width - 2 * _NOTE_MARGIN, height - top - _STAPLE / 2)
    if sheet.shield:
        label = _FOLD_UP_LABEL
        return Box((width - label.width) / 2, (height + UNPRINTABLE - label.height) / 2, *label)
    edge = UNPRINTABLE
    if sheet.tab:
        top = edge - INSIDE_A_CUT
        return Box(edge, top, width - 2 * edge, sheet.tab - top)
    return Box(edge, edge, width - 2 * edge, height - 2 * edge)


def face_size(stock: Stock, medium: str) -> Size:
    """Return the size at which to set a piece for a cell of that stock.

    A card is designed upright, so on wide stock it is set on its side. So is a narrow label.
    """
    cell = stock.cell
    if medium == "cards":
        return cell.turned() if cell.width > cell.height else cell
    return cell.turned() if cell.width < min(cell.height, _NARROWEST_LABEL) else cell


class _Trial(NamedTuple):
    piece: Piece
    stock: Stock
    medium: str
    overflow: Overflow | None


class Proofer:
    """Makes the proofs of one build."""

    def __init__(self, typesetter: Typesetter, supplies: Supplies, problems: Problems) -> None:
        self._typesetter, self._supplies, self._problems = typesetter, supplies, problems
        self._trials: dict[str, list[_Trial]] = {}  # by the setting that names their stock
        self._enlarged = False

    def proofs(self, stem: str, piece: Piece) -> list[Proof]:
        """Lay out a piece and then each of its sections, leaving out any that does not fit."""
        found = [proof for part in (piece, *piece.sections) if (proof := self.proof(stem, part))]
        return found[:1] + self._sharing_pages(found[1:])

    def _sharing_pages(self, sections: list[Proof]) -> list[Proof]:
        """Merge neighbouring sections that fit on one page, so that a change reprints that page."""
        found: list[Proof] = []
        group: list[Piece] = []
        for proof in sections:
            group.append(proof.piece)
            letters = f"{group[0].section}–{proof.piece.section}"
            title, slug = " · ".join(one.title for one in group), proof.piece.slug
            all_ = replace(
                group[0], section=letters, title=title, slug=replace(slug, section=letters)
            )
            paper = self._supplies.paper.size
            if group[1:] and (page := self._typesetter.shared_page(all_, group, paper)):
                found[-1] = Proof(all_, page)
            else:
                found.append(proof)
                group = [proof.piece]
        return found

    def proof(self, stem: str, piece: Piece) -> Proof | None:
        """Lay out a piece for the file `stem`, or return None if it does not fit.

        Misfits on cards, labels, badges and envelopes are kept for `report_misfits`; the rest are
        reported at once.
        """
        supplies, medium = self._supplies, piece.medium or FILES[stem].medium
        if medium == "paper":
            return self._on_pages(piece)
        if piece.cover and stem == STAPLED.stem:
            return self._note(piece, piece.cover)
        if isinstance(piece.view, RoomSign):
            return self._sign(piece, piece.view.size)
        if piece.cover:
            return self._folded(piece, piece.cover)
        stocks = {
            "labels": ("labels", supplies.labels),
            "badges": ("badges", supplies.badges),
            "cards": ("cards", supplies.cards_for(piece.large_print)),
            "envelopes": ("envelope_size", supplies.direct),
        }
        setting, stock = stocks[medium]
        composed = self._on_stock(piece, stock, medium)
        if isinstance(composed, Overflow) and FILES[stem].two_sided and not stock.grid:
            stock = self._combat_stock(stock)
            composed = self._on_stock(piece, stock, medium)
        overflow = composed if isinstance(composed, Overflow) else None
        self._trials.setdefault(setting, []).append(_Trial(piece, stock, medium, overflow))
        return Proof(piece, composed, stock) if isinstance(composed, Composed) else None

    def _on_pages(self, piece: Piece) -> Proof:
        """Lay out a piece on whole pages and, if it is in a packet, measure its last."""
        paper, order = self._supplies.paper.size, self._supplies.settings.packet
        composed = self._typesetter.pages(piece, paper)
        if piece.file != PACKETS.stem or not composed.short or composed.short.width != paper.width:
            return Proof(piece, composed)
        if piece.kind in _OWN_SHEETS and not composed.faces[1:]:  # its spare room is for notes
            return Proof(piece, composed)
        room = paper.height - STRIPS_TOP - FOOT_CLEARANCE + STRIP_EDGE
        is_usual_order = list(order) == sorted(order, key=PAGES.index)
        depth = min(composed.short.height / room, 1)
        return Proof(piece, composed, depth=depth, fills_gaps=is_usual_order)

    def _sign(self, piece: Piece, size: str) -> Proof | None:
        composed = self._typesetter.card(piece, sign_size(size, self._supplies.paper.size))
        if isinstance(composed, Overflow):
            self._overflow(
                piece, composed, None if size == "page" else Hint("give it a larger `size`")
            )
            return None
        return Proof(piece, composed)

    def evened(self, stem: str, proofs: list[Proof]) -> list[Proof]:
        """Set labels or badges again so that those that are alike share their sizes of type.

        They are seen side by side. Any other pile is returned as it is.
        """
        medium = FILES[stem].medium
        if medium not in ("labels", "badges"):
            return proofs
        faces = defaultdict(list)
        for proof in proofs:
            faces[proof.piece.large_print].append(proof.composed.faces[0])
        shared = {large_print: shared_sizes(alike) for large_print, alike in faces.items()}
        evened = []
        for proof in proofs:
            ceilings = shared[proof.piece.large_print]
            if proof.stock and exceeds(proof.composed.faces[0], ceilings):
                again = self._on_stock(proof.piece, proof.stock, medium, ceilings)
                proof = replace(proof, composed=again) if isinstance(again, Composed) else proof
            evened.append(proof)
        return evened

    def _on_stock(
        self, piece: Piece, stock: Stock, medium: str, ceilings: Ceilings = ()
    ) -> Composed | Overflow:
        size, edge = face_size(stock, medium), stock.grid.unprintable if stock.grid else Size(0, 0)
        return self._typesetter.card(
            piece, size, edge=edge if size == stock.cell else edge.turned(), ceilings=ceilings
        )

    def _combat_stock(self, small: Stock) -> Stock:
        """Return the usual card size in place of a smaller one, and warn of that once.

        A combat card's words are the rules', so nobody can cut them to suit a small card.
        """
        usual = self._supplies.usual_cards
        if small.area >= usual.area:
            return small
        if not self._enlarged:
            self._enlarged = True
            message = f"{small.name} is too small for a combat card, so those are {usual.name} size"
            advice = f"use {usual.name} to have every card alike"
            hint = Hint(f"{advice} (--cards {usual.name})", advice)
            place = self._supplies.settings.place_of("cards")
            self._problems.warn("combat-card-enlarged", message, place, hint)
        return usual

    def report_misfits(self) -> None:
        """Report the pieces that did not fit their stock, and name a larger stock that would do.

        Call it after the last proof, so that the stock it names is one that takes every piece.
        """
        for setting, trials in self._trials.items():
            failed = [trial for trial in trials if trial.overflow]
            if not failed:
                continue
            for_all = self._stock_advice(setting, [*failed, *trials])
            too_small = []
            for trial in failed:
                if trial.overflow and trial.overflow.words:
                    instead = for_all or self._stock_advice(setting, [trial])
                    self._overflow(trial.piece, trial.overflow, instead)
                else:
                    too_small.append(trial)
            if too_small:
                self._too_small(
                    setting, too_small, for_all or self._stock_advice(setting, too_small)
                )

    def _too_small(self, setting: str, failed: list[_Trial], instead: Hint | None) -> None:
        """Report once that a stock is too small, however many pieces it fails."""
        piece, stock, *_ = failed[0]
        more = f" and {len(failed) - 1} more" if len(failed) > 1 else ""
        message = f"{stock.name} is too small for {_called(piece)}{more}"
        chosen = getattr(self._supplies.settings, setting) is not None
        place = self._supplies.settings.place_of(setting) if chosen else piece.location
        shorten = "shorten the name, title or `open_when`"
        hint = (
            instead.within(after=f", or {shorten}")
            if instead
            else f"{shorten}: no larger stock helps"
        )
        self._problems.error("stock-too-small", message, place, hint)

    def _folded(self, piece: Piece, cover: Piece) -> Proof | None:
        typesetter, sheet = self._typesetter, self._supplies.concertina
        inside, outside = _sizes(sheet)
        revision = typesetter.shared_revision((piece, inside), (cover, outside))
        if not (sheet.shield or sheet.cut_out) and (strip := self._strip(piece, cover, revision)):
            return strip
        return self._on_whole_sheets(piece, sheet, revision)

    def _note(self, piece: Piece, cover: Piece) -> Proof | None:
        """Lay out the smallest stapled note that takes its words, and any cards or envelopes."""
        assert isinstance(piece.view, InsertView)
        typesetter, card = self._typesetter, self._supplies.cards_for(piece.large_print).cell
        *smaller, whole = note_sizes(self._supplies.paper.size)
        inside, outside = _sizes(whole)
        revision = typesetter.shared_revision((piece, inside), (cover, outside))
        for note in () if piece.view.envelopes or piece.view.papers else smaller:
            pocket = Size(note.size.width - _ROUND_A_CARD, note.contents.height / 2)
            if piece.view.items and not card.fits_in(pocket):
                continue
            inside, outside = _sizes(note)
            front = typesetter.card(cover, outside, revision)
            if _is_single(front) and _is_single(words := typesetter.card(piece, inside, revision)):
                return Proof(piece, words, covers=((cover.kind, front.faces[0]),), strip=note)
        proof = self._on_whole_sheets(piece, whole, revision)
        return proof and replace(proof, strip=whole)

    def _on_whole_sheets(self, piece: Piece, sheet: Concertina, revision: str) -> Proof | None:
        typesetter, (inside, outside) = self._typesetter, _sizes(sheet)
        composed = typesetter.card(piece, inside, revision)
        if isinstance(composed, Overflow):
            self._overflow(
                piece, composed, None if sheet.shield else Hint("choose a larger `envelope_size`")
            )
            return None
        covers = []
        for number in range(1, len(composed.faces) + 1):
            own = sheet_cover(piece, number, len(composed.faces))
            drawn = typesetter.card(own, outside, revision)
            if isinstance(drawn, Overflow):
                self._overflow(own, drawn, None)
                return None
            if len(drawn.faces) > 1:
                message = f"the outside of {own.name} does not fit, even on a whole sheet"
                hint = "shorten its `label`, `open_when` or title"
                self._problems.error("text-overflow", message, own.location, hint)
                return None
            covers.append((own.kind, drawn.faces[0]))
        return Proof(piece, composed, covers=tuple(covers))

    def _strip(self, piece: Piece, cover: Piece, revision: str) -> Proof | None:
        """Lay out an insert on a strip across the sheet, or return None if no strip will do.

        The strip is as deep as the words need in the type that a whole sheet would have.
        """
        typesetter, sheet = self._typesetter, self._supplies.concertina
        whole = Size(*contents_box(sheet)[2:])
        needed = typesetter.card_height(piece, whole)
        if needed >= whole.height:
            return None
        for tab in _TABS:
            strip = strip_of(sheet, tab, needed + 2 * _STRIP_MARGIN)
            inside, outside = _sizes(strip)
            front = typesetter.card(cover, outside, revision)
            if isinstance(front, Overflow):
                continue
            composed = typesetter.card(piece, inside, revision)
            if _is_single(composed):
                return Proof(piece, composed, covers=((cover.kind, front.faces[0]),), strip=strip)
        return None

    def _overflow(self, piece: Piece, overflow: Overflow, instead: Hint | None) -> None:
        words = "a word" if overflow.words == 1 else f"{overflow.words} words"
        cut = f"cut about {words}" if overflow.words else "shorten its name or title"
        message = f"{_called(piece)} does not fit, even in the smallest type that can be read"
        hint = instead.within(f"{cut}, or ") if instead else cut
        self._problems.error("text-overflow", message, piece.location, hint)

    def _stock_advice(self, setting: str, trials: list[_Trial]) -> Hint | None:
        """Suggest the smallest larger stock on which all those pieces fit, if there is one."""
        for stock in self._supplies.larger(setting, trials[0].stock):
            if self._all_fit(trials, stock):
                name = f'"{stock.name}"' if " " in stock.name or "#" in stock.name else stock.name
                flag = f"--{setting.replace('_', '-')} {name}"
                return Hint(f"use {name}, which fits ({flag})", f"use {stock.name}, which fits")
        return None

    def _all_fit(self, trials: Iterable[_Trial], stock: Stock) -> bool:
        return all(
            isinstance(self._on_stock(trial.piece, stock, trial.medium), Composed)
            for trial in trials
        )


def _sizes(sheet: Concertina) -> tuple[Size, Size]:
    """Return the sizes in which a folded sheet's contents and its cover are set."""
    return Size(*contents_box(sheet)[2:]), Size(*cover_box(sheet)[2:])


def _is_single(card: Composed | Overflow) -> TypeGuard[Composed]:
    return isinstance(card, Composed) and len(card.faces) == 1


def _called(piece: Piece) -> str:
    return f"the {piece.kind.replace('-', ' ')} for {piece.name}"


def cards_by_owner(cards: Iterable[tuple[Piece, Proof | None]]) -> Counter[str]:
    """Count each person's cards as they were set, since a long card runs on to a second."""
    counts = Counter[str]()
    for piece, proof in cards:
        if piece.owner:
            counts[piece.owner] += proof.count if proof else piece.copies
    return counts
