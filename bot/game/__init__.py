"""The rules of minesweeper. This package imports only the standard library."""

from bot.game.board import Board, Level
from bot.game.errors import UserError
from bot.game.generator import generate
from bot.game.grid import Cell, cell_name

__all__ = ["Board", "Cell", "Level", "UserError", "cell_name", "generate"]
