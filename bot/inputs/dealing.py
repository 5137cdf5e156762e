"""From a request to a board."""

from random import Random

from bot.game import Board, Logic, generate
from bot.game.codes import read_code
from bot.game.evil import is_evil
from bot.inputs.options import Size


def deal(size: Size, logic: str, code: str | None, rng: Random | None = None) -> tuple[Board, str]:
    """A new board, or that of `code`, with the `logic` that would give another like it."""
    if code is None:
        return generate(*size, logic=logic, rng=rng), logic
    board = read_code(code)
    return board, Logic.EVIL if is_evil(board) else board.logic
