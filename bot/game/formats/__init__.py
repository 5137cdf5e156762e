"""Boards as other programs write them, told apart by content. docs/formats.md lists them."""

import re
from collections.abc import Callable
from urllib.parse import unquote

from bot.game.board import Board
from bot.game.codes import is_code, read_code
from bot.game.errors import UserError
from bot.game.formats import listings, mbf, metasweeper, pttacg, tatham
from bot.game.formats.layout import Layout
from bot.game.wording import phrase

__all__ = ["WRITERS", "Layout", "read_any_code", "read_foreign_code", "read_form"]

# As much as one option of a slash command holds, and enough for any 30×30 board as MBF.
MAX_CODE_LENGTH = 6000

_READERS = (
    tatham.read_saved_game,
    metasweeper.read_file,
    metasweeper.read_array,
    listings.read_rawvf,
    listings.read_mine,
    pttacg.read,
    tatham.read,
    mbf.read,
)


def read_form(text: str) -> Layout | None:
    """Read another program's board. Returns None if it is none, and raises if it is faulty."""
    plain = (
        re.sub("[\ufeff\u200b]", "", unquote(text))
        .replace("\u00a0", " ")
        .replace("\r", "\n")
        .lower()
    )
    return next(filter(None, (read(plain) for read in _READERS)), None)


def read_foreign_code(typed: str) -> Layout | None:
    """Like `read_form`, for what was given as a code. None leaves it to `read_code`."""
    if len(typed) > MAX_CODE_LENGTH or is_code(typed):
        return None
    layout = read_form(typed)
    if layout is None and re.search("(?i)https?://", typed):
        raise UserError(phrase("I don't open links, and that one has no board written in it."))
    return layout


def read_any_code(typed: str) -> Board:
    """One of our codes, or a board from elsewhere on one line."""
    layout = read_foreign_code(typed)
    return layout.as_board() if layout else read_code(typed)


def _write_grid(board: Board) -> str:
    mines = board.mines
    return "\n".join(
        "".join(".*"[(x, y) in mines] for x in range(board.width)) for y in range(board.height)
    )


WRITERS: dict[str, Callable[[Board], str]] = {
    "mbf": mbf.write,
    "pttacg": pttacg.write,
    "tatham": tatham.write,
    "grid": _write_grid,
}
