"""Which pieces share a sheet: short ones on one page, and pages back to back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, product
from typing import NamedTuple

from printgen.output.manifest import PrintedPiece
from printgen.pieces.registry import FILES, KINDS

_SHARING = {kind.name: kind.sharing for kind in KINDS}
_ANY = 1000  # pages to look back over, which is all of a packet


class Face(NamedTuple):
    """One page of a piece. Both are counted from 0."""

    piece: int
    page: int


Side = list[Face]  # what is on one side of a sheet, from the top down


def sides(pieces: Sequence[PrintedPiece], two_sided: bool, may_share: bool = True) -> list[Side]:
    """Lay the pieces out on the sides of sheets, with an empty list for a blank back.

    Short pieces share a page only if that saves their reader a sheet.
    """
    found: list[Side] = []
    for _, numbers in groupby(range(len(pieces)), lambda number: _goes_with(pieces[number])):
        own = list(numbers)
        is_short = may_share and any(pieces[number].depth < 1 for number in own)
        ways = [_pages(pieces, own, reach) for reach in (0, 1)[: 1 + is_short]]
        if is_short and pieces[own[0]].fills_gaps:
            ways += (_pages(pieces, own, _ANY), _longest_first(pieces, own))
        fewest = min((_backed(pieces, way) if two_sided else way for way in ways), key=len)
        found += fewest
    return found


def back_to_back(pieces: Sequence[PrintedPiece], two_sided: bool) -> list[PrintedPiece]:
    """Return the pieces with one `sheet` for those that share paper when printed in this order."""
    laid, step = sides(pieces, two_sided), 1 + two_sided
    joined = [{number} for number in range(len(pieces))]
    for start in range(0, len(laid), step):
        on_sheet = (joined[face.piece] for side in laid[start : start + step] for face in side)
        for number in (together := set[int]().union(*on_sheet)):
            joined[number] = together
    found = []
    for piece, together in zip(pieces, joined, strict=True):
        first = pieces[min(together)]
        sheet = f"{first.kind}/{first.id}/{first.section}".rstrip("/")
        found.append(replace(piece, sheet=sheet) if len(together) > 1 else piece)
    return found


def _goes_with(piece: PrintedPiece) -> tuple[str | None, ...]:
    return piece.file, piece.owner, piece.envelope, piece.room


def _pages(pieces: Sequence[PrintedPiece], numbers: list[int], reach: int) -> list[Side]:
    """Put one reader's pieces on pages. A short one may join any of the last `reach` pages."""
    pages: list[Side] = []
    left: list[float] = []  # of each page
    for number in numbers:
        piece = pieces[number]
        gaps = range(max(len(pages) - reach, 0), len(pages)) if piece.faces == 1 else ()
        for at in gaps:
            if piece.depth <= left[at] and all(_may_join(piece, pieces[n]) for n, _ in pages[at]):
                pages[at].append(Face(number, 0))
                left[at] -= piece.depth
                break
        else:
            for _, page in product(range(piece.copies), range(piece.faces)):
                pages.append([Face(number, page)])
                left.append(1 - piece.depth if page == piece.faces - 1 else 0)
    return pages


def _longest_first(pieces: Sequence[PrintedPiece], numbers: list[int]) -> list[Side]:
    """Place the longest pieces first, which leaves fewest gaps, and then put the pages in order."""

    def length(number: int) -> tuple[bool, bool, float]:
        piece = pieces[number]
        return piece.faces > 1, _SHARING[piece.kind] != "common", piece.depth

    pages = _pages(pieces, sorted(numbers, key=length, reverse=True), _ANY)
    # The end of a long piece stays at the top of its page, and straight after the page before.
    pages = [page if page[0].page else sorted(page) for page in pages]
    return sorted(pages, key=lambda page: page[0])


def _may_join(piece: PrintedPiece, other: PrintedPiece) -> bool:
    """Return whether two pieces may be on one page. A fold then hides either of two handouts."""
    sharing = {_SHARING[piece.kind], _SHARING[other.kind]}
    return "alone" not in sharing and sharing != {"prop", "private"}


def _backed(pieces: Sequence[PrintedPiece], pages: list[Side]) -> list[Side]:
    """Add a blank back wherever the next page may not be on the back of the one before."""

    def with_blanks() -> Iterator[Side]:
        front: Side = []
        for page in pages:
            pairs = ((pieces[one.piece], pieces[other.piece]) for one in page for other in front)
            if front and not page[0].page and not all(_may_back(*pair) for pair in pairs):
                yield (front := [])
            yield page
            front = [] if front else page
        yield from [[]] * bool(front)

    return list(with_blanks())


def _may_back(piece: PrintedPiece, front: PrintedPiece) -> bool:
    """Return whether `piece` may start on the back of the last page of `front`."""
    file = FILES.get(piece.file)
    if not file or file.medium != "paper" or not file.two_sided:
        return False
    if not piece.owner and not all(one.section and one.faces == 1 for one in (front, piece)):
        return False  # so that a change to a section of the binder reprints no extra sheet
    sharing = {_SHARING[front.kind], _SHARING[piece.kind]}
    return "alone" not in sharing and ("prop" not in sharing or "common" in sharing)
