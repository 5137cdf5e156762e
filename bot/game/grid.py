"""The geometry of a board, on sets of cells packed into integers.

A *layer* is a set of cells, one bit for each. Rows lie end to end with a spare bit between them,
so that a shift sideways falls into the gap and not into the next row. On a 3×2 grid:

    bit   0  1  2  3        A1 B1 C1 (spare)
          4  5  6  7        A2 B2 C2 (spare)

`|` is union, `&` is intersection, `& ~` is difference, and `bit_count()` is size.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from string import ascii_uppercase
from typing import TypeAlias

Cell: TypeAlias = tuple[int, int]
Layer: TypeAlias = int


class Grid:
    """Layer operations for one board size. Get one from `grid_for`, which shares them."""

    __slots__ = ("everything", "height", "near", "stride", "width")

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.stride = width + 1
        row = (1 << width) - 1
        self.everything: Layer = sum(row << y * self.stride for y in range(height))
        # By bit index: that cell and its neighbours.
        self.near = [self.grow(1 << index) for index in range(self.stride * height)]

    def __reduce__(self) -> tuple[object, tuple[int, int]]:
        return grid_for, (self.width, self.height)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def index(self, cell: Cell) -> int:
        return cell[1] * self.stride + cell[0]

    def cell(self, index: int) -> Cell:
        return index % self.stride, index // self.stride

    def bit(self, cell: Cell) -> Layer:
        return 1 << self.index(cell)

    def layer(self, cells: Iterable[Cell]) -> Layer:
        stride = self.stride
        return sum([1 << y * stride + x for x, y in set(cells)])

    def cells(self, layer: Layer) -> list[Cell]:
        """The cells of a layer, in reading order."""
        return [self.cell(index) for index in indices(layer)]

    def around(self, cell: Cell) -> Layer:
        """A cell and its neighbours."""
        return self.near[self.index(cell)]

    def grow(self, layer: Layer) -> Layer:
        """A layer and all its neighbours."""
        wide = layer | layer << 1 | layer >> 1
        return (wide | wide << self.stride | wide >> self.stride) & self.everything

    def flood(self, seeds: Layer, mines: Layer, barrier: Layer = 0) -> Layer:
        """All that opens with the safe cells `seeds`. Blanks spread, but not into `barrier`."""
        return self.spread(seeds, self.everything ^ self.grow(mines), barrier)

    def spread(self, seeds: Layer, blanks: Layer, barrier: Layer = 0) -> Layer:
        """Like `flood`, for a caller that has the blanks already."""
        unopened, row = self.everything ^ (barrier | seeds), self.stride
        opened = fresh = seeds
        while fresh := fresh & blanks:
            wide = fresh | fresh << 1 | fresh >> 1
            fresh = (wide | wide << row | wide >> row) & unopened
            unopened ^= fresh
            opened |= fresh
        return opened

    def openings(self, mines: Layer) -> dict[int, Layer]:
        """Each region of blanks with its numbers, by the bit index of its first blank."""
        found, blanks = {}, self.everything ^ self.grow(mines)
        while blanks:
            first = next(indices(blanks))
            found[first] = self.spread(1 << first, blanks)
            blanks &= ~found[first]
        return found


@lru_cache(maxsize=16)
def grid_for(width: int, height: int) -> Grid:
    return Grid(width, height)


def indices(layer: Layer) -> Iterator[int]:
    """The bit index of each cell of a layer, in reading order."""
    while layer:
        lowest = layer & -layer
        yield lowest.bit_length() - 1
        layer ^= lowest


def column_name(x: int) -> str:
    """A to Z, then AA, AB and so on."""
    laps, letter = divmod(x, len(ascii_uppercase))
    return (column_name(laps - 1) if laps else "") + ascii_uppercase[letter]


def cell_name(cell: Cell) -> str:
    return f"{column_name(cell[0])}{cell[1] + 1}"
