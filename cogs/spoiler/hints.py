"""A spoiler board's hints: one private message that steps and jumps along the walk."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from PIL import Image

from bot.advice.areas import area_item, cells_named
from bot.advice.explain import explain
from bot.advice.hints import NOTHING_TO_HINT, picture_key, stop_title
from bot.chat.ids import UNKNOWN_BUTTON, ComponentId, unpacked
from bot.chat.markdown import dotted, small_print
from bot.chat.message import Button, Menu, Message, Upload
from bot.draw.hints import located_hint_picture
from bot.draw.picture import corners
from bot.game import Board, Cell, UserError
from bot.game.areas import Area, areas_of
from bot.game.codes import read_code
from bot.game.teaching.trail import Move, step_from, stop_at
from bot.game.teaching.walk import Stop, stop_beyond, walk_into, walk_to
from bot.text import label, lines, phrase
from cogs.spoiler.ids import (
    JumpMenu,
    ScreenshotButton,
    SeenButton,
    StepButton,
    StopButton,
)

_WARNING = phrase("Skip ahead shows a later position, so it may give cells away.")
_NEXT_MOVE = phrase("**Next move**")
_FLAGS = phrase("flags are mines found on the way")
_BLANKS = phrase("A blank touches no mine, so all its neighbours are safe.")


def screenshot_button(code: str) -> Button:
    return Button(label("button", "Use my screenshot"), ScreenshotButton.of(code).custom_id)


def screenshot_form(code: str) -> Upload:
    return Upload(
        label("form", "Help from where you are"),
        ScreenshotButton.of(code).custom_id,
        label("form", "A screenshot of this board"),
    )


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
    move = step_from(board, start, place.moves)
    place, stop = StepButton(place.stop, place.part, move.number), move.stop
    ahead = stop_beyond(
        board, place.stop, board.grid.layer([*stop.position.numbers, *stop.hint.safe])
    )
    warning = small_print(_WARNING) if place == StepButton(0, None, 0) and ahead else ""
    rows: list[Sequence[Button | Menu]] = [
        _buttons(place, ahead, is_last=stop.is_last),
        [screenshot_button(code)],
        *_jump_menu(board),
    ]
    text = lines(_words(board, move, _title(board, place)), warning)
    return Message(text, rows, located_hint_picture(stop.position, stop.hint))


def step_from_picture(
    code: str, place: SeenButton, own: Mapping[Cell, Image.Image] | None = None
) -> Message:
    board = read_code(code)
    move = step_from(board, _pictured_stop(board, replace(place, moves=0)), place.moves)
    moves, stop = move.number, move.stop
    back, following = replace(place, moves=max(0, moves - 1)), replace(place, moves=moves + 1)
    buttons = [
        Button(label("button", "Back"), back.custom_id, disabled=not moves),
        Button(
            label("button", "Next"), following.custom_id, colour="blurple", disabled=stop.is_last
        ),
    ]
    picture = located_hint_picture(stop.position, stop.hint, own)
    return Message(_words(board, move, _NEXT_MOVE), [buttons, [screenshot_button(code)]], picture)


def _words(board: Board, move: Move, title: str) -> str:
    stop, ending = move.stop, ""
    if stop.is_last and stop.hint.safe:
        ending = phrase("That clears the board.")
    elif stop.is_last and stop.hint.guess:
        ending = phrase("If that cell is safe, the board is clear.")
    return lines(
        dotted(title, _FLAGS) if move.shows_first_flags else title,
        _BLANKS if move.is_first_opening else "",
        explain(stop.position, stop.hint, board.mine_count),
        ending,
        picture_key(stop.hint),
    )


@lru_cache(maxsize=16)
def _pictured_stop(board: Board, place: SeenButton) -> Stop:
    """The place that a screenshot shows, from which the hints go on.

    A number at the picture's rim may touch cells that the player has opened out of sight.
    """
    grid = board.grid
    pictured = Area(range(grid.width), range(place.first_row, min(place.last_row + 1, grid.height)))
    unseen = grid.everything ^ pictured.layer(grid)
    known = unpacked(place.known) & grid.everything
    return stop_at(board, known, grid.everything ^ grid.grow(unseen))


def _title(board: Board, place: StepButton) -> str:
    if place.moves:
        return _NEXT_MOVE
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
