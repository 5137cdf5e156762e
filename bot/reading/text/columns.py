"""Cuts the rows of a board into cells. A space may part two cells, or may itself be one."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import gcd
from operator import ne
from typing import NamedTuple

from bot.reading.text.margins import label_series

PUNCTUATION = " \t,;|'\"[](){}"
_FRAMED = re.compile(r"""\s*[|\[({'"](.*)[|\])}'"][,;]?\s*""")
# A shorter row or column may count up by chance.
SURELY_LABELS = 5


class Cells(NamedTuple):
    rows: tuple[str, ...]  # a character a cell
    doubt: int = 0  # how unusual this way of cutting is
    is_framed: bool = False  # it shows where it ends, even if its outer cells are spaces


def ways_to_cut(lines: Sequence[str]) -> Iterator[Cells]:
    """Yield each way to cut the lines into cells.

    Each keeps every sign, except row labels, a frame and what stands between cells.
    """
    for rows, doubt in _with_and_without_labels(lines):
        framed = [found[1] for row in rows if (found := _FRAMED.fullmatch(row))]
        if len(framed) == len(rows):
            ways = _at_separators(framed) or _at_spaces(framed, is_framed=True)
        else:
            if all(row.lstrip().startswith("|") for row in rows):
                rows = [row.partition("|")[2].removeprefix(" ") for row in rows]
            ways = _at_separators([r.strip(" ") for r in rows]) or _at_spaces(rows, is_framed=False)
        for cells in ways:
            if len({*map(len, cells.rows)}) == 1 and min(len(cells.rows), len(cells.rows[0])) > 1:
                yield cells._replace(doubt=cells.doubt + doubt)


def _with_and_without_labels(lines: Sequence[str]) -> Iterator[tuple[Sequence[str], int]]:
    for series in label_series(len(lines)):
        left = _without_labels(lines, series)
        right = [
            re.sub(rf"{label}[ ◄]*$", "", row)
            for row, label in zip(left or lines, series, strict=True)
        ]
        if bare := right if all(map(ne, right, left or lines)) else left:
            is_sure = len(lines) >= SURELY_LABELS or all("|" in line for line in lines)
            yield bare, 0 if is_sure else 2
            yield lines, 6 if is_sure else 0
            return
    yield lines, 0


def _without_labels(lines: Sequence[str], labels: Sequence[str]) -> list[str] | None:
    """What follows the label of each line, still in columns. None if a line has no label."""
    ends = []
    for line, label in zip(lines, labels, strict=True):
        if not (found := re.match(rf"(?i)\s*{label}(?:[:.)](?= ))? ?", line)):
            return None
        ends.append(found.end())
    is_aligned = not any(
        line[end : max(ends)].strip() for line, end in zip(lines, ends, strict=True)
    )
    return [line[max(ends) if is_aligned else end :] for line, end in zip(lines, ends, strict=True)]


def _at_separators(rows: Sequence[str]) -> list[Cells]:
    for separator in ",;|\t":
        fields = [row.split(separator) for row in rows]
        # Every row may begin or end with the separator.
        first, last = (int(not any(row[end] for row in fields)) for end in (0, -1))
        cells = [
            [each.strip(PUNCTUATION) or " " for each in row[first : len(row) - last]]
            for row in fields
        ]
        if all(len(row) > 1 and {*map(len, row)} == {1} for row in cells):
            return [Cells(tuple(map("".join, cells)), is_framed=True)]
    return []


def _at_spaces(lines: Sequence[str], *, is_framed: bool) -> Iterator[Cells]:
    rows = [re.sub(f"[{re.escape(PUNCTUATION)}]", " ", line) for line in lines]
    places = [[at for at, sign in enumerate(row) if sign != " "] for row in rows]
    used = sorted({at for row in places for at in row})
    if not used:
        return
    pitch, is_even = gcd(*(at - used[0] for at in used)) or 1, len({*map(len, rows)}) == 1

    def columns(first: int, end: int) -> tuple[str, ...]:
        return tuple(row.ljust(end)[first:end:pitch] for row in rows)

    tight = columns(used[0], used[-1] + 1)
    is_solid = " " not in "".join(tight)
    # Spaces round a solid rectangle are more likely indentation than cells.
    if is_framed or not is_solid:
        yield Cells(
            columns(used[0] % pitch, len(rows[0]) if is_even else used[-1] + 1),
            0,
            is_framed and is_even,
        )
    yield Cells(tight, 2 * (is_framed or not is_solid))

    words = [row.split() for row in rows]
    gaps = {b - a for row in places for a, b in pairwise(row)}
    is_sloppy = not "".join(rows).isascii() or all(len(w) == 1 for row in words for w in row)
    if len(gaps) == 1 or places[:-1] == places[1:] or (is_sloppy and not is_even):
        yield Cells(tuple(map("".join, words)), 2 if len(gaps) == 1 else 4)
