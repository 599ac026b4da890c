"""Lists a PDF's pages as they will print, and freshens them between builds."""

from collections import Counter, defaultdict
from dataclasses import replace

from printgen.app.live.snapshot import Snapshot
from printgen.app.pages.page import PagePicture, joined, sides
from printgen.drawing.marks import Drawing, Placed
from printgen.pieces.piece import Piece
from printgen.printjob.document import PdfDocument
from printgen.printjob.proofs import Proof

_Key = tuple[str, str, str | None, str]  # kind, id, owner and section


def file_pages(document: PdfDocument) -> list[PagePicture]:
    """Return each page of a PDF, with a caption and a key that says what is on it."""
    proofs = {_key(proof.piece): proof for proof in document.proofs}
    on_page: dict[int, dict[_Key, Proof]] = defaultdict(dict)
    for placement in document.placements:
        key = placement.kind, placement.id, placement.owner, placement.section
        if key in proofs:  # a cover is placed under a kind of its own
            on_page[placement.page][key] = proofs[key]
    pages: list[PagePicture] = []
    seen: Counter[_Key] = Counter()
    for number, drawing in enumerate(document.pages, 1):
        here, caption = tuple(on_page[number].values()), f"Page {number}"
        if not here:
            after = pages[-1].key if pages else ""
            pages.append(PagePicture(f"{after}/blank", joined(caption, "blank"), drawing))
        elif here[0].stock is None and not here[0].covers:
            piece = here[0].piece
            sheet = seen[_key(piece)]
            seen[_key(piece)] += 1
            name = f"{piece.kind}/{piece.id}/{piece.owner or ''}/{piece.section}{sheet}"
            caption = joined(caption, piece.slug.name, piece.title)
            whole = None if here[1:] else sheet % len(here[0].composed.faces)  # it may have copies
            pages.append(PagePicture(name, caption, drawing, proofs=here, sheet=whole))
        else:
            first, last = (p.piece.slug.name or p.piece.envelope or "" for p in (here[0], here[-1]))
            caption = joined(caption, first if first == last else f"{first} to {last}")
            pages.append(PagePicture(str(number), caption, drawing, proofs=here))
    return pages


def refreshed(page: PagePicture, snapshot: Snapshot) -> Drawing | None:
    """Return a page's drawing with the snapshot's newer pieces put in their old places.

    Only a whole build can move pieces or add pages, so a piece that has changed size stays old.
    """
    old = {_key(proof.piece): proof for proof in page.proofs}
    faces: dict[Drawing, Drawing] = {}
    chosen = snapshot.choose(
        lambda kind, subject: (kind.name, subject.id, subject.owner, "") in old
    )
    for _, piece, fresh in snapshot.set(chosen):
        before = old[_key(piece)]
        # An id may have passed to someone else, who must not show under this page's caption.
        if fresh and piece.slug == before.piece.slug:
            new = _drawings(fresh)
            for side, face in _drawings(before).items():
                if side in new and (new[side].width, new[side].height) == (face.width, face.height):
                    faces[face] = new[side]
    if page.drawing is None or not faces:
        return page.drawing
    if page.sheet is not None:
        return faces.get(page.proofs[0].composed.faces[page.sheet], page.drawing)
    marks = [
        mark._replace(drawing=faces.get(mark.drawing, mark.drawing))
        if type(mark) is Placed
        else mark
        for mark in page.drawing.marks
    ]
    return replace(page.drawing, marks=marks)


def _drawings(proof: Proof) -> dict[str, Drawing]:
    """Return every drawing of a typeset piece, by the name of its side.

    A piece that can share a sheet also has `short`: its last page, cut down to its words.
    """
    short = {"short": proof.composed.short} if proof.composed.short else {}
    return {side: face for side, _, face in sides(proof)} | short


def _key(piece: Piece) -> _Key:
    return piece.kind, piece.id, piece.owner, piece.section
