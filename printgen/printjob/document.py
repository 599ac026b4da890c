"""One PDF: its pages, and where each piece is placed on them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby

from printgen.drawing.geometry import FOOT_CLEARANCE, UNPRINTABLE, Box, Size, plain_grid
from printgen.drawing.marks import WHITE, Bookmark, Drawing, Placed, Shape, Turn, rectangle
from printgen.output.manifest import OutputFile, Placement, PrintedPiece, Side
from printgen.pieces.keys import Audience
from printgen.printjob.imposition import guides
from printgen.printjob.imposition.folds import Concertina, note_corners
from printgen.printjob.imposition.sign_sheets import place_signs, strip_room
from printgen.printjob.imposition.slots import Duplex, Position, impose, stack
from printgen.printjob.proofs import STRIPS_TOP, Proof, contents_box, cover_box
from printgen.printjob.supplies import Stock, Supplies
from printgen.reprints.two_sides import Face, back_to_back, sides
from printgen.typeset.cards import INSIDE_A_CUT


@dataclass
class PdfDocument:
    """One PDF as it is put together: its pages, and the pieces placed on them so far."""

    stem: str  # a pile's name, `players` or `start-here`
    path: str
    title: str
    audience: Audience
    duplex: Duplex = "off"
    skipped: int = 0  # labels already gone from the first sheet
    on_screen: bool = False
    on_envelopes: bool = False
    pages: list[Drawing] = field(default_factory=list)
    placements: list[Placement] = field(default_factory=list)
    proofs: list[Proof] = field(default_factory=list)
    _heading: str = ""

    @property
    def sheets(self) -> int:
        return self.sheet_of(len(self.pages))

    def sheet_of(self, page: int) -> int:
        """Return the number of the sheet that a page is printed on. Both are counted from 1."""
        return page if self.duplex == "off" else (page + 1) // 2

    @property
    def filed(self) -> list[PrintedPiece]:
        """Its pieces as the print record holds them, with those that share a sheet marked."""
        return back_to_back([proof.filed for proof in self.proofs], self.duplex != "off")

    def listed(self) -> OutputFile:
        """Return this file's entry for the manifest."""
        return OutputFile(self.path, self.audience, len(self.pages), tuple(self.placements))

    def add_sheets(self, proofs: Sequence[Proof]) -> None:
        """Add pieces that take pages, with a blank back where the next may not share.

        Short ones may share a page, unless the file is read on a screen.
        """
        self.proofs += proofs
        filed, before = [proof.filed for proof in proofs], len(self.placements)
        faces: list[Face] = []
        for side in sides(filed, self.duplex != "off", may_share=not self.on_screen):
            like = proofs[side[0].piece].composed.faces[side[0].page] if side else self.pages[-1]
            number, top = len(self.pages), STRIPS_TOP
            page = self._page(number, Size(like.width, like.height))
            faces += side
            for piece, face in side:
                proof = proofs[piece]
                page.marks += [] if face else self._bookmarks(proof, titled=True)
                if side[1:] and (short := proof.composed.short):
                    page.marks += [guides.fold_across(top, page.width)] * (top > STRIPS_TOP)
                    at = Position(number, Box(0, top, short.width, short.height))
                    self._place(proof, short, "front", at)
                    top += short.height
                else:
                    page.marks += proof.composed.faces[face].marks
                    self._record(proof, "front", number, Box(0, 0, page.width, page.height))
        # The manifest lists the pieces in their own order, even one that has moved up to a gap.
        placed = sorted(zip(faces, self.placements[before:], strict=True), key=lambda one: one[0])
        self.placements[before:] = (placement for _, placement in placed)

    def add_slots(self, proofs: Sequence[Proof], supplies: Supplies, by_hand: bool = False) -> None:
        """Add cards or labels in the slots of their stock.

        `by_hand` is for a printer that we know nothing about: it uses plain paper where it can, and
        leaves out `offset`.
        """
        skip = self.skipped
        for stock, run in groupby(proofs, lambda proof: proof.stock):
            assert stock
            if by_hand and plain_grid(supplies.paper.size, stock.cell):
                stock = Stock("", stock.cell)
            self._fill(list(run), stock, supplies, skip, by_hand)
            skip = 0

    def add_folded(self, proofs: Sequence[Proof], supplies: Supplies) -> None:
        """Add inserts, fold-ups or stapled notes, with their covers and their marks for folding."""
        self.proofs += proofs
        paper, whole = supplies.paper.size, supplies.concertina
        faces = [
            (proof, proof.strip or whole, face, cover)
            for proof in proofs
            for _ in range(proof.piece.copies)
            for face, cover in zip(proof.composed.faces, proof.covers, strict=True)
        ]
        corners = _corners([sheet for _, sheet, _, _ in faces], paper)
        guide_for = cache(_folding_guide)
        cuts: dict[int, list[Box]] = {}
        in_order = sorted(zip(corners, faces, strict=True), key=lambda pair: pair[0][0])
        for (page, x, y), (proof, sheet, face, (kind, cover)) in in_order:
            self._page(page, paper).marks.append(Placed(x, y, guide_for(sheet)))
            self._place(proof, cover, "front", Position(page, cover_box(sheet).moved((x, y))), kind)
            self._place(proof, face, "front", Position(page, contents_box(sheet).moved((x, y))))
            self.pages[page].marks += self._bookmarks(proof)
            if sheet.stapled:
                self.pages[page].marks += guides.cuts_within(Box(x, y, *sheet.size), paper)
            elif sheet.cut_out:
                cuts.setdefault(page, []).append(Box(x, y, *sheet.size))
        self._cut(cuts)

    def add_signs(self, proofs: Sequence[Proof], paper: Size) -> None:
        """Add signs, on strips where they can share a sheet. One that is alone fills its page."""
        self.proofs += proofs
        faces = [
            (proof, face)
            for proof in proofs
            for face in ([proof.composed.short] if proof.composed.short else proof.composed.faces)
        ]
        places = place_signs((Size(face.width, face.height) for _, face in faces), paper)
        sharers = Counter(at.page for at in places)
        for (proof, face), at in zip(faces, places, strict=True):
            if face is proof.composed.short and sharers[at.page] == 1:
                face, at = proof.composed.faces[0], Position(at.page, Box(0, 0, *paper))
            is_strip = at.box.width == strip_room(paper).width
            cut = at.box._replace(x=0, width=paper.width) if is_strip else at.box
            self._page(at.page, paper).marks += guides.cuts_within(cut, paper)
            self._place(proof, face, "front", at)
            self.pages[at.page].marks.append(Bookmark(proof.piece.title))

    def _fill(
        self, proofs: list[Proof], stock: Stock, supplies: Supplies, skip: int, by_hand: bool
    ) -> None:
        """Place pieces of one stock on new pages, with their backs and any marks for cutting."""
        self.proofs += proofs
        faces = [
            (proof, face, None if number else proof.composed.back)
            for proof in proofs
            for _ in range(proof.piece.copies)
            for number, face in enumerate(proof.composed.faces)
        ]
        two_sided = [back is not None for _, _, back in faces]
        folds_over = any(two_sided) and self.duplex == "off"
        # Where only a few cards have a back, an odd number of columns may save paper.
        paper, upright = supplies.paper.size, self.duplex != "off"
        grid = min(
            (
                stock.laid_out(paper, pairs, upright)
                for pairs in (folds_over, all(two_sided) and folds_over)
            ),
            key=lambda grid: impose(two_sided, grid, self.duplex)[-1].front.page,
        )
        turn: Turn = 0 if faces[0][1].width == grid.cell.width else 90
        offset = (0.0, 0.0) if by_hand else supplies.settings.offset
        drift = (0.0, 0.0) if folds_over else supplies.settings.back_offset
        first = len(self.pages)
        cuts: dict[int, list[Box]] = {}
        places = impose(two_sided, grid, self.duplex, turn, skip)
        for (proof, face, back_face), (front, back) in zip(faces, places, strict=True):
            front = Position(first + front.page, front.box.moved(offset), front.turn)
            self._page(front.page + (self.duplex != "off"), grid.page)
            self._place(proof, face, "front", front)
            self.pages[front.page].marks += self._bookmarks(proof)
            cut = front.box
            if back and back_face:
                back = Position(first + back.page, back.box.moved(offset).moved(drift), back.turn)
                self._page(back.page, grid.page)
                self._place(proof, back_face, "back", back)
                if folds_over and back.page != front.page:
                    cuts.setdefault(back.page, []).append(back.box)
                elif folds_over and grid.cut_by_hand:
                    self.pages[back.page].marks.append(guides.fold_line(front.box, back.box))
                    cut = front.box.joined(back.box)
            cuts.setdefault(front.page, []).append(cut)
        if grid.cut_by_hand:
            self._cut(cuts)

    def _cut(self, cuts: dict[int, list[Box]]) -> None:
        for page, boxes in cuts.items():
            self.pages[page].marks += guides.cut_marks(boxes)

    def _page(self, index: int, size: Size) -> Drawing:
        while len(self.pages) <= index:
            self.pages.append(Drawing(*size))
        return self.pages[index]

    def _place(self, proof: Proof, face: Drawing, side: Side, at: Position, kind: str = "") -> None:
        self.pages[at.page].marks.append(Placed(at.box.x, at.box.y, face, at.turn))
        self._record(proof, side, at.page, at.box, kind)

    def _record(self, proof: Proof, side: Side, page: int, box: Box, kind: str = "") -> None:
        piece, revision = proof.piece, proof.composed.revision
        what = kind or piece.kind, piece.id, piece.owner, revision
        self.placements.append(Placement(*what, side, page + 1, (*box,), piece.section))

    def _bookmarks(self, proof: Proof, titled: bool = False) -> list[Bookmark]:
        """Return bookmarks for a new packet or envelope and, if `titled`, the piece itself.

        Headings give the packet or the code, which whoever prints the file may know.
        """
        slug, marks = proof.piece.slug, list[Bookmark]()
        heading = f"{slug.packet} · {slug.name}" if slug.packet else slug.envelope
        if not (heading or titled or self._heading):  # such as badges that hide their owners
            heading = proof.piece.title
        if heading and heading != self._heading:
            self._heading = heading
            marks.append(Bookmark(heading))
        if titled:
            marks.append(Bookmark(proof.piece.title, 1 if heading else 0))
        return marks


def _corners(sheets: Sequence[Concertina], paper: Size) -> list[tuple[int, float, float]]:
    """Return the page, `x` and `y` of each folded sheet's top left corner."""
    if sheets[0].stapled:
        return note_corners(sheets, paper)
    if sheets[0].cut_out and (grid := plain_grid(paper, sheets[0].size)):
        slots = (divmod(index, grid.capacity) for index in range(len(sheets)))
        return [(page, grid.slot(slot).x, grid.slot(slot).y) for page, slot in slots]
    room = paper.height - FOOT_CLEARANCE + INSIDE_A_CUT
    return [(page, 0, y) for page, y in stack([sheet.size.height for sheet in sheets], room)]


def _folding_guide(sheet: Concertina) -> Drawing:
    """Draw a folded sheet's creases, and any cut line, security pattern or staple mark."""
    guide = Drawing(*sheet.size, list(guides.crease_marks(sheet)))
    if sheet.tab:
        guide.marks.append(guides.cut_across(sheet.size.height, sheet.size.width))
    if sheet.shield:
        for panel in [sheet.shield] if sheet.stapled else [sheet.cover, sheet.shield]:
            top = max(panel.y + 4, UNPRINTABLE)
            foot = min(panel.y + panel.height - 4, sheet.size.height - UNPRINTABLE)
            hidden = Box(UNPRINTABLE, top, panel.width - 2 * UNPRINTABLE, foot - top)
            guide.marks.append(guides.security_pattern(hidden))
    if sheet.stapled:
        guide.marks.append(guides.staple_mark(sheet))
    elif sheet.shield:
        outside = cover_box(sheet)
        guide.marks.append(Shape(*outside[:2], rectangle(*outside[2:], 8, 8), fill=WHITE))
    return guide
