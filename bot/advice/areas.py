"""Cells and parts of a board as the items of a menu, and back."""

from collections.abc import Sequence
from functools import lru_cache

from bot.chat.message import Item
from bot.draw.picture import corners
from bot.game import Cell, UserError, cell_name
from bot.game.areas import Area
from bot.game.grid import Grid
from bot.text import label, phrase

_ARROWS = ("↖️", "⬆️", "↗️"), ("⬅️", "⏺️", "➡️"), ("↙️", "⬇️", "↘️")


def area_item(grid: Grid, area: Area) -> Item:
    """Make the menu item for a part of a board. Its value is the part's first cell."""
    columns, rows = area
    places = label(
        "menu",
        "Columns {left}–{right}, rows {top}–{bottom}",
        left=columns[0] + 1,
        right=columns.stop,
        top=rows[0] + 1,
        bottom=rows.stop,
    )
    arrow = _ARROWS[_third(rows, grid.height)][_third(columns, grid.width)]
    return Item(
        label("menu", "{first} to {last}", **corners(area)), cell_name(area.corner), places, arrow
    )


def cells_named(grid: Grid, values: Sequence[str]) -> list[Cell]:
    cells = _by_name(grid)
    if not values or not cells.keys() >= {*values}:
        raise UserError(phrase("That choice is not on this board."))
    return [cells[value] for value in values]


@lru_cache(maxsize=4)
def _by_name(grid: Grid) -> dict[str, Cell]:
    return {cell_name(cell): cell for cell in grid.cells(grid.everything)}


def _third(band: range, length: int) -> int:
    return 1 - (band[0] == 0) + (band.stop == length)
