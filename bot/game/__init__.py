"""The rules of minesweeper. This package imports only the standard library."""

from bot.game.board import Board, Level, Logic, three_bv
from bot.game.budget import Budget, OutOfWork
from bot.game.errors import UserError
from bot.game.evil import hard_steps
from bot.game.generator import NoSuchBoard, generate
from bot.game.grading import grade
from bot.game.grid import Cell, cell_name
from bot.game.guess import best_guess
from bot.game.proof import Proof, shortest_proof
from bot.game.solver import Analysis, Position, analyse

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
