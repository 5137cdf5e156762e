"""A spoiler board's hints: one private message that steps and jumps along the walk."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from bot.game import Board, UserError
from bot.game.areas import areas_of
from bot.game.codes import read_code
from bot.game.teaching.trail import step_from
from bot.game.teaching.walk import Stop, stop_beyond, walk_into, walk_to
from bot.render.areas import area_item, cells_named
from bot.render.explain import explain
from bot.render.hints import picture_key
from bot.render.ids import UNKNOWN_BUTTON, ComponentId
from bot.render.markdown import dotted, small_print
from bot.render.message import Button, Menu, Message
from bot.render.picture import corners, located_hint_picture
from bot.render.spoilers import code_line
from bot.spoiler.ids import JumpMenu, StepButton, StopButton
from bot.text import label, lines, phrase

NOTHING_TO_HINT = phrase("Every safe cell is open from the start, so there is nothing to hint at.")
_WARNING = phrase("Skip ahead shows a later position, so it may give cells away.")


def hint(code: str, number: int) -> Message:
    return step(code, StepButton(max(0, number), None, 0))


def jump(code: str, picked: Sequence[str]) -> Message:
    board = read_code(code)
    cell = cells_named(board.grid, picked)[0]
    part = next(n for n, area in enumerate(areas_of(board.grid)) if area.holds(cell))
    number, extra = _way_into(board, part)
    return step(code, StepButton(number, part if extra else None, 0))


def step(code: str, place: StepButton) -> Message:
    board = read_code(code)
    start = walk_to(board, place.stop) if place.part is None else _way_into(board, place.part)[1]
    if start is None:
        return Message(NOTHING_TO_HINT)
    moves, stop = step_from(board, start, place.moves)
    place = replace(place, moves=moves)
    ahead = stop_beyond(
        board, place.stop, board.grid.layer([*stop.position.numbers, *stop.hint.safe])
    )
    text = lines(
        _title(board, place),
        explain(stop.position, stop.hint, board.mine_count),
        picture_key(stop.hint),
        "" if ahead is None else small_print(_WARNING),
        code_line(code),
    )
    rows: list[Sequence[Button | Menu]] = [
        _buttons(place, ahead, is_last=stop.is_last),
        *_jump_menu(board),
    ]
    return Message(text, rows, located_hint_picture(stop.position, stop.hint))


def stop_title(number: int) -> str:
    place = (
        phrase("further on; flags are mines found on the way")
        if number
        # Translators: the hints follow the board from its first cells, not from the player's taps.
        else phrase("from the start")
    )
    return dotted(phrase("**Hint {number}**", number=number + 1), place)


def _title(board: Board, place: StepButton) -> str:
    if place.moves:
        return dotted(phrase("**Next move**"), phrase("flags are mines found on the way"))
    if place.part is None:
        return stop_title(place.stop)
    return dotted(
        phrase("**Hint for {first} to {last}**", **corners(areas_of(board.grid)[place.part])),
        phrase("further on; flags are mines found on the way"),
    )


@lru_cache(maxsize=16)
def _way_into(board: Board, part: int) -> tuple[int, Stop | None]:
    areas = areas_of(board.grid)
    if part >= len(areas):
        raise UserError(UNKNOWN_BUTTON)
    return walk_into(board, areas[part].layer(board.grid))


def _buttons(place: StepButton, ahead: int | None, *, is_last: bool) -> list[Button]:
    """Back undoes a Next, or else goes to the stop before."""
    back: ComponentId = StopButton(place.stop - (place.part is None))
    if place.moves:
        back = replace(place, moves=place.moves - 1)
    following = replace(place, moves=place.moves + 1)
    return [
        Button(label("button", "Back"), back.custom_id, disabled=back == StopButton(-1)),
        Button(label("button", "Next"), following.custom_id, colour="blurple", disabled=is_last),
        Button(
            # Translators: shows a hint from much later in the game.
            label("button", "Skip ahead"),
            StopButton(ahead or place.stop + 1).custom_id,
            disabled=ahead is None,
        ),
    ]


def _jump_menu(board: Board) -> list[list[Menu]]:
    grid, to_open = board.grid, board.safe ^ board.opening
    items = [area_item(grid, area) for area in areas_of(grid) if area.layer(grid) & to_open]
    menu = Menu(label("menu", "Jump to a part of the board"), JumpMenu().custom_id, items)
    return [[menu]] if len(items) > 1 else []
