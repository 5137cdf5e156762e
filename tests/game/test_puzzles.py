"""The lessons' puzzles, as `puzzle --json` gives them, judged by SAT."""

from functools import cache
from itertools import combinations, islice, permutations
from random import Random
from types import SimpleNamespace

import pytest

from benchmarks.lessons import solved_by_hunches
from bot.advice.lessons import COURSE
from bot.cli.records import puzzle_record
from bot.game.puzzles.answers import explanation, layout_with_a_mine_at
from bot.game.puzzles.kinds import Kind, kind_of
from bot.game.puzzles.puzzle import Puzzle
from bot.game.puzzles.search import teaches
from bot.game.puzzles.supply import STOCKED, puzzles_of
from tests import reference, sat

provable = cache(sat.provable)


@cache
def some(kind, count=40):
    return [*islice(puzzles_of(kind, Random(1)), count)]


def read(puzzle):
    record = SimpleNamespace(**puzzle_record(puzzle))
    record.shown, flags = {(x, y): n for x, y, n in record.numbers}, set(record.flags)
    record.hidden = frozenset(reference.all_cells(record)) - record.shown.keys() - flags
    record.says = {
        n: c for n in record.shown for c in sat.constraints_of(record, record.shown, flags, [n])
    }
    return record


def safe_in(found):
    return {cell for cell, is_mine in found.items() if not is_mine}


def closure(constraints, *sizes):
    """Takes so many numbers at a time for each round, with single numbers free in between."""
    known = {}

    def learn(size):
        left = [
            (cells - known.keys(), need - sum(known.get(c, 0) for c in cells))
            for cells, need in constraints
        ]
        groups = combinations([(frozenset(cells), need) for cells, need in left if cells], size)
        found = {cell: mine for group in groups for cell, mine in provable(group).items()}
        known.update(found)
        return found

    for size in (1, *sizes):
        learn(size)
        while learn(1):
            pass
    return safe_in(known)


def by_pattern(record, needs, *, as_shown):
    """What numbers that need just `needs` prove: a pair that overlaps, or a straight line."""
    fitting = {n: c for n, c in record.says.items() if not as_shown or record.shown[n] == c[1]}
    if len(needs) == 2:
        groups = permutations(fitting, 2)
    else:
        steps = range(len(needs))
        groups = [
            [(x + k * dx, y + k * (1 - dx)) for k in steps] for x, y in fitting for dx in (0, 1)
        ]
    chosen = (tuple(fitting.get(n, (None, None)) for n in group) for group in groups)
    return {
        c
        for group in chosen
        if tuple(need for _, need in group) == needs
        for c in safe_in(provable(group))
    }


PATTERNS = {2: [(1, 1)], 3: [(1, 2)], 4: [(1, 2, 1), (1, 2, 2, 1)]}
PATTERNS[5] = [needs for each in PATTERNS.values() for needs in each]


@pytest.mark.parametrize("kind", Kind)
def test_the_answer_is_right_and_needs_just_its_lessons_reasoning(kind):
    for record in map(read, [COURSE[kind].example, *some(kind)]):
        answer, numbers = set(record.safe), [*record.says.values()]
        total = [] if record.mines_left is None else [(record.hidden, record.mines_left)]
        assert max(record.width, record.height) <= 5
        assert answer == safe_in(sat.provable([*numbers, *total])) != set()
        assert bool(total) == (kind == 8)
        assert closure(numbers) == (answer if kind == 1 else set())
        by_pairs = closure(numbers, 2, 2, 2, 2)
        assert by_pairs == (answer if kind <= 6 else set())
        assert kind != 8 or not safe_in(sat.provable(numbers))
        assert kind != 6 or closure(numbers, 2) != answer
        if kind in PATTERNS:
            found = (by_pattern(record, needs, as_shown=kind != 5) for needs in PATTERNS[kind])
            assert set().union(*found) == answer
            assert bool(record.flags) == (kind == 5)


@pytest.mark.parametrize("kind", Kind)
def test_puzzles_differ_even_when_dealt_one_at_a_time(kind):
    dealt = [next(puzzles_of(kind, Random(seed))) for seed in range(40)]
    assert len({min(each.turned(way).written for way in range(8)) for each in dealt}) >= 34


@pytest.mark.parametrize("kind", STOCKED)
def test_the_whole_stock_is_of_its_kind_and_explained_whichever_way_round(kind):
    assert len({each.written for each in some(kind, 400)}) == 400
    for puzzle in some(kind, 400):
        assert kind_of(puzzle) is kind
        assert set(explanation(puzzle).safe) == puzzle.analysis.safe
    assert not teaches(COURSE[Kind.COUNTING].example, kind)


def test_no_hunch_solves_over_two_fifths():
    assert max(map(max, solved_by_hunches().values())) <= 0.4


@pytest.mark.parametrize("kind", Kind)
def test_a_cell_that_is_not_provably_safe_has_a_layout_that_fits(kind):
    for puzzle in some(kind)[:8]:
        record = read(puzzle)
        for cell in record.hidden - set(record.safe):
            mines = set(puzzle.position.grid.cells(layout_with_a_mine_at(puzzle, cell)))
            assert cell in mines <= record.hidden
            assert all(len(mines & cells) == need for cells, need in record.says.values())
            assert record.mines_left in (None, len(mines))


@pytest.mark.parametrize(
    "written", ["", "11/1", "....../11....", "9./..", "../..", "3./11", "1./..=x"]
)
def test_what_is_no_puzzle_is_refused(written):
    with pytest.raises(ValueError, match="not a puzzle"):
        Puzzle.read(written)
