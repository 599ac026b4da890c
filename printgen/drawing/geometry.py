"""Sizes, boxes, and grids of labels or cards on a sheet. Lengths are points."""

from dataclasses import dataclass
from typing import NamedTuple

UNPRINTABLE = 18.0  # the edge that an office printer cannot mark
FOOT_CLEARANCE = 42.0  # under a footer, since many inkjets cannot mark the last half inch
_SLACK = 0.05  # so that a grid that fits exactly, fits


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def matches(self, other: "Size") -> bool:
        """Return whether the two sizes agree to within a point each way."""
        return abs(self.width - other.width) < 1 and abs(self.height - other.height) < 1

    def fits_in(self, other: "Size") -> bool:
        """Return whether this size fits inside `other`, turned if need be."""
        return min(self) <= min(other) + _SLACK and max(self) <= max(other) + _SLACK


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def moved(self, by: tuple[float, float]) -> "Box":
        return Box(self.x + by[0], self.y + by[1], self.width, self.height)

    def joined(self, after: "Box") -> "Box":
        """Return the box that spans this one and another to its right or below it."""
        right, foot = after.x + after.width, after.y + after.height
        return Box(self.x, self.y, right - self.x, foot - self.y)


@dataclass(frozen=True)
class Grid:
    """A grid of equal cells on a page.

    `across` and `down` are the distances from one cell's corner to the next's.
    """

    page: Size
    cell: Size
    columns: int
    rows: int
    left: float
    top: float
    across: float
    down: float
    cut_by_hand: bool = False

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def unprintable(self) -> Size:
        """How far the paper's unprintable edge reaches into the outer cells, across and down."""
        last = self.slot(self.capacity - 1)
        right, foot = self.page.width - last.x - last.width, self.page.height - last.y - last.height
        return Size(
            *(max(UNPRINTABLE - min(ends), 0) for ends in ((self.left, right), (self.top, foot)))
        )

    def slot(self, index: int) -> Box:
        """Return the box of a cell, counting along each row from 0."""
        row, column = divmod(index, self.columns)
        return Box(self.left + column * self.across, self.top + row * self.down, *self.cell)


def plain_grid(
    paper: Size, cell: Size, in_pairs: bool = False, upright: bool = False
) -> Grid | None:
    """Return the grid that fits most cells, edge to edge, on plain paper, or None if none fits.

    With `in_pairs`, each front needs its back beside it, so only pairs of columns count. `upright`
    keeps the page portrait: drivers differ in which way they turn a landscape one.
    """

    def on(page: Size) -> Grid:
        columns = int((page.width - 2 * UNPRINTABLE + _SLACK) // cell.width)
        rows = int((page.height - 2 * UNPRINTABLE + _SLACK) // cell.height)
        if in_pairs and columns > 1:
            columns -= columns % 2
        left, top = (page.width - columns * cell.width) / 2, (page.height - rows * cell.height) / 2
        return Grid(page, cell, columns, rows, left, top, *cell, cut_by_hand=True)

    def worth(grid: Grid) -> tuple[bool, int]:
        return in_pairs and grid.columns > 1 and grid.rows > 0, grid.capacity

    best = on(paper) if upright else max(on(paper), on(paper.turned()), key=worth)
    return best if best.capacity else None
