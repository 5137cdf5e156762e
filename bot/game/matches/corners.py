"""Where on its board a solo game's window of buttons can be, and where it begins."""

from bot.game import Board, Budget, Cell, Position, analyse
from bot.game.areas import Area

_SIDE = 5
_WORK = 20_000


def first_window(board: Board) -> Area:
    """Choose a window's corner: that whose numbers prove, or else touch, the most cells."""
    grid, (right, bottom) = board.grid, last_corner(board)
    seen = Position.seen(grid, board.layout, board.opening)
    safe = grid.layer(analyse(seen, budget=Budget(_WORK)).safe)
    touched = grid.grow(board.opening) ^ board.opening
    return max(
        (window_at(board, (x, y)) for y in (0, bottom) for x in (0, right)),
        key=lambda area: [(area.layer(grid) & cells).bit_count() for cells in (safe, touched)],
    )


def window_at(board: Board, corner: Cell) -> Area:
    x, y = corner
    return Area(range(board.width)[x : x + _SIDE], range(board.height)[y : y + _SIDE])


def last_corner(board: Board) -> Cell:
    return max(0, board.width - _SIDE), max(0, board.height - _SIDE)
