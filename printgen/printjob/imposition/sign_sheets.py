"""Places signs on plain sheets, with no sheet wasted: pages, halves, quarters and strips."""

from collections.abc import Iterable

from printgen.drawing.geometry import Box, Size
from printgen.printjob.imposition.slots import Position

_SIDE, _TOP, _FOOT = 18.0, 14.0, 30.0  # round the strips; their own inset makes up the margin
_LOOK_BACK = 6  # sheets of strips; any more, and the rooms would be far out of order


def strip_room(paper: Size) -> Size:
    """Return the part of a sheet that strips share. A strip is as deep as its words need."""
    return Size(paper.width - 2 * _SIDE, paper.height - _TOP - _FOOT)


def sign_size(size: str, paper: Size) -> Size:
    width, height = paper
    return {"half": Size(width, height / 2), "quarter": Size(width / 2, height / 2)}.get(
        size, paper
    )


def place_signs(sizes: Iterable[Size], paper: Size) -> list[Position]:
    """Give each sign a place, in order.

    A small sign goes back to fill the gap beside an earlier one.
    """
    pages, places = 0, []
    spare_half: Position | None = None
    spare_quarter: Position | None = None
    room, strips = strip_room(paper), dict[int, float]()  # how much of each sheet is used
    for size in sizes:
        if size.width == room.width:
            recent = list(strips)[-_LOOK_BACK:]
            fitting = (page for page in recent if strips[page] + size.height <= room.height)
            page = max(fitting, key=strips.__getitem__, default=pages)
            top, pages = strips.get(page, 0.0), max(pages, page + 1)
            places.append(Position(page, Box(_SIDE, _TOP + top, *size)))
            strips[page] = top + size.height
            continue
        is_quarter = size.width < paper.width
        if is_quarter and spare_quarter:
            places.append(spare_quarter)
            spare_quarter = None
            continue
        if size != paper and spare_half:
            page, top, spare_half = spare_half.page, spare_half.box.y, None
        else:
            page, top, pages = pages, 0.0, pages + 1
            if size != paper:
                spare_half = Position(page, Box(0, size.height, paper.width, size.height))
        places.append(Position(page, Box(0, top, *size)))
        if is_quarter:
            spare_quarter = Position(page, Box(size.width, top, *size))
    return places
