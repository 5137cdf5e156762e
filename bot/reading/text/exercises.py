"""Boards as programming contests write them, under a line with their size."""

import re
from itertools import takewhile

from bot.game import UserError
from bot.game.formats.layout import checked_grid, not_the_stated_size
from bot.reading.text.lines import SEVERAL_BOARDS

_SIZE_LINE = re.compile(r"\s*([1-9][0-9]{0,3})\s+([1-9][0-9]{0,3})\s*")
_CONTEST_ROW = re.compile(r"[*.0-8]+")


def contest_rows(text: str) -> str:
    """The rows under a line that gives their size. Any other text comes back as it is."""
    rows = _under_a_size_line(text.splitlines())
    return "\n".join(rows) if rows else text


def _under_a_size_line(lines: list[str]) -> list[str] | None:
    lines = [line for line in lines if line.strip(" \t`")]
    sizes = [(at, size) for at, line in enumerate(lines) if (size := _SIZE_LINE.fullmatch(line))]
    if not sizes:
        return None
    at, size = sizes[0]
    if at and _CONTEST_ROW.fullmatch("".join(lines[at - 1].split())):
        return None
    below = takewhile(
        lambda line: not re.fullmatch(r"\s*[0-9]+\s+[0-9]+\s*", line), lines[at + 1 :]
    )
    rows = [*takewhile(_CONTEST_ROW.fullmatch, ("".join(line.split()) for line in below))]
    # On a board two cells wide, such a line is a row.
    is_a_row = all(len(row) == 2 for row in rows) and all(
        " " in line.strip() for line in lines[at:]
    )
    if is_a_row or not any({"*", "."} & {*row} for row in rows):
        return None
    height, width = int(size[1]), int(size[2])
    grid = checked_grid(width, height)
    if [len(row) for row in rows] not in ([width] * height, [height] * width):
        raise not_the_stated_size(grid)
    if len(sizes) > 1:
        raise UserError(SEVERAL_BOARDS)
    return rows
