"""PTTACG's `?b=…&m=…`: the size, and then five cells to a digit of base 32."""

import re

from bot.game.board import Board
from bot.game.errors import UserError
from bot.game.formats.layout import Layout, checked_grid, digits_of, pack, unpack
from bot.game.wording import phrase

_PRESETS = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_BITS = 5
_SIZE = re.compile(r"\bb ?= ?([0-9]{1,6})\b")
_MINES = re.compile(r"\bm ?=([0-9a-z\s]*)")


def read(text: str) -> Layout | None:
    size, mines = _SIZE.search(text), _MINES.search(text)
    if not (size and mines):
        return None
    half = len(size[1]) // 2
    grid = checked_grid(*_PRESETS.get(size[1]) or (int(size[1][:half] or 0), int(size[1][half:])))
    digits = digits_of(mines[1].split(), grid, _BITS)
    if not set(digits) <= set(_DIGITS):
        raise UserError(phrase("That board has a letter past `v` after `m=`, so it is mistyped."))
    return Layout(grid, unpack(grid, int(digits, 32), len(digits) * _BITS))


def write(board: Board) -> str:
    width, height = board.width, board.height
    named = (name for name, size in _PRESETS.items() if size == (width, height))
    size = next(named, f"{width}{height:0{len(str(width))}}")
    length = -(-width * height // _BITS)
    bits = pack(board, length * _BITS)
    return f"?b={size}&m=" + "".join(
        _DIGITS[bits >> place * _BITS & 31] for place in reversed(range(length))
    )
