"""Places signs of three sizes on plain sheets, with no sheet wasted."""

from collections.abc import Iterable

from printgen.drawing.geometry import Box, Size
from printgen.printjob.imposition.slots import Position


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
    for size in sizes:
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
