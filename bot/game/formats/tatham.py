"""Simon Tatham's Mines: saved games, and IDs as `WxH:x,y,mHEX` with four cells to a digit."""

import re
from hashlib import sha1

from bot.game.board import Board
from bot.game.errors import UserError
from bot.game.formats.layout import Layout, checked_grid, digits_of, pack, unpack
from bot.game.wording import phrase

_SIZE = r"\b([0-9]{1,4}) ?[x×] ?([0-9]{1,4})(?:[a-z][0-9]{0,4}){0,4} ?"
_ID = re.compile(
    _SIZE + r": ?(?:([0-9]{1,4}) ?, ?([0-9]{1,4}) ?, ?|(?=[mu][0-9a-f]{4}))([mu]?)([0-9a-f\s]*)"
)
_NOT_DEALT = re.compile(_SIZE + r"(?:#[0-9a-z]|:r[0-9])")
_SAVED_LINE = re.compile(r"^[ \t]*([a-z]{4,8}) *:[0-9]{1,6}:(.*)", re.MULTILINE)
_BITS = 4


def read(text: str) -> Layout | None:
    found = _ID.search(text)
    if not found:
        if _NOT_DEALT.search(text):
            raise UserError(
                phrase(
                    "That game ID has no mines yet: open a cell in Mines, and copy the ID again."
                )
            )
        return None
    grid = checked_grid(int(found[1]), int(found[2]))
    digits = digits_of(found[6].split(), grid, _BITS)
    data = bytes.fromhex(digits + "0" * (len(digits) % 2))
    if found[5] == "m":
        data = _masked(data, grid.width * grid.height, undo=True)
    start = (int(found[3]), int(found[4])) if found[3] else None
    return Layout(grid, unpack(grid, int.from_bytes(data), 8 * len(data)), start)


def read_saved_game(text: str) -> Layout | None:
    saved = {key: value.strip() for key, value in _SAVED_LINE.findall(text)}
    if "savefile" not in saved:
        return None
    is_mines = saved.get("game") == "mines"
    if layout := is_mines and read(f"{saved.get('params')}:{saved.get('desc')}"):
        return layout
    raise UserError(phrase("That saved game is cut short, or is of another puzzle than Mines."))


def write(board: Board) -> str:
    cells = board.width * board.height
    size = -(-cells // 8)
    digits = _masked(pack(board, 8 * size).to_bytes(size), cells, undo=False).hex()
    x, y = board.start
    return f"{board.width}x{board.height}:{x},{y},m{digits[: -(-cells // _BITS)]}"


def _masked(data: bytes, cells: int, *, undo: bool) -> bytes:
    """Mask or unmask a layout as Tatham's Mines does.

    Each half is XORed with a stream made from the other.
    """
    halves = [data[: len(data) // 2], data[len(data) // 2 :]]
    for changed in (1, 0) if undo else (0, 1):
        length = len(halves[changed])
        value = int.from_bytes(halves[changed]) ^ _stream(halves[1 - changed], length)
        padding = changed * (-cells % 8)
        halves[changed] = (value >> padding << padding).to_bytes(length)
    return b"".join(halves)


def _stream(seed: bytes, length: int) -> int:
    blocks = (
        sha1(seed + str(n).encode(), usedforsecurity=False).digest()
        for n in range(length // 20 + 1)
    )
    return int.from_bytes(b"".join(blocks)[:length])
