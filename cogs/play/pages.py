"""Which hidden cells the menus offer at a time. It looks only at what the players see."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.message import MAX_ITEMS
from bot.draw.picture import LEGIBLE_COLUMNS
from bot.game import Cell
from bot.game.areas import Area, areas_of
from bot.game.grid import Grid, Layer
from bot.game.live import Action, Game
from bot.game.matches.match import Match

# Two menus to open and two to flag leave a message one row for its buttons.
_CELLS_A_PAGE = 2 * MAX_ITEMS
_AREA_SIDE = 8
_SMALL_BOARD = 12
# A cell's numbers are one step away, and their other cells two.
_MARGIN = 2


class Page(NamedTuple):
    area: Area
    cells: list[Cell]
    is_far: bool  # its cells touch no open one
    is_finished: bool = False  # each has a flag, or one number shows it to be a mine


def pages_of(game: Game) -> list[Page]:
    """Share a game's hidden cells among pages of menus. Those next to open cells come first."""
    grid = game.board.grid
    hidden = grid.everything & ~game.opened & ~game.exploded
    near = hidden & grid.grow(game.opened)
    pages = [*_near_pages(grid, near), *_by_area(grid, hidden ^ near, is_far=True)]
    # A player can see that a number touches no safe cell: it has only as many hidden as it says.
    full = game.opened & ~grid.grow(hidden & game.board.safe)
    done = game.flagged | grid.grow(full)
    finished = [not grid.layer(page.cells) & ~done for page in pages]
    # With nothing else left beside the numbers, a flag may be wrong, and must be within reach.
    if all(is_done for is_done, page in zip(finished, pages, strict=True) if not page.is_far):
        return pages
    return [page._replace(is_finished=each) for page, each in zip(pages, finished, strict=True)]


def pages_in_use(pages: Sequence[Page], shown: int) -> list[int]:
    """List the pages that More cells goes through, by number."""
    return [number for number, page in enumerate(pages) if number == shown or not page.is_finished]


def page_shown(match: Match, pages: list[Page], asked_for: Cell | None) -> int:
    """The page that offers a cell, or else the near page that is closest to the last move.

    That one may be finished only after a flag, so that a slip can be put right.
    """
    last = next((turn.moves[-1] for turn in reversed(match.turns) if turn.moves), None)
    cell = asked_for or (last.cell if last else None)
    may_be_finished = asked_for or (last and last.action is Action.FLAG)

    def distance(number: int) -> tuple[bool, bool, int]:
        page = pages[number]
        steps = min(max(abs(x - cell[0]), abs(y - cell[1])) for x, y in page.cells) if cell else 0
        return page.is_far and not asked_for, page.is_finished and not may_be_finished, steps

    return min(range(len(pages)), key=distance)


def _near_pages(grid: Grid, near: Layer) -> list[Page]:
    if 0 < near.bit_count() <= _CELLS_A_PAGE:
        cells = grid.cells(near)
        area = _shown(grid, Area.around(grid, cells))
        if len(area.columns) <= LEGIBLE_COLUMNS or len(cells) <= MAX_ITEMS:
            return [Page(area, cells, is_far=False)]
    return _by_area(grid, near, is_far=False)


def _by_area(grid: Grid, offered: Layer, *, is_far: bool) -> list[Page]:
    # Fewer cells leave a second row of buttons, which all but a small board's near pages need.
    most = _CELLS_A_PAGE if _is_small(grid) and not is_far else MAX_ITEMS
    pages = []
    for area in [Area.whole(grid)] if _is_small(grid) else areas_of(grid, _AREA_SIDE):
        cells = grid.cells(offered & area.layer(grid))
        for first in range(0, len(cells), most):
            pages.append(Page(_shown(grid, area), cells[first : first + most], is_far))
    return pages


def _shown(grid: Grid, area: Area) -> Area:
    return Area.whole(grid) if _is_small(grid) else area.widened(grid, _MARGIN)


def _is_small(grid: Grid) -> bool:
    return max(grid.width, grid.height) <= _SMALL_BOARD
