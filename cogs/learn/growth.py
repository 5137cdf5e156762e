"""Chooses a lesson's next puzzle: no larger than its example at first, then larger with the run."""

from itertools import islice
from random import Random
from typing import NamedTuple

from bot.advice.lessons import COURSE, MIX
from bot.draw.groups import inks_for
from bot.game.grid import Grid, Layer
from bot.game.puzzles.answers import explanation
from bot.game.puzzles.kinds import Kind
from bot.game.puzzles.puzzle import Puzzle
from bot.game.puzzles.supply import puzzles_of

_RUN_FOR_SPLIT_OUTLINES = 2


class _Size(NamedTuple):
    """How large a puzzle is: first its answer, and then what else there is to look at."""

    numbers: int
    steps: int
    has_a_split_outline: bool
    numbers_in_view: int


def next_puzzle(lesson: int, run: int, rng: Random) -> Puzzle:
    if lesson == MIX:
        return next(puzzles_of(rng.choice([*Kind]), rng))
    example = _size_of(COURSE[Kind(lesson)].example)

    def fits(size: _Size) -> bool:
        return (
            size.numbers <= example.numbers + run
            and size.steps <= example.steps + 2 * run
            and (run >= _RUN_FOR_SPLIT_OUTLINES or not size.has_a_split_outline)
        )

    sized = ((_size_of(each), each) for each in puzzles_of(Kind(lesson), rng))
    # The first is the smaller of two, and each later one is the largest of one more.
    hand = islice((pair for pair in sized if fits(pair[0])), max(2, run + 1))
    return sorted(hand, key=lambda pair: pair[0])[run][1]


def _size_of(puzzle: Puzzle) -> _Size:
    hint, position = explanation(puzzle), puzzle.position
    outlines = inks_for(hint)
    return _Size(
        len(hint.numbers),
        len(hint.lesson.steps) if hint.lesson else len(outlines),
        any(_is_split(position.grid, cells) for cells in outlines),
        len(position.clues()),
    )


def _is_split(grid: Grid, cells: Layer) -> bool:
    """Whether some of the cells can't be reached from the first, side by side."""
    piece = cells & -cells
    for _ in range(cells.bit_count()):
        piece |= cells & (piece << 1 | piece >> 1 | piece << grid.stride | piece >> grid.stride)
    return piece != cells
