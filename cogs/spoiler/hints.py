"""A spoiler board's hints: one private message that steps and jumps along the walk."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from PIL import Image

from bot.advice.areas import area_item, cells_named
from bot.advice.explain import explain
from bot.advice.hints import NOTHING_TO_HINT, picture_key, stop_title
from bot.chat.ids import UNKNOWN_BUTTON, ComponentId
from bot.chat.markdown import dotted, small_print
from bot.chat.message import Button, Menu, Message, Upload
from bot.chat.spoilers import code_line
from bot.draw.picture import corners, located_hint_picture
from bot.game import Board, Cell, UserError
from bot.game.areas import Area, areas_of
from bot.game.codes import read_code
from bot.game.grid import Layer
from bot.game.teaching.trail import step_from, stop_at
from bot.game.teaching.walk import Stop, stop_beyond, walk_into, walk_to
from bot.text import label, lines, phrase
from cogs.spoiler.ids import JumpMenu, ScreenshotButton, SeenButton, StepButton, StopButton

_WARNING = phrase("Skip ahead shows a later position, so it may give cells away.")
_ON_THE_WAY = dotted(phrase("**Next move**"), phrase("flags are mines found on the way"))
_USE_MY_SCREENSHOT = Button(label("button", "Use my screenshot"), ScreenshotButton().custom_id)
SCREENSHOT_FORM = Upload(
    label("form", "Help from where you are"),
    ScreenshotButton().custom_id,
    label("form", "A screenshot of this board"),
)
_POSITION = re.compile(r"^-# .*`([0-9a-f]+)`\Z", re.MULTILINE)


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
        [_USE_MY_SCREENSHOT],
        *_jump_menu(board),
    ]
    return Message(text, rows, located_hint_picture(stop.position, stop.hint))


def step_after_picture(code: str, text: str, place: SeenButton) -> Message:
    """The hint for Back or Next after a screenshot.

    The `text` is that of the hint before, which ends with the cells that the picture showed.
    """
    if not (found := _POSITION.search(text)):
        raise UserError(UNKNOWN_BUTTON)
    return step_from_picture(code, int(found[1], 16), place)


def step_from_picture(
    code: str, known: Layer, place: SeenButton, own: Mapping[Cell, Image.Image] | None = None
) -> Message:
    board = read_code(code)
    moves, stop = step_from(
        board, _pictured_stop(board, known, replace(place, moves=0)), place.moves
    )
    back, following = replace(place, moves=max(0, moves - 1)), replace(place, moves=moves + 1)
    text = lines(
        _ON_THE_WAY if moves else phrase("**Next move**"),
        explain(stop.position, stop.hint, board.mine_count),
        picture_key(stop.hint),
        position_line(code, known),
    )
    buttons = [
        Button(label("button", "Back"), back.custom_id, disabled=not moves),
        Button(
            label("button", "Next"), following.custom_id, colour="blurple", disabled=stop.is_last
        ),
    ]
    picture = located_hint_picture(stop.position, stop.hint, own)
    return Message(text, [buttons, [_USE_MY_SCREENSHOT]], picture)


def position_line(code: str, known: Layer) -> str:
    return dotted(code_line(code), phrase("Your position `{code}`", code=format(known, "x")))


@lru_cache(maxsize=16)
def _pictured_stop(board: Board, known: Layer, place: SeenButton) -> Stop:
    """The place that a screenshot shows, from which the hints go on.

    A number at the picture's rim may touch cells that the player has opened out of sight.
    """
    grid = board.grid
    pictured = Area(range(grid.width), range(place.first_row, min(place.last_row + 1, grid.height)))
    unseen = grid.everything ^ pictured.layer(grid)
    return stop_at(board, known & grid.everything, grid.everything ^ grid.grow(unseen))


def _title(board: Board, place: StepButton) -> str:
    if place.moves:
        return _ON_THE_WAY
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
    """The buttons under a hint. Back undoes a Next, or else goes to the stop before."""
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
