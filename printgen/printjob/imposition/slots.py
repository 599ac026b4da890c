"""Which slot each card or label takes, and where its back goes."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, cast

from printgen.drawing.geometry import Box, Grid, Size
from printgen.drawing.marks import Turn

Duplex = Literal["long-edge", "short-edge", "off"]
_LOOK_BACK = 3  # pages; any more, and the pile would be far out of order


class Position(NamedTuple):
    page: int  # from 0
    box: Box
    turn: Turn = 0


class Imposed(NamedTuple):
    """Where one card or label's front goes, and its back if it has one."""

    front: Position
    back: Position | None = None


def impose(
    two_sided: Sequence[bool], grid: Grid, duplex: Duplex, turn: Turn = 0, skip: int = 0
) -> list[Imposed]:
    """Fill the grid row by row, one piece for each entry of `two_sided`.

    With duplex on, every sheet is two pages. With it off, a back takes the slot after its front, to
    be folded behind it.
    """
    pages_a_sheet = 1 if duplex == "off" else 2
    imposed = []
    index = skip
    for has_back in two_sided:
        if has_back and duplex == "off":
            index = _room_for_a_pair(grid, index)
        sheet, slot = divmod(index, grid.capacity)
        front = Position(sheet * pages_a_sheet, grid.slot(slot), turn)
        back = None
        if has_back and duplex == "off":
            index += 1
            sheet, slot = divmod(index, grid.capacity)
            back = Position(sheet, grid.slot(slot), _flipped(turn, sideways=grid.columns > 1))
        elif has_back:
            back = behind(front, grid.page, duplex)
        imposed.append(Imposed(front, back))
        index += 1
    return imposed


def stack(heights: Sequence[float], room: float) -> list[tuple[int, float]]:
    """Stack strips down pages of height `room`, and return the page and the top of each.

    A strip may go back a few pages to fill a gap.
    """
    used: list[float] = []
    places = []
    for height in heights:
        recent = range(max(len(used) - _LOOK_BACK, 0), len(used))
        page = next((page for page in recent if used[page] + height <= room), len(used))
        used += [0.0] * (page == len(used))
        places.append((page, used[page]))
        used[page] += height
    return places


def behind(front: Position, page: Size, duplex: Duplex) -> Position:
    """Return the position on the next page that is printed directly behind `front`.

    It mirrors the coordinates, not the order of the slots, so that a part row comes out right.
    """
    x, y, width, height = front.box
    sideways = (duplex == "long-edge") == (page.height >= page.width)
    if sideways:
        box = Box(page.width - x - width, y, width, height)
    else:
        box = Box(x, page.height - y - height, width, height)
    return Position(front.page + 1, box, _flipped(front.turn, sideways))


def _flipped(turn: Turn, sideways: bool) -> Turn:
    """Return the turn at which a back reads the same way up as its front."""
    return cast(Turn, (-turn if sideways else 180 - turn) % 360)


def _room_for_a_pair(grid: Grid, index: int) -> int:
    """Return `index`, or the next slot if it ends a row and so has no neighbour for a back.

    In a grid of one column, the column counts as the row.
    """
    run = grid.columns if grid.columns > 1 else grid.rows
    return index + 1 if run > 1 and index % run == run - 1 else index
