"""From a request to a board."""

from random import Random
from typing import Literal

from bot.game import Board, Level, Logic, generate
from bot.game.board import most_mines
from bot.game.dealing import is_evil
from bot.game.formats import read_any_code
from bot.inputs.options import Size

_CROWDED_PER_CENT = 25


def deal(size: Size, logic: str, code: str | None, rng: Random | None = None) -> tuple[Board, str]:
    """A new board, or that of `code`, with the `logic` that would give another like it."""
    if code is None:
        return generate(*size, logic=logic, rng=rng), logic
    board = read_any_code(code)
    if board.mine_count > most_mines(board.width * board.height, Logic.FAIR):
        return board, Logic.LUCK
    if is_evil(board):
        return board, Logic.EVIL
    return board, Logic.HARD if board.logic is Level.COUNT else board.logic


def lane_to_deal(size: Size, logic: str, code: str | None) -> Literal["quick", "solver", "slow"]:
    """Name the workers' lane that suits the work of dealing such a board."""
    if code:
        return "solver"
    is_crowded = size.mines * 100 > size.width * size.height * _CROWDED_PER_CENT
    is_plentiful = logic == Logic.LUCK or (logic in (Logic.FAIR, Logic.EASY) and not is_crowded)
    return "quick" if is_plentiful else "slow"
