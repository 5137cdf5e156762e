"""A hint: the cells that it points out, and what shows them to be safe or mines."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.game.grid import Cell, Grid
from bot.game.solving import Position, Settled, analyse
from bot.game.teaching.counts import Misfit, Sum, by_misfit
from bot.game.teaching.guesses import Guess
from bot.game.teaching.reasoning import Reasoning, teach_mine


class Basis(Enum):
    NUMBERS = auto()
    OPENING = auto()  # the cells round some blanks, and round each blank among those
    MINE_TOTAL = auto()
    GUESS = auto()
    ALL_MINES = auto()  # so there is nothing to open
    UNKNOWN = auto()


@dataclass(frozen=True)
class Hint:
    basis: Basis
    numbers: tuple[Cell, ...] = ()
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    choice: Guess | None = None
    lesson: Reasoning | None = None
    count: Sum | Misfit | None = None  # how the mine total shows it

    @property
    def guess(self) -> tuple[Cell, ...]:
        return (self.choice.cell,) if self.choice else ()


def why_a_mine(position: Position, total: int, cell: Cell) -> Hint:
    """Find the proof that a cell is a mine. It must provably be one."""
    grid, clues = position.grid, position.clues()
    if lesson := teach_mine(grid, clues, grid.bit(cell)):
        return hint_of(grid, lesson)
    by_numbers = analyse(position)
    if not by_numbers.consistent or cell in by_numbers.mines:
        return Hint(Basis.UNKNOWN)
    left, proven = total - len(position.flags), Settled(mines=grid.bit(cell))
    found = by_misfit(clues, position.hidden, left, proven)
    return Hint(Basis.MINE_TOTAL, mines=(cell,), count=found[1] if found else None)


def hint_of(grid: Grid, lesson: Reasoning) -> Hint:
    numbers = tuple(map(grid.cell, sorted(lesson.numbers)))
    safe, mines = (tuple(grid.cells(layer)) for layer in lesson.settled)
    return Hint(Basis.NUMBERS, numbers, safe, mines, lesson=lesson)
