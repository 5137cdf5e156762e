"""MBF and ABF: a byte each for width and height, two for the mine count, then x and y a mine."""

import re

from bot.game.board import Board
from bot.game.errors import UserError
from bot.game.formats.layout import MINE_OFF_THE_BOARD, Layout, checked_grid
from bot.game.grid import cell_name
from bot.game.wording import phrase

_HEAD = 4
_SHORT_LINE = 32
_NOISE = re.compile(r"0x|[\s,;`\"'|]")


def stated_size(data: bytes) -> int:
    return _HEAD + 2 * int.from_bytes(data[2:_HEAD])


def is_plausible(data: bytes) -> bool:
    """Whether the bytes begin as an MBF does: with a size, and a mine count that fits it."""
    return len(data) >= _HEAD and int.from_bytes(data[2:_HEAD]) < data[0] * data[1] and data[2] < 10


def read(text: str) -> Layout | None:
    """Read an MBF that is written in hex. Other lines, such as a title, are passed over."""
    written = [_NOISE.sub("", line.rpartition(":")[2]) for line in text.splitlines()]
    lines = [line for line in written if re.fullmatch("[0-9a-f]+", line) and not line.isalpha()]
    # The rows of a board are equally long, and only some of them pass for hex.
    others = {len(line) for line in written if line not in lines and not line.isalpha()}
    if lines and others >= {*map(len, lines)}:
        return None
    for first in 0, 1:  # a title may happen to be hex
        digits = "".join(lines[first:])
        if len(digits) > 2 * _HEAD and len(digits) == 2 * stated_size(
            bytes.fromhex(digits[: 2 * _HEAD])
        ):
            return _layout(bytes.fromhex(digits))
    digits = "".join(lines)
    # Other lines of digits are the rows of a board: short, or among lines that are not hex.
    is_a_dump = (
        len(digits) >= _SHORT_LINE * (len(lines) - 1)
        and len(text.strip().splitlines()) <= len(lines) + 2
    )
    if len(digits) < 2 * _HEAD or "*" in text or not is_a_dump:
        return None
    head = bytes.fromhex(digits[: 2 * _HEAD])
    if not is_plausible(head):
        return None
    if len(digits) == 2 * stated_size(head):
        return _layout(head)
    raise UserError(
        phrase(
            "That MBF board has the wrong length: its mine count needs {needed} bytes, not "
            "{found}.",
            needed=stated_size(head),
            found=len(digits) // 2,
        )
    )


def write(board: Board) -> str:
    mines = (place for cell in board.grid.cells(board.layout) for place in cell)
    return (
        bytes([board.width, board.height, *board.mine_count.to_bytes(2), *mines]).hex(" ").upper()
    )


def _layout(data: bytes) -> Layout:
    grid, mines = checked_grid(data[0], data[1]), 0
    for cell in zip(data[_HEAD::2], data[_HEAD + 1 :: 2], strict=True):
        if cell not in grid:
            raise UserError(MINE_OFF_THE_BOARD)
        if mines & grid.bit(cell):
            raise UserError(
                phrase("That board lists the mine at {cell} twice.", cell=cell_name(cell))
            )
        mines |= grid.bit(cell)
    return Layout(grid, mines)
