"""Says what reasoning a board needs."""

from collections.abc import Iterator

from bot.game.board import Board, Level
from bot.game.budget import Budget, OutOfWork
from bot.game.deduction import Deduction
from bot.game.grid import Cell, Grid, Layer, indices


def grade(board: Board, budget: Budget | None = None) -> Level | None:
    """The least reasoning that clears a board from its start, or None for "unknown"."""
    return grade_from(board.grid, board.layout, board.opening, budget or Budget())


def grade_from(grid: Grid, mines: Layer, revealed: Layer, budget: Budget) -> Level | None:
    """Like `grade`, from any revealed cells. Revealed mines count as flagged."""
    game = Deduction(grid, mines, revealed & ~mines, budget, flagged=revealed & mines)
    try:
        return game.level if game.solve(Level.COUNT) else Level.LUCK
    except OutOfWork:
        return None


def easiest_start(grid: Grid, mines: Layer) -> tuple[Cell | None, Level | None]:
    """The first cell that makes a board easiest, and its level from there.

    With no such cell the level is `luck`, or None if some start could not be graded.
    """
    budget = Budget(1_000_000)
    grades: dict[int, Level | None] = {}
    for start in _starts_worth_trying(grid, mines):
        grades[start] = grade_from(grid, mines, 1 << start, budget)
        if grades[start] == Level.EASY or budget.left < 0:
            break
    for level in Level.EASY, Level.MEDIUM, Level.HARD, Level.COUNT:
        for start, found in grades.items():
            if found == level:
                return grid.cell(start), level
    return None, None if None in grades.values() else Level.LUCK


def _starts_worth_trying(grid: Grid, mines: Layer) -> Iterator[int]:
    """One blank from each opening. A lone number proves a cell safe only if it sees every mine."""
    yield from grid.openings(mines)
    if mines:
        yield from (n for n in indices(grid.everything ^ mines) if not mines & ~grid.near[n])
