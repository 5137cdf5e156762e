"""Forms with a heading and then a row of characters a line: RAWVF and JSMinesweeper's `.mine`."""

import re
from collections.abc import Sequence
from itertools import takewhile

from bot.game.errors import UserError
from bot.game.formats.layout import Layout, checked_grid, not_the_stated_size
from bot.game.grid import Cell, Grid
from bot.game.view import Unfinished, View
from bot.game.wording import phrase

_FIELD = re.compile(
    r"^[ \t]*(width|height|mines|board)[ \t]*:[ \t]*+([0-9]{0,5})[ \t]*$", re.MULTILINE
)
_MINE_HEADING = re.compile(
    r"^[ \t]*([0-9]{1,4}) ?x ?([0-9]{1,4}) ?x ?([0-9]{1,5})[ \t]*$", re.MULTILINE
)
_GRID_ROW = re.compile(r"^(?=[0-9. ]*+[x*])[0-9x*. ]{4,}$", re.MULTILINE)


def read_rawvf(text: str) -> Layout | None:
    fields = {found[1]: found for found in _FIELD.finditer(text)}
    if len(fields) < 4 or not all(fields[name][2] for name in ("width", "height", "mines")):
        return None
    grid = checked_grid(int(fields["width"][2]), int(fields["height"][2]))
    cells = _cells(grid, text[fields["board"].end() :], "*0.12345678")
    return _layout(
        grid, [cell for cell in cells if cells[cell] == "*"], int(fields["mines"][2]), {}
    )


def read_mine(text: str) -> Layout | None:
    heading = _MINE_HEADING.search(text)
    if not heading:
        return None
    # A plain grid may have such a title, and one with X for a mine may have such a row.
    if _GRID_ROW.search(text[: heading.start()]) or _GRID_ROW.search(text[heading.end() :]):
        return None
    grid = checked_grid(int(heading[1]), int(heading[2]))
    cells = _cells(grid, text[heading.end() :], "f?mh012345678")
    numbers = {cell: int(shown) for cell, shown in cells.items() if shown.isdigit()}
    mines, stated = [cell for cell in cells if cells[cell] in "f?m"], int(heading[3])
    flags = frozenset(cell for cell in cells if cells[cell] == "f")
    if len(mines) < stated:
        raise Unfinished(View(grid, numbers, flags, stated), _too_few(len(mines), stated))
    return _layout(grid, mines, stated, numbers)


def _cells(grid: Grid, text: str, alphabet: str) -> dict[Cell, str]:
    lines = [row for line in text.splitlines() if (row := "".join(line.split()).strip("`"))]
    rows = [*takewhile(lambda row: set(row) <= set(alphabet), lines)]
    if [len(row) for row in rows] != [grid.width] * grid.height:
        raise not_the_stated_size(grid)
    return {(x, y): shown for y, row in enumerate(rows) for x, shown in enumerate(row)}


def _layout(grid: Grid, mines: Sequence[Cell], stated: int, numbers: dict[Cell, int]) -> Layout:
    if len(mines) < stated:
        raise UserError(_too_few(len(mines), stated))
    if len(mines) > stated:
        raise UserError(
            phrase(
                "That board marks more mines than it states: {marked}, not {stated}.",
                marked=len(mines),
                stated=stated,
            )
        )
    return Layout(grid, grid.layer(mines), numbers=numbers)


def _too_few(marked: int, stated: int) -> str:
    return phrase(
        "That is a position and not a whole board: it marks only {marked} of its {stated} mines.",
        marked=marked,
        stated=stated,
    )
