"""A screenshot of a spoiler board whose code is known. It only has to show which cells are open."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product

from PIL import Image

from bot.advice.explain import names
from bot.advice.help import help_with
from bot.chat.ids import packed
from bot.chat.message import Button, Message
from bot.game import Board, Cell, Position, UserError
from bot.game.codes import read_code
from bot.game.grid import Layer
from bot.game.view import View
from bot.reading.pictures import Part, Sighting, signs_of
from bot.text import label, lines, phrase, plural
from cogs.solve.answers import marked, practice_for
from cogs.spoiler.hints import screenshot_button, step_from_picture
from cogs.spoiler.ids import SeenButton

_ANOTHER_BOARD = phrase(
    "That picture doesn't match this board. Send this one, with each row on one line, or use "
    "`/solve` for another game."
)
_WHICH_PART = phrase("I can't tell which part of the board that is. Send more of it.")
_CLEARED = phrase("Every safe cell is open, so you have cleared this board.")
_MOST_NAMED = 10
# A few numbers fit somewhere on almost any board.
_FEWEST_MATCHES = 4
_MATCHES_A_MISREADING = 20


def hint_from_picture(code: str, sighting: Sighting) -> Message:
    board = read_code(code)
    grid, truth = board.grid, _truth(board)
    sources = _sources(sighting, board, truth)
    read, tiles = signs_of(sighting.rows), sighting.tiles()
    opened = grid.layer(cell for cell, source in sources.items() if read[source] == truth[cell])
    hidden = grid.layer(cell for cell, source in sources.items() if read[source] in "#F")
    known = opened | board.opening & ~hidden
    if not board.safe & ~known:
        return Message(_CLEARED)
    rows = [y for _, y in sources]
    place = SeenButton(min(rows), max(rows), 0, packed(known))
    own = {cell: tiles[source] for cell, source in sources.items()}
    tapped = grid.cells(known & board.layout)
    # Cells out of the picture may be open too, so only a whole board can be judged.
    if tapped and len(sources) == len(truth):
        return _loss(code, known, tapped, place, own)
    move = step_from_picture(code, place, own)
    return replace(move, text=lines(_play_on(tapped), move.text)) if tapped else move


def _loss(
    code: str, known: Layer, tapped: list[Cell], place: SeenButton, own: Mapping[Cell, Image.Image]
) -> Message:
    board = read_code(code)
    view = View.of(Position.seen(board.grid, board.layout, known & board.safe), board.mine_count)
    mines = frozenset(tapped)
    found = help_with(replace(view.after_a_loss(mines, mines), is_pictured=True, is_spoiler=True))
    buttons = [Button(label("button", "Next"), place.custom_id), screenshot_button(code)]
    return Message(
        lines(_play_on(tapped), found.words), [buttons, *practice_for(found)], marked(found, own)
    )


def _play_on(mines: list[Cell]) -> str:
    return plural(
        "You opened the mine at {cells}, but you can play on.",
        "You opened the mines at {cells}, but you can play on.",
        len(mines),
        cells=names(mines[:_MOST_NAMED]),
    )


def _truth(board: Board) -> dict[Cell, str]:
    numbers = Position.seen(board.grid, board.layout, board.safe).numbers
    return dict.fromkeys(board.mines, "*") | {cell: str(n) for cell, n in numbers.items()}


def _sources(sighting: Sighting, board: Board, truth: Mapping[Cell, str]) -> dict[Cell, Cell]:
    """For each cell of the board that is in the picture, its cell in the sighting."""
    sources, top, refusal = {}, 0, _ANOTHER_BOARD
    for part in sighting.parts:
        places = _places(part, board, truth)
        if len(places) == 1:
            for x, y in signs_of(part.rows):
                if (cell := (x + places[0][0], y + places[0][1])) in truth:
                    sources[cell] = x, top + y
        elif places:
            refusal = _WHICH_PART
        top += len(part.rows)
    if not sources:
        raise UserError(refusal)
    return sources


def _places(part: Part, board: Board, truth: Mapping[Cell, str]) -> list[Cell]:
    """List where on the board a pictured part may begin. It may overhang by a line."""
    signs, width, height = signs_of(part.rows), len(part.rows[0]), len(part.rows)
    shown = [(cell, sign) for cell, sign in signs.items() if sign not in "#F?XW"]
    numbers = sum(sign != "0" for _, sign in shown)
    if numbers < (1 if (width, height) == (board.width, board.height) else _FEWEST_MATCHES):
        return []
    faults: dict[Cell, int] = {}
    for left, top in product(
        range(-1, board.width - width + 2), range(-1, board.height - height + 2)
    ):
        wrong = sum(truth.get((left + x, top + y), "0") != sign for (x, y), sign in shown)
        if wrong * _MATCHES_A_MISREADING <= numbers:
            overhang = (left, top) not in truth or (left + width - 1, top + height - 1) not in truth
            faults[left, top] = 2 * wrong + overhang
    return [place for place, count in faults.items() if count == min(faults.values())]
