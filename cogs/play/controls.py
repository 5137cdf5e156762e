"""The buttons and menus under a live game."""

from collections.abc import Sequence
from typing import Literal

from bot.advice.areas import cells_named
from bot.chat.message import MAX_ITEMS, Button, Item, Menu
from bot.chat.spoilers import NUMBERS, Style
from bot.draw.picture import game_faces
from bot.draw.tiles import Face
from bot.game import Cell, cell_name
from bot.game.areas import Area
from bot.game.live import Action, Game, Move
from bot.game.matches.match import Match
from bot.text import label
from cogs.play.ids import (
    CellButton,
    CellMenu,
    Control,
    ControlButton,
    HintButton,
    PageButton,
    ReviewButton,
    Seen,
    WholeButton,
)
from cogs.play.pages import Page, pages_in_use
from cogs.play.start import Terms

_UNFLAG = "-"
_FACE_EMOJI = {Face.FLAG: "🚩", Face.WRONG_FLAG: "❌", Face.MINE: "💣", Face.EXPLODED: "💥"}


def switch_button(match: Match) -> Button:
    switch = ControlButton(match.id, Control.SWITCH_MODE)
    # Translators: switches whether a tap opens a cell or flags it.
    return Button(label("button", "Open / Flag"), switch.custom_id, colour="green")


def typing_button(match: Match) -> Button:
    form = ControlButton(match.id, Control.OPEN_FORM)
    # Translators: "Type" is the verb. It opens a box to type moves into.
    return Button(label("button", "Type moves"), form.custom_id, colour="green")


def hint_and_give_up(match: Match) -> list[Button]:
    give_up = ControlButton(match.id, Control.GIVE_UP)
    return [
        Button(label("button", "Hint"), HintButton(match.id).custom_id),
        Button(label("button", "Give up"), give_up.custom_id, colour="red"),
    ]


def end_buttons(match: Match) -> list[Button]:
    again = label("button", "New game"), Terms.like(match).button.custom_id
    if match.game.is_over:
        return [Button(*again, colour="green"), review_button(match)]
    return [
        Button(
            label("button", "Continue"),
            ControlButton(match.id, Control.CONTINUE).custom_id,
            colour="green",
        ),
        Button(
            label("button", "End game"),
            ControlButton(match.id, Control.REVEAL).custom_id,
            colour="red",
        ),
        review_button(match),
        Button(*again),
    ]


def review_button(match: Match) -> Button:
    # Translators: shows the mistakes of a game, one by one.
    return Button(label("button", "Review"), ReviewButton(match.id).custom_id)


def page_buttons(match: Match, pages: Sequence[Page], number: int) -> list[Button]:
    def to(page: int, action: Literal["more", "back", "previous"]) -> str:
        return PageButton(match.id, action, *pages[page].cells[0]).custom_id

    buttons, in_use = [], pages_in_use(pages, number)
    if place := in_use.index(number):
        buttons.append(Button(label("button", "Previous cells"), to(in_use[place - 1], "previous")))
    if len(in_use) > 1:
        following = to(in_use[(place + 1) % len(in_use)], "more")
        buttons.append(Button(label("button", "More cells"), following, colour="blurple"))
    if place and pages[number].is_far:
        buttons.append(Button(label("button", "Back"), to(in_use[0], "back")))
    elif pages[number].area != Area.whole(match.game.board.grid):
        buttons.append(Button(label("button", "Whole board"), WholeButton(match.id).custom_id))
    return buttons


def cell_menus(match: Match, page: Page) -> list[list[Menu]]:
    # By column, as a player looks for the letter first.
    game, cells = match.game, sorted(page.cells)
    to_dig = _runs([cell for cell in cells if not game.is_flagged(cell)])
    digs = [
        Menu(
            label("menu", "Open cells ({first} to {last})", **_ends(run)),
            CellMenu(match.id, "dig", part).custom_id,
            [Item(name, name) for name in map(cell_name, run)],
            pick_many=True,
        )
        for part, run in enumerate(to_dig)
    ]
    flags = [
        Menu(
            label("menu", "Flag or unflag cells ({first} to {last})", **_ends(run)),
            CellMenu(match.id, "flag", part).custom_id,
            [_flag_item(game, cell) for cell in run],
            pick_many=True,
        )
        for part, run in enumerate(_runs(cells))
    ]
    return [[menu] for menu in digs + flags]


def picked_moves(menu: CellMenu, values: Sequence[str], game: Game) -> list[Move]:
    grid = game.board.grid
    if menu.action == "dig":
        # The menu may be out of date, and digging a cell that has opened since would chord.
        return [
            Move(Action.DIG, cell) for cell in cells_named(grid, values) if not game.is_open(cell)
        ]
    cells = cells_named(grid, [value.removeprefix(_UNFLAG) for value in values])
    actions = (Action.UNFLAG if value.startswith(_UNFLAG) else Action.FLAG for value in values)
    return [*map(Move, actions, cells)]


def cell_buttons(match: Match, area: Area | None = None) -> list[list[Button]]:
    game, faces = match.game, game_faces(match.game, covered=not match.game.is_over)
    is_halted = game.outcome is not None

    def button(cell: Cell) -> Button:
        seen = (
            Seen.OPEN if game.is_open(cell) else Seen.FLAG if game.is_flagged(cell) else Seen.HIDDEN
        )
        custom_id = CellButton(match.id, "tap", *cell, seen).custom_id
        face = faces.get(cell)
        if face is None:
            return Button(cell_name(cell), custom_id, colour="blurple", disabled=is_halted)
        emoji = emoji_for(face)
        if face is Face.EXPLODED:
            return Button(None, custom_id, emoji, "red", disabled=True)
        return Button(None, custom_id, emoji, disabled=is_halted)

    columns, rows = area or Area.whole(game.board.grid)
    return [[button((x, y)) for x in columns] for y in rows]


def emoji_for(face: Face | int) -> str:
    return NUMBERS[Style.EMOJI][face] if isinstance(face, int) else _FACE_EMOJI[face]


def _flag_item(game: Game, cell: Cell) -> Item:
    name = cell_name(cell)
    if game.is_flagged(cell):
        return Item(name, _UNFLAG + name, label("menu", "Take the flag off"), "🚩")
    return Item(name, name)


def _runs(cells: Sequence[Cell]) -> list[Sequence[Cell]]:
    return [cells[first : first + MAX_ITEMS] for first in range(0, len(cells), MAX_ITEMS)]


def _ends(cells: Sequence[Cell]) -> dict[str, str]:
    return {"first": cell_name(cells[0]), "last": cell_name(cells[-1])}
