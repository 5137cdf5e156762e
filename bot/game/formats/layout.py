"""A board as another program describes it, and what all the forms share."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.game.board import MAX_SIDE, MIN_SIDE, Board, Level
from bot.game.dealing import easiest_blank, grade_from
from bot.game.errors import UserError
from bot.game.grid import Cell, Grid, Layer, grid_for, indices
from bot.game.solving import Budget
from bot.game.wording import phrase

LONGEST_SIDE = 50
MINE_OFF_THE_BOARD = phrase("That board has a mine outside its edges.")


@dataclass(frozen=True)
class Layout:
    grid: Grid
    mines: Layer
    start: Cell | None = None
    numbers: Mapping[Cell, int] = field(default_factory=dict)  # where the form has any

    def wrong_numbers(self) -> list[tuple[Cell, int, int]]:
        """List each number that is wrong, with what it shows and how many mines it touches."""
        touching = {
            cell: (self.grid.around(cell) & self.mines).bit_count() for cell in self.numbers
        }
        return [
            (c, shown, touching[c]) for c, shown in self.numbers.items() if shown != touching[c]
        ]

    def graded_start(self) -> tuple[Cell | None, Level | None]:
        """Choose a start and grade the board from it. Its own start is kept if that is a blank."""
        grid, start = self.grid, self.start
        if start and start in grid and not grid.around(start) & self.mines:
            return start, grade_from(grid, self.mines, grid.bit(start), Budget())
        return easiest_blank(grid, self.mines)

    def as_board(self) -> Board:
        """Make a board to post from this layout. Raises `UserError` if it can't be posted."""
        size = self.grid.width, self.grid.height
        if not MIN_SIDE <= min(size) <= max(size) <= MAX_SIDE:
            raise UserError(
                phrase(
                    "That board is {width}×{height}, and I can only post sides from {low} to "
                    "{high}.",
                    width=size[0],
                    height=size[1],
                    low=MIN_SIDE,
                    high=MAX_SIDE,
                )
            )
        if not self.mines:
            raise UserError(phrase("That board has no mines."))
        start, level = self.graded_start()
        if start is None:
            raise UserError(phrase("That board has no blank cell to start from."))
        return Board(*size, self.mines, start, level or Level.LUCK, needs_guess=level is Level.LUCK)


def checked_grid(width: int, height: int) -> Grid:
    if not 1 <= min(width, height) <= max(width, height) <= LONGEST_SIDE:
        raise too_large(width, height)
    return grid_for(width, height)


def too_large(width: int, height: int) -> UserError:
    size = {"width": width, "height": height, "most": LONGEST_SIDE}
    return UserError(phrase("That board is {width}×{height}; the limit is {most}×{most}.", **size))


def not_the_stated_size(grid: Grid) -> UserError:
    return UserError(
        phrase(
            "That board's rows don't make the {width}×{height} that it states.",
            width=grid.width,
            height=grid.height,
        )
    )


def wrong_length(grid: Grid, found: int, needed: int) -> UserError:
    return UserError(
        phrase(
            "That board has the wrong length: {width}×{height} needs {needed} digits, not {found}.",
            width=grid.width,
            height=grid.height,
            needed=needed,
            found=found,
        )
    )


def digits_of(words: Iterable[str], grid: Grid, bits_each: int) -> str:
    """Collect a board's digits from text that line breaks or spaces may have parted."""
    needed, digits = -(-grid.width * grid.height // bits_each), ""
    for word in words:
        if len(digits) < needed:
            digits += word
    if len(digits) != needed:
        raise wrong_length(grid, len(digits), needed)
    return digits


def unpack(grid: Grid, bits: int, length: int) -> Layer:
    """Make a layer from a number that has a bit for each cell, highest first, and then padding."""
    cells = [length - 1 - bit for bit in indices(bits)]
    if any(number >= grid.width * grid.height for number in cells):
        raise UserError(MINE_OFF_THE_BOARD)
    return grid.layer((number % grid.width, number // grid.width) for number in cells)


def pack(board: Board, length: int) -> int:
    return sum(1 << length - 1 - (y * board.width + x) for x, y in board.mines)


class WholeBoard(NamedTuple):
    """A layout as somebody's text gave it."""

    layout: Layout
    revealed: Layer | None = None  # None unless some cells are behind spoilers
    note: str = ""
    doubt: str = ""  # how it was read, if it could be an unfinished game
