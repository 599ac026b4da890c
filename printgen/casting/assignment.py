"""Finds the cheapest way to give each row a column of its own, by the Hungarian method."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

FORBIDDEN = 1 << 58  # more than any sum of real costs


@dataclass
class Assignment:
    """A cheapest matching of rows to columns, for a square table of costs.

    A row's price plus a column's never exceeds their cost, and equals it where they are matched.
    That proves the matching cheapest, and lets `without` mend it without starting again.
    """

    costs: list[Sequence[int]]
    row_of: list[int]  # for each column, or -1
    row_prices: list[int]
    column_prices: list[int]
    work: int = 0  # how many costs were looked at

    @classmethod
    def cheapest(cls, costs: Sequence[Sequence[int]]) -> "Assignment":
        """Solve a square table of costs, placing one row at a time."""
        size = len(costs)
        solved = cls(list(costs), [-1] * size, [0] * size, [0] * size)
        for row in range(size):
            solved._place(row)
        return solved

    @property
    def columns(self) -> list[int]:
        """The column of each row."""
        return sorted(range(len(self.row_of)), key=self.row_of.__getitem__)

    @property
    def total(self) -> int:
        return sum(self.costs[row][column] for column, row in enumerate(self.row_of))

    def without(self, *forbidden: tuple[int, Iterable[int]]) -> "Assignment":
        """Return the cheapest assignment in which each given row has none of its given columns."""
        mended = Assignment(
            self.costs[:], self.row_of[:], self.row_prices[:], self.column_prices[:]
        )
        displaced = []
        for row, columns in forbidden:
            mended.costs[row] = costs = list(mended.costs[row])
            for column in columns:
                costs[column] = FORBIDDEN
                if mended.row_of[column] == row:
                    mended.row_of[column] = -1
                    displaced.append(row)
        for row in displaced:
            mended._place(row)
        return mended

    def _place(self, row: int) -> None:
        """Give an unplaced row a column, moving others along the cheapest chain to a free one.

        This is Dijkstra's search, over the costs less the prices.
        """
        row_of, prices = self.row_of, self.column_prices
        distances = [cost - price for cost, price in zip(self.costs[row], prices, strict=True)]
        before = [-1] * len(row_of)
        # Free columns come first, so that a tie ends the search.
        waiting = sorted(range(len(row_of)), key=lambda column: row_of[column] >= 0)
        passed = []
        while row_of[column := min(waiting, key=distances.__getitem__)] >= 0:
            waiting.remove(column)
            passed.append(column)
            costs = self.costs[row_of[column]]
            start = distances[column] - self.row_prices[row_of[column]]
            for other in waiting:
                if (distance := start + costs[other] - prices[other]) < distances[other]:
                    distances[other], before[other] = distance, column
        self.work += (len(passed) + 2) * len(row_of)
        # Adjust the prices so that each pair on the chain costs exactly its two prices.
        self.row_prices[row] = length = distances[column]
        for other in passed:
            prices[other] -= length - distances[other]
            self.row_prices[row_of[other]] += length - distances[other]
        # Walk back along the chain, moving each row on by one column.
        while before[column] >= 0:
            row_of[column], column = row_of[before[column]], before[column]
        row_of[column] = row
