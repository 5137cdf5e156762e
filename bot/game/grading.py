"""Says what reasoning a board needs."""

from bot.game.board import Board, Level
from bot.game.budget import Budget, OutOfWork
from bot.game.deduction import Deduction
from bot.game.grid import Grid, Layer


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
