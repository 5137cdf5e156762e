"""Says what reasoning a board needs."""

from collections.abc import Iterable
from itertools import chain

from bot.game.board import Board, Level
from bot.game.dealing.deduction import Deduction
from bot.game.grid import Cell, Grid, Layer, indices
from bot.game.solving import Budget, OutOfWork

_EASIEST_FIRST = (Level.EASY, Level.MEDIUM, Level.HARD, Level.COUNT, None, Level.LUCK)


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
    # A lone number proves a cell safe only if it sees every mine.
    lone = (at for at in indices(grid.everything ^ mines) if mines and not mines & ~grid.near[at])
    start, level = _easiest(grid, mines, chain(grid.openings(mines), lone))
    return start if level not in (None, Level.LUCK) else None, level


def easiest_blank(grid: Grid, mines: Layer) -> tuple[Cell | None, Level | None]:
    """Like `easiest_start`, but a blank if there is any: of equals, the one that opens most."""
    openings = grid.openings(mines)
    return _easiest(grid, mines, sorted(openings, key=lambda at: -openings[at].bit_count()))


def _easiest(grid: Grid, mines: Layer, starts: Iterable[int]) -> tuple[Cell | None, Level | None]:
    budget = Budget(1_000_000)
    grades: dict[int, Level | None] = {}
    for start in starts:
        grades[start] = grade_from(grid, mines, 1 << start, budget)
        if grades[start] == Level.EASY or budget.left < 0:
            break
    if not grades:
        return None, Level.LUCK
    best = min(grades, key=lambda start: _EASIEST_FIRST.index(grades[start]))
    return grid.cell(best), grades[best]
