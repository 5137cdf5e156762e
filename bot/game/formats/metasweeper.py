"""Metasweeper's `.board` files, and the arrays that it and ms-toollib print."""

import re
from collections.abc import Sequence
from itertools import takewhile

from bot.game.errors import UserError
from bot.game.formats.layout import Layout, checked_grid, not_the_stated_size
from bot.game.grid import Grid
from bot.game.view import Unfinished, View
from bot.game.wording import phrase

_MINE, _HIDDEN, _FLAG = -1, 10, 11
_NUMBERS = {str(number): number for number in range(9)}
_IN_AN_ARRAY = _NUMBERS | {str(value): value for value in (_MINE, _HIDDEN, _FLAG)}
_IN_A_FILE = _NUMBERS | {
    "*": _MINE,
    "💣": _MINE,
    "u": _HIDDEN,
    "⬜": _HIDDEN,
    "f": _FLAG,
    "🚩": _FLAG,
}
_ARRAY_ROW = re.compile(r"\[([-0-9,\s]++)\]")
_FIELD = re.compile(r"^[ \t]*(rows|columns|mines)[ \t]*:[ \t]*([0-9]{1,5})[ \t]*$", re.MULTILINE)


def read_file(text: str) -> Layout | None:
    fields = {found[1]: int(found[2]) for found in _FIELD.finditer(text)}
    part = next((name for name in ("[real]", "[view]") if name in text), None)
    if part is None or not fields.keys() >= {"rows", "columns"}:
        return None
    grid = checked_grid(fields["columns"], fields["rows"])
    lines = (re.sub(r"[\s`\ufe0f\u20e3]", "", line) for line in text.split(part)[1].splitlines())
    rows = takewhile(lambda row: {*row} <= _IN_A_FILE.keys(), filter(None, lines))
    return _read(grid, [[_IN_A_FILE[char] for char in row] for row in rows], fields.get("mines"))


def read_array(text: str) -> Layout | None:
    """Read a board that is written as a JSON list of rows.

    One with only small numbers is left to the checker, which lets the counts decide.
    """
    rows = [row.replace(",", " ").split() for row in _ARRAY_ROW.findall(text.replace("−", "-"))]
    used = {word for row in rows for word in row}
    if len(rows) < 2 or min(map(len, rows)) < 2 or not used <= _IN_AN_ARRAY.keys():
        return None
    if used <= _NUMBERS.keys():
        return None
    grid = checked_grid(len(rows[0]), len(rows))
    if any(len(row) != grid.width for row in rows):
        raise UserError(phrase("The rows of that array are not all of one length."))
    return _read(grid, [[_IN_AN_ARRAY[word] for word in row] for row in rows], None)


def _read(grid: Grid, rows: Sequence[Sequence[int]], total: int | None) -> Layout:
    if [len(row) for row in rows] != [grid.width] * grid.height:
        raise not_the_stated_size(grid)
    cells = {(x, y): value for y, row in enumerate(rows) for x, value in enumerate(row)}
    numbers = {c: n for c, n in cells.items() if 0 <= n <= 8}
    marked = frozenset(cell for cell, value in cells.items() if value in (_MINE, _FLAG))
    if _HIDDEN in cells.values() or _FLAG in cells.values():
        raise Unfinished(View(grid, numbers, marked, total))
    # With no number but 0, a 0 is any safe cell.
    return Layout(grid, grid.layer(marked), numbers=numbers if any(numbers.values()) else {})
