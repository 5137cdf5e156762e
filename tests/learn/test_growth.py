from random import Random
from statistics import fmean

import pytest

from benchmarks.hunches import HUNCHES, chance_of
from bot.advice.explain import explain
from bot.advice.lessons import COURSE
from bot.draw.groups import inks_for
from bot.game.puzzles.answers import explanation
from bot.game.puzzles.kinds import Kind, kind_of
from bot.game.puzzles.supply import STOCKED
from cogs.learn.growth import next_puzzle


def size(puzzle):
    """The numbers that its answer cites, and the lines that reason."""
    hint = explanation(puzzle)
    lines = explain(puzzle.position, hint, puzzle.total or 0).splitlines()
    return len(hint.numbers), sum(" at " in line for line in lines)


def is_in_one_piece(cells):
    piece = {cells[0]}
    for _ in cells:
        piece |= {c for c in cells for p in piece if abs(c[0] - p[0]) + abs(c[1] - p[1]) == 1}
    return piece == {*cells}


@pytest.mark.parametrize("kind", Kind)
def test_puzzles_begin_no_larger_than_the_example_and_grow_with_the_run(kind):
    first, last = ([next_puzzle(kind, run, Random(n)) for n in range(25)] for run in (0, 3))
    numbers, lines = size(COURSE[kind].example)
    for puzzle in first:
        assert size(puzzle)[0] <= numbers
        assert size(puzzle)[1] <= lines
        outlines = map(puzzle.position.grid.cells, inks_for(explanation(puzzle)))
        assert all(map(is_in_one_piece, outlines))
    assert {*map(kind_of, first + last)} == {kind}
    assert sum(sum(size(each)) for each in last) > sum(sum(size(each)) for each in first)


@pytest.mark.parametrize("kind", STOCKED)
def test_the_first_puzzles_still_defeat_hunches(kind):
    first = [next_puzzle(kind, 0, Random(seed)) for seed in range(60)]
    assert max(fmean(chance_of(each, p) for p in first) for each in HUNCHES.values()) <= 0.4
