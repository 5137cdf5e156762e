"""Boards as programming exercises and contests write them, put into plain rows."""

import re
from itertools import groupby, takewhile
from textwrap import dedent

from bot.checker.lines import SEVERAL_BOARDS
from bot.game import UserError
from bot.game.formats.layout import LONGEST_SIDE, checked_grid, not_the_stated_size

_SIZE_LINE = re.compile(r"\s*([1-9][0-9]{0,3})\s+([1-9][0-9]{0,3})\s*")
_CONTEST_ROW = re.compile(r"[*.0-8]+")
_FRAMED = re.compile(r"""\s*([|"'])([^|"']+)\1,?\s*""")
_SPACED_ROW = re.compile(r"[*#?1-8 ]*")


def as_plain_rows(text: str) -> str:
    """Any other text comes back as it is."""
    lines = text.splitlines()
    rows = _with_spaces_for_blanks(lines) or _under_a_size_line(lines)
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


def _with_spaces_for_blanks(lines: list[str]) -> list[str] | None:
    framed = [found[2] for line in lines if (found := _FRAMED.fullmatch(line))]
    blocks = [
        [*block]
        for is_row, block in groupby(framed or lines, lambda row: bool(_SPACED_ROW.fullmatch(row)))
        if is_row
    ]
    blocks = [block for block in blocks if "".join(block).strip()]
    if len(blocks) != 1 or len(blocks[0]) > 2 * LONGEST_SIDE:
        return None
    block = _without_stray_spaces(blocks[0])
    is_solid = len({len(row.strip()) for row in block.splitlines()}) == 1 and not re.search(
        r"\S +\S", block
    )
    # Spaces round a solid rectangle are more likely indentation than a rim of blanks.
    if is_solid and not framed:
        return None
    trimmed = "\n".join(row.rstrip() for row in block.split("\n"))
    return _filled(block) or _filled(trimmed) or _filled(dedent(trimmed))


def _without_stray_spaces(rows: list[str]) -> str:
    """Spaces at the edges are blanks only where they make an even rectangle."""
    widths = {len(row) for row in rows if row.strip()}
    if len(widths) > 1:
        return "\n".join(row.rstrip() for row in rows).strip("\n")
    return "\n".join(row if len(row) in widths else "" for row in rows).strip("\n")


def _filled(block: str) -> list[str] | None:
    """None if a space would be a blank beside a mine, for then it is no cell."""
    lines = block.split("\n")
    width = max(map(len, lines))
    if width > 2 * LONGEST_SIDE or not re.search("[*#?]", block):
        return None
    rows = [line.ljust(width).replace(" ", "0") for line in lines]
    for y, row in enumerate(rows):
        for mine in re.finditer("[*#?]", row):
            columns = slice(max(0, mine.start() - 1), mine.end() + 1)
            if any("0" in near[columns] for near in rows[max(0, y - 1) : y + 2]):
                return None
    return rows
