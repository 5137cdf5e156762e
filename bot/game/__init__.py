"""The rules of minesweeper. This package imports only the standard library."""

from bot.game.board import Board, Level, Logic, three_bv
from bot.game.dealing import NoSuchBoard, generate, grade, hard_steps
from bot.game.errors import UserError
from bot.game.grid import Cell, cell_name
from bot.game.solving import (
    Analysis,
    Budget,
    OutOfWork,
    Position,
    Proof,
    analyse,
    best_guess,
    shortest_proof,
)

__all__ = [
    "Analysis",
    "Board",
    "Budget",
    "Cell",
    "Level",
    "Logic",
    "NoSuchBoard",
    "OutOfWork",
    "Position",
    "Proof",
    "UserError",
    "analyse",
    "best_guess",
    "cell_name",
    "generate",
    "grade",
    "hard_steps",
    "shortest_proof",
    "three_bv",
]
