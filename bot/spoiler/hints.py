"""A spoiler board's hints: one private message that steps and jumps along the walk."""

from collections.abc import Sequence

from bot.game import Board
from bot.game.areas import areas_of
from bot.game.codes import read_code
from bot.game.teaching.walk import Stop, walk_into, walk_to
from bot.render.areas import area_item, cells_named
from bot.render.hints import hint_message
from bot.render.markdown import dotted, small_print
from bot.render.message import Button, Menu, Message
from bot.render.picture import corners
from bot.render.spoilers import code_line
from bot.spoiler.ids import JumpMenu, StopButton
from bot.text import label, lines, phrase

NOTHING_TO_HINT = phrase("Every safe cell is open from the start, so there is nothing to hint at.")


def hint(code: str, number: int) -> Message:
    board = read_code(code)
    stop = walk_to(board, number)
    if stop is None:
        return Message(NOTHING_TO_HINT)
    return _message(code, board, stop_title(number), stop, back=number - 1, next_=number + 1)


def stop_title(number: int) -> str:
    place = (
        phrase("further on; flags are mines found on the way")
        if number
        # Translators: the hints follow the board from its first cells, not from the player's taps.
        else phrase("from the start")
    )
    return dotted(phrase("**Hint {number}**", number=number + 1), place)


def jump(code: str, picked: Sequence[str]) -> Message:
    board = read_code(code)
    cell = cells_named(board.grid, picked)[0]
    area = next(area for area in areas_of(board.grid) if area.holds(cell))
    number, extra = walk_into(board, area.layer(board.grid))
    if extra is None:
        return hint(code, number)
    title = dotted(
        phrase("**Hint for {first} to {last}**", **corners(area)),
        phrase("further on; flags are mines found on the way"),
    )
    return _message(code, board, title, extra, back=number, next_=number + 1)


def _message(code: str, board: Board, title: str, stop: Stop, back: int, next_: int) -> Message:
    shown = hint_message(title, stop.position, stop.hint, board.mine_count)
    warning = phrase("Next shows a later position, so it may give cells away.")
    buttons = [
        Button(label("button", "Back"), StopButton(back).custom_id, disabled=back < 0),
        Button(
            label("button", "Next"),
            StopButton(next_).custom_id,
            colour="blurple",
            disabled=stop.is_last,
        ),
    ]
    text = lines(shown.text, "" if stop.is_last else small_print(warning), code_line(code))
    return Message(text, [buttons, *_jump_menu(board)], shown.picture)


def _jump_menu(board: Board) -> list[list[Menu]]:
    grid, to_open = board.grid, board.safe ^ board.opening
    items = [area_item(grid, area) for area in areas_of(grid) if area.layer(grid) & to_open]
    menu = Menu(label("menu", "Jump to a part of the board"), JumpMenu().custom_id, items)
    return [[menu]] if len(items) > 1 else []
