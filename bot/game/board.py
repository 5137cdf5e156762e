"""A dealt board, and the sizes that one may have."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.game.errors import UserError, out_of_range
from bot.game.grid import Cell, Grid, Layer, grid_for
from bot.game.wording import option, options, phrase

MIN_SIDE = 4
MAX_SIDE = 30
MAX_FAIR_DENSITY = 40
START_AREA = 9


class Level(StrEnum):
    """The least reasoning that opens every safe cell, easiest first."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    COUNT = "count"
    LUCK = "luck"


class Logic(StrEnum):
    """The reasoning that may be asked for.

    `fair` is whichever of `easy` and `medium` comes. `evil` is `hard`, several times over.
    """

    FAIR = "fair"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EVIL = "evil"
    LUCK = "luck"


@dataclass(frozen=True, slots=True)
class Board:
    """Where the mines are, and a blank cell to start from."""

    width: int
    height: int
    layout: Layer
    start: Cell
    logic: Level
    # Of a `luck` board: it was graded so, and not only dealt at random.
    needs_guess: bool = field(default=False, compare=False)

    @property
    def grid(self) -> Grid:
        return grid_for(self.width, self.height)

    @property
    def mines(self) -> frozenset[Cell]:
        return frozenset(self.grid.cells(self.layout))

    @property
    def mine_count(self) -> int:
        return self.layout.bit_count()

    @property
    def safe(self) -> Layer:
        return self.grid.everything ^ self.layout

    @property
    def opening(self) -> Layer:
        """The start and all that it flood-fills."""
        return self.grid.flood(self.grid.bit(self.start), self.layout)

    def number(self, cell: Cell) -> int:
        """How many of a cell's neighbours are mines."""
        grid = self.grid
        return (self.layout & grid.around(cell) & ~grid.bit(cell)).bit_count()


def three_bv(board: Board) -> int:
    """The least clicks that clear a board without chords."""
    return three_bv_of(board.grid, board.layout)


def three_bv_of(grid: Grid, mines: Layer) -> int:
    blanks = grid.everything ^ grid.grow(mines)
    lone_numbers = grid.everything & ~(mines | grid.grow(blanks))
    return lone_numbers.bit_count() + len(grid.openings(mines))


def mines_at_density(cells: int, per_cent: int) -> int:
    """Count the mines for a density, rounded up. Floats would make 7% of 100 cells 8 mines."""
    return -(-cells * per_cent // 100)


def most_mines(cells: int, logic: str) -> int:
    return cells - START_AREA if logic == Level.LUCK else mines_at_density(cells, MAX_FAIR_DENSITY)


def check_size(width: int, height: int, mines: int, logic: str) -> None:
    """Raise `UserError` unless such a board may be dealt."""
    if not MIN_SIDE <= width <= MAX_SIDE:
        raise out_of_range(option("width"), MIN_SIDE, MAX_SIDE)
    if not MIN_SIDE <= height <= MAX_SIDE:
        raise out_of_range(option("height"), MIN_SIDE, MAX_SIDE)
    if not 1 <= mines <= most_mines(width * height, logic):
        raise UserError(mine_range(width, height, logic))


def mine_range(width: int, height: int, logic: str) -> str:
    """The sentence that says how many mines a board may have."""
    most, with_luck = (most_mines(width * height, each) for each in (logic, Level.LUCK))
    values = {"mines": option("mines"), "most": most, "width": width, "height": height}
    if with_luck == most:
        return phrase(
            "{mines} must be a whole number from 1 to {most} when the board is {width}×{height}.",
            **values,
        )
    return phrase(
        "{mines} must be a whole number from 1 to {most} when the board is {width}×{height} "
        "(to {with_luck} with {luck}).",
        **values,
        with_luck=with_luck,
        luck=options(logic=Logic.LUCK),
    )
