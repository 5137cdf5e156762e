"""The shapes that players know by name. A number counts for what it needs after the flags."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.game.grid import Grid
from bot.game.solving import Clue, reach
from bot.game.teaching.steps import Argument, by_one_number, by_pair, settled_by

WALLS = {"1-2-1": (1, 2, 1), "1-2-2-1": (1, 2, 2, 1)}


class Pattern(NamedTuple):
    name: str
    clues: tuple[Clue, ...]  # in the order of the name


def pair_pattern(rich: Clue, poor: Clue) -> Pattern:
    return Pattern("1-1" if rich.need == poor.need else "1-2", (poor, rich))


def walls(grid: Grid, clues: Sequence[Clue]) -> Iterator[Pattern]:
    """Find the walls: numbers in a line, whose hidden cells all lie along one side of it."""
    by_place = {clue.at: clue for clue in clues}
    directions = (1, grid.stride), (grid.stride, 1)
    for first in clues:
        for along, across in directions if first.need == 1 else ():
            for name, needs in WALLS.items():
                places = range(first.at, first.at + along * len(needs), along)
                row = tuple(by_place[at] for at in places if at in by_place)
                if tuple(clue.need for clue in row) == needs and _is_flat(row, along, across):
                    yield Pattern(name, row)


def _is_flat(row: Sequence[Clue], along: int, across: int) -> bool:
    line = sum(1 << clue.at for clue in row)
    line |= line << along | line >> along
    is_whole = all(clue.cells.bit_count() == 3 for clue in row[1:-1])
    return is_whole and any(not reach(row) & ~side for side in (line << across, line >> across))


def by_wall(wall: Pattern) -> list[Argument]:
    """Explain a wall: each of its ends proves a mine, and those two mines satisfy the ends."""
    first, second, *_ = wall.clues
    *_, last_but_one, last = wall.clues
    ends = [by_pair(second, first)[:2], by_pair(last_but_one, last)[:2]]
    mines = settled_by(ends[0] + ends[1]).mines
    return [*ends, *by_one_number([first.given(0, mines), last.given(0, mines)])]
