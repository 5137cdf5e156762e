"""Which hidden cells the menus offer at a time. It looks only at what the players see."""

from typing import NamedTuple

from bot.game import Cell
from bot.game.areas import Area, areas_of
from bot.game.grid import Grid, Layer
from bot.game.live import Game
from bot.live.match import Match
from bot.render.message import MAX_ITEMS
from bot.render.picture import LEGIBLE_COLUMNS

# Two menus to dig and two to flag leave a message one row for its buttons.
_CELLS_A_PAGE = 2 * MAX_ITEMS
_AREA_SIDE = 8
_SMALL_BOARD = 12
# A cell's numbers are one step away, and their other cells two.
_MARGIN = 2


class Page(NamedTuple):
    view: Area
    cells: list[Cell]
    is_far: bool  # its cells touch no open one


def pages_of(game: Game) -> list[Page]:
    """The cells next to open ones come first, and then every other hidden cell."""
    grid = game.board.grid
    hidden = grid.everything & ~game.opened & ~game.exploded
    near = hidden & grid.grow(game.opened)
    return [*_near_pages(grid, near), *_by_area(grid, hidden ^ near, is_far=True)]


def page_shown(match: Match, pages: list[Page], asked_for: Cell | None) -> int:
    """The page that offers a cell, or else the near page that is closest to the last move."""
    moved = (turn.moves[-1].cell for turn in reversed(match.turns) if turn.moves)
    if (cell := asked_for or next(moved, None)) is None:
        return 0

    def distance(number: int) -> tuple[bool, int]:
        page = pages[number]
        steps = min(max(abs(x - cell[0]), abs(y - cell[1])) for x, y in page.cells)
        return page.is_far and not asked_for, steps

    return min(range(len(pages)), key=distance)


def _near_pages(grid: Grid, near: Layer) -> list[Page]:
    if 0 < near.bit_count() <= _CELLS_A_PAGE:
        cells = grid.cells(near)
        view = _view(grid, Area.around(grid, cells))
        if len(view.columns) <= LEGIBLE_COLUMNS or len(cells) <= MAX_ITEMS:
            return [Page(view, cells, is_far=False)]
    return _by_area(grid, near, is_far=False)


def _by_area(grid: Grid, offered: Layer, *, is_far: bool) -> list[Page]:
    pages = []
    for area in [Area.whole(grid)] if _is_small(grid) else areas_of(grid, _AREA_SIDE):
        cells = grid.cells(offered & area.layer(grid))
        for first in range(0, len(cells), _CELLS_A_PAGE):
            pages.append(Page(_view(grid, area), cells[first : first + _CELLS_A_PAGE], is_far))
    return pages


def _view(grid: Grid, area: Area) -> Area:
    return Area.whole(grid) if _is_small(grid) else area.widened(grid, _MARGIN)


def _is_small(grid: Grid) -> bool:
    return max(grid.width, grid.height) <= _SMALL_BOARD
