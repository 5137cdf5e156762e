"""Finds bombs, empty spoilers and wrapped rows in a chat, by comparing cells with the page.

Each function takes the colours of the cells, and of one ring of cells round them.
"""

import numpy as np

from bot.reading.pictures.features import Array

_BOMB = 49, 55, 61
_SAME, _DIFFERENT = 7, 16
# An opened spoiler lays about this much white on a dark page, or black on a light one.
_OPENED_TINT = 0.09


def with_what_is_faint(rows: list[str], cells: Array) -> list[str]:
    """Find the bombs, of which a dark theme shows little, and the spoilers that hid nothing."""
    signs, inside = np.array([[*row] for row in rows]), cells[1:-1, 1:-1].astype(int)
    red, green, blue = np.moveaxis(inside[:, :, :4, -4:], -1, 0)
    has_spark = ((red - blue > 50) & (green - blue > 25) & (red > green)).any((2, 3))
    is_ball = np.abs(inside[:, :, 5:9, 3:7] - _BOMB).max((2, 3, 4)) < 12
    signs[has_spark & is_ball] = "*"

    page, middles = _page(cells), inside[:, :, 3:-3, 3:-3]
    opened = page + _OPENED_TINT * (255 * (page.mean() < 128) - page)
    is_flat = np.isin(signs, [*"#?0"]) & (np.ptp(middles, axis=(2, 3)).max(-1) < _DIFFERENT)
    from_opened, from_page = (np.abs(middles.mean((2, 3)) - c).max(-1) for c in (opened, page))
    is_empty = is_flat & (from_opened < 1.5 * _SAME) & (from_page > _SAME)
    is_covered = is_flat & (signs != "0") & (from_opened > _DIFFERENT) & (from_page > _SAME)
    # One odd cell may be under the pointer, and a theme's hidden cells may have just that colour.
    if min(is_empty.sum(), is_covered.sum()) > 1:
        signs[is_empty] = "0"
        signs[is_covered & (signs == "?") & (from_opened > 2 * _DIFFERENT)] = "#"
    return [*map("".join, signs)]


def is_wrapped(rows: list[str], cells: Array) -> bool:
    """Whether long lines take turns with short ones, as when a row is too wide for a phone."""
    is_cell = np.abs(np.median(cells[:, 1:], (2, 3)) - _page(cells)).max(-1) > _SAME
    is_cell[1:-1, :-1] |= [[sign not in "#?0" for sign in row] for row in rows]
    if (is_cell[1:-1, 1:-1] > is_cell[1:-1, :-2]).sum() > 1 + len(rows) // 8:
        return False  # some cells have the page's colour, so a line's end can't be seen
    # The reading may be as wide as the long lines, or as the short.
    lines = (np.where(is_cell[:, 0], np.where(is_cell[:, x], "L", "s"), " ") for x in (-2, -1))
    turns = "LsL" if len(rows) > 2 else "Ls"
    return any(turns in "".join(line) for line in lines)


def _page(cells: Array) -> Array:
    ring = np.concatenate([cells[0], cells[-1], cells[:, 0], cells[:, -1]])
    page: Array = np.median(ring, (0, 1, 2))
    return page
