"""From options to the messages to post: generate, render, split."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from random import Random

from bot.chat.markdown import spoiler
from bot.chat.split import Sheet, split
from bot.chat.spoilers import NUMBERS, Look, board_sheet, bubble_sheet
from bot.game import Board, UserError
from bot.game.board import MIN_SIDE
from bot.game.daily import daily_board
from bot.inputs.dealing import deal
from bot.inputs.options import BoardOptions, BubbleOptions
from bot.text import Language, phrase, plural
from bot.text import options as typed_options


@dataclass(frozen=True)
class BoardPost:
    board: Board
    messages: list[str]
    look: Look
    logic: str  # as it was asked for, so it may be "fair"


def board_post(
    options: BoardOptions, limit: int, language: Language, rng: Random | None = None
) -> BoardPost:
    """Deal a board or open a code, as at most `limit` messages."""
    board, logic = deal(options.dimensions, options.logic, options.code, rng)
    return BoardPost(
        board, board_messages(board, options.look, limit, language), options.look, logic
    )


def daily_post(day: date, language: Language) -> BoardPost:
    board, look = daily_board(day), Look(day=day)
    return BoardPost(board, board_messages(board, look, 1, language), look, board.logic)


def board_messages(board: Board, look: Look, limit: int, language: Language) -> list[str]:
    sheet = board_sheet(board, look)
    costliest = spoiler(max(look.mine_symbol, NUMBERS[look.style][1], key=len))
    return _within(limit, sheet, costliest, MIN_SIDE, language)


def bubble_messages(options: BubbleOptions, limit: int, language: Language) -> list[str]:
    sheet = bubble_sheet(options.width, options.height, options.word)
    return _within(limit, sheet, sheet.rows[0][0], 1, language)


def _within(
    limit: int, sheet: Sheet, costliest_cell: str, least_side: int, language: Language
) -> list[str]:
    messages = split(sheet, language)
    if messages and len(messages) <= limit:
        return messages

    def fits(width: int, height: int) -> bool:
        worst_case = split(replace(sheet, rows=[[costliest_cell] * width] * height), language)
        return worst_case is not None and len(worst_case) <= limit

    width, height = len(sheet.rows[0]), len(sheet.rows)
    smaller = _shrink(width, height, least_side, fits)
    values = {
        "width": width,
        "height": height,
        "smaller": "×".join(map(str, smaller)),
        "options": typed_options(width=smaller[0], height=smaller[1]),
    }
    if not messages:
        raise UserError(
            phrase(
                "A row of {width} such cells is too long for a message, "
                "but {smaller} would fit ({options}).",
                **values,
            )
        )
    raise UserError(
        plural(
            "{width}×{height} needs {count} message and the limit here is {limit}, "
            "but {smaller} would fit ({options}).",
            "{width}×{height} needs {count} messages and the limit here is {limit}, "
            "but {smaller} would fit ({options}).",
            len(messages),
            limit=limit,
            **values,
        )
    )


def _shrink(
    width: int, height: int, least_side: int, fits: Callable[[int, int], bool]
) -> tuple[int, int]:
    """Trim the longer side until the grid fits."""
    while max(width, height) > least_side and not fits(width, height):
        width, height = (width - 1, height) if width > height else (width, height - 1)
    return width, height
