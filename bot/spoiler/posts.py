"""From options to the messages to post: generate, render, split."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from random import Random

from bot.game import Board, UserError
from bot.game.board import MIN_SIDE
from bot.game.daily import daily_board
from bot.inputs.dealing import deal
from bot.inputs.options import BoardOptions, BubbleOptions
from bot.render.markdown import counted, spoiler
from bot.render.split import Sheet, split
from bot.render.spoilers import NUMBERS, Look, board_sheet, bubble_sheet


@dataclass(frozen=True)
class BoardPost:
    board: Board
    messages: list[str]
    look: Look
    logic: str  # as it was asked for, so it may be "fair"


def board_post(options: BoardOptions, limit: int, rng: Random | None = None) -> BoardPost:
    """Deal a board or open a code, as at most `limit` messages."""
    board, logic = deal(options.dimensions, options.logic, options.code, rng)
    return BoardPost(board, board_messages(board, options.look, limit), options.look, logic)


def daily_post(day: date) -> BoardPost:
    board, look = daily_board(day), Look(day=day)
    return BoardPost(board, board_messages(board, look, limit=1), look, board.logic)


def board_messages(board: Board, look: Look, limit: int) -> list[str]:
    sheet = board_sheet(board, look)
    costliest = spoiler(max(look.mine_symbol, NUMBERS[look.style][1], key=len))
    return _within(limit, sheet, costliest, MIN_SIDE)


def bubble_messages(options: BubbleOptions, limit: int) -> list[str]:
    sheet = bubble_sheet(options.width, options.height, options.word)
    return _within(limit, sheet, sheet.rows[0][0], 1)


def _within(limit: int, sheet: Sheet, costliest_cell: str, least_side: int) -> list[str]:
    messages = split(sheet)
    if messages and len(messages) <= limit:
        return messages

    def fits(width: int, height: int) -> bool:
        worst_case = split(replace(sheet, rows=[[costliest_cell] * width] * height))
        return worst_case is not None and len(worst_case) <= limit

    width, height = len(sheet.rows[0]), len(sheet.rows)
    problem = (
        f"{width}×{height} needs {counted(len(messages), 'message')} and the limit here is {limit}"
        if messages
        else f"A row of {width} such cells is too long for a message"
    )
    width, height = _shrink(width, height, least_side, fits)
    raise UserError(
        f"{problem}, but {width}×{height} would fit (`width: {width} height: {height}`)."
    )


def _shrink(
    width: int, height: int, least_side: int, fits: Callable[[int, int], bool]
) -> tuple[int, int]:
    """Trim the longer side until the grid fits."""
    while max(width, height) > least_side and not fits(width, height):
        width, height = (width - 1, height) if width > height else (width, height - 1)
    return width, height
