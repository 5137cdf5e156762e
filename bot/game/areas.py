"""Rectangles of a board that are small enough to read on a phone."""

from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import NamedTuple, Self

from bot.game.grid import Cell, Grid, Layer

LONGEST_SIDE = 10
_LEAST_SIDE = 5


class Area(NamedTuple):
    columns: range
    rows: range

    @classmethod
    def whole(cls, grid: Grid) -> Self:
        return cls(range(grid.width), range(grid.height))

    @classmethod
    def around(cls, grid: Grid, cells: Collection[Cell], least: int = _LEAST_SIDE) -> Self:
        """Find the smallest area that holds `cells`, widened if it would be hard to recognise."""
        columns, rows = zip(*cells, strict=True)
        return cls(_span(columns, grid.width, least), _span(rows, grid.height, least))

    def widened(self, grid: Grid, margin: int) -> "Area":
        columns, rows = (
            range(max(0, band.start - margin), min(length, band.stop + margin))
            for band, length in zip(self, (grid.width, grid.height), strict=True)
        )
        return Area(columns, rows)

    @property
    def corner(self) -> Cell:
        return self.columns[0], self.rows[0]

    def holds(self, cell: Cell) -> bool:
        return cell[0] in self.columns and cell[1] in self.rows

    def places(self, cells: Iterable[Cell]) -> set[Cell]:
        """Where cells are in a picture of this area, which has a frame one cell wide."""
        return {(x - self.columns[0] + 1, y - self.rows[0] + 1) for x, y in cells}

    def layer(self, grid: Grid) -> Layer:
        row = (1 << len(self.columns)) - 1 << self.columns[0]
        return sum(row << y * grid.stride for y in self.rows)


def areas_of(grid: Grid, longest_side: int = LONGEST_SIDE) -> list[Area]:
    """Cut a board into even parts, and list them in reading order."""
    return [
        Area(columns, rows)
        for rows in _bands(grid.height, longest_side)
        for columns in _bands(grid.width, longest_side)
    ]


def _bands(length: int, longest: int) -> list[range]:
    count = -(-length // longest)
    return [range(*ends) for ends in pairwise(length * n // count for n in range(count + 1))]


def _span(places: Collection[int], length: int, least: int) -> range:
    size = min(length, max(least, max(places) - min(places) + 1))
    first = min(max(0, (min(places) + max(places) + 1 - size) // 2), length - size)
    return range(first, first + size)
