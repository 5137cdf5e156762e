"""Deals boards."""

from random import Random

from bot.game.board import Board, Level, check_size
from bot.game.errors import UserError
from bot.game.grid import grid_for
from bot.game.scatter import scatter

LOGICS = ("luck",)


def generate(
    width: int, height: int, mines: int, *, logic: str = "luck", rng: Random | None = None
) -> Board:
    """Deal a board with a blank start. The same `rng` state gives the same board."""
    if logic not in LOGICS:
        raise UserError(f"`logic` must be one of {', '.join(LOGICS)}.")
    check_size(width, height, mines, logic)
    rng = rng or Random()
    grid = grid_for(width, height)
    start = rng.randrange(width), rng.randrange(height)
    layout = scatter(mines, grid.everything ^ grid.around(start), rng)
    return Board(width, height, layout, start, Level.LUCK)
