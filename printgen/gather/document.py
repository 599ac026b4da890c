"""One PDF's pages, made by imposing proofs on paper."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from printgen.gather.proofs import Proof, contents_box, cover_box
from printgen.gather.supplies import Stock, Supplies
from printgen.impose import guides
from printgen.impose.grid import UNPRINTABLE, Box, Grid, Size, plain_grid
from printgen.impose.slots import Duplex, Position, impose
from printgen.manifest import Audience, OutputFile, Placement, Side
from printgen.marks import WHITE, Bookmark, Drawing, Placed, Shape, Turn, rectangle


@dataclass
class Document:
    stem: str  # a pile's name, `players` or `start-here`
    path: str
    title: str
    audience: Audience
    duplex: Duplex = "off"
    skipped: int = 0  # labels already gone from the first sheet
    pages: list[Drawing] = field(default_factory=list)
    placements: list[Placement] = field(default_factory=list)
    proofs: list[Proof] = field(default_factory=list)
    _heading: str = ""

    @property
    def sheets(self) -> int:
        return self.sheets_for(len(self.pages))

    def sheets_for(self, pages: int) -> int:
        return pages if self.duplex == "off" else (pages + 1) // 2

    def listed(self) -> OutputFile:
        return OutputFile(self.path, self.audience, len(self.pages), tuple(self.placements))

    def add_sheets(self, proofs: Iterable[Proof]) -> None:
        """Each piece starts a sheet, so that it can be shown, or swapped, without any other."""
        for proof in proofs:
            self.proofs.append(proof)
            first = len(self.pages)
            for face in proof.composed.faces:
                self.pages.append(Drawing(face.width, face.height, list(face.marks)))
                self._record(
                    proof, "front", len(self.pages) - 1, Box(0, 0, face.width, face.height)
                )
            self._bookmark(proof, first, titled=True)
            if self.duplex != "off" and len(self.pages) % 2:
                self.pages.append(Drawing(self.pages[-1].width, self.pages[-1].height))

    def add_slots(self, proofs: Sequence[Proof], supplies: Supplies, by_hand: bool = False) -> None:
        """Cards and labels. `by_hand` is for a printer that we know nothing about."""
        skip = self.skipped
        for stock, run in groupby(proofs, lambda proof: proof.stock):
            assert stock
            if by_hand and plain_grid(supplies.paper.size, stock.cell):
                stock = Stock("", stock.cell)
            self._fill(list(run), stock, supplies, skip, by_hand)
            skip = 0

    def add_folded(self, proofs: Sequence[Proof], supplies: Supplies) -> None:
        sheet, paper = supplies.concertina, supplies.paper.size
        grid = plain_grid(paper, sheet.size) if sheet.cut_out else None
        grid = grid or Grid(paper, paper, 1, 1, 0, 0, *paper)
        guide = Drawing(*sheet.size, list(guides.crease_marks(sheet)))
        inside, outside = contents_box(sheet), cover_box(sheet)
        if sheet.shield:
            for panel in (sheet.cover, sheet.shield):
                top = max(panel.y + 4, UNPRINTABLE)
                foot = min(panel.y + panel.height - 4, paper.height - UNPRINTABLE)
                hidden = Box(UNPRINTABLE, top, panel.width - 2 * UNPRINTABLE, foot - top)
                guide.marks.append(guides.security_pattern(hidden))
            guide.marks.append(Shape(*outside[:2], rectangle(*outside[2:], 8, 8), fill=WHITE))
        first, index = len(self.pages), 0
        cuts: dict[int, list[Box]] = {}
        for proof in proofs:
            self.proofs.append(proof)
            for face, (kind, cover) in zip(proof.composed.faces, proof.covers, strict=True):
                page, slot = first + index // grid.capacity, grid.slot(index % grid.capacity)
                self._page(page, grid.page).marks.append(Placed(slot.x, slot.y, guide))
                self._place(proof, cover, "front", Position(page, outside.moved(slot[:2])), kind)
                self._place(proof, face, "front", Position(page, inside.moved(slot[:2])))
                self._bookmark(proof, page)
                cuts.setdefault(page, []).append(slot)
                index += 1
        if sheet.cut_out:
            self._cut(cuts)

    def _fill(
        self, proofs: list[Proof], stock: Stock, supplies: Supplies, skip: int, by_hand: bool
    ) -> None:
        self.proofs += proofs
        faces = [
            (proof, face, None if number else proof.composed.back)
            for proof in proofs
            for _ in range(proof.piece.copies)
            for number, face in enumerate(proof.composed.faces)
        ]
        two_sided = [back is not None for _, _, back in faces]
        folds_over = any(two_sided) and self.duplex == "off"
        grid = stock.laid_out(supplies.paper.size, folds_over, upright=self.duplex != "off")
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
            self._bookmark(proof, front.page)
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
        self.placements.append(
            Placement(kind or piece.kind, piece.id, piece.owner, revision, side, page + 1, (*box,))
        )

    def _bookmark(self, proof: Proof, page: int, titled: bool = False) -> None:
        """By packet or by code, which whoever prints the file may know."""
        slug, marks = proof.piece.slug, list[Bookmark]()
        heading = f"{slug.packet} · {slug.name}" if slug.packet else slug.envelope
        if heading and heading != self._heading:
            self._heading = heading
            marks.append(Bookmark(heading))
        if titled:
            marks.append(Bookmark(proof.piece.title, 1 if heading else 0))
        if titled:  # ahead of any bookmarks within the piece
            self.pages[page].marks[:0] = marks
        else:
            self.pages[page].marks += marks
