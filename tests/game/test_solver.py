import tracemalloc
from fractions import Fraction
from itertools import combinations
from random import Random

import ms_toollib
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.memory import scattered
from bot.cli.solving import check_text
from bot.game import (
    Analysis,
    Budget,
    Level,
    OutOfWork,
    Position,
    UserError,
    analyse,
    generate,
    shortest_proof,
)
from bot.game.dealing import Deduction
from tests import reference, sat


def stuck_position(board, hardest, *, flags=True):
    game = Deduction(board.grid, board.layout, board.opening, Budget())
    game.solve(hardest)
    return Position.seen(board.grid, board.layout, game.opened, game.flagged if flags else 0)


@given(st.randoms(use_true_random=False), st.integers(1, 5), st.integers(1, 8), st.booleans())
def test_chances_match_brute_force(rng, total, shown, misprint):
    cells = reference.all_cells(empty := Position(4, 4, {}))
    mines = set(rng.sample(cells, total))
    opened = rng.sample([cell for cell in cells if cell not in mines], shown)
    around = {cell: reference.neighbours(empty, cell) for cell in opened}
    numbers = {cell: len(around[cell] & mines) for cell in opened}
    numbers[opened[0]] += misprint
    hidden = [cell for cell in cells if cell not in numbers]
    layouts = [
        layout
        for layout in map(set, combinations(hidden, total))
        if all(len(around[cell] & layout) == number for cell, number in numbers.items())
    ]

    analysis = analyse(Position(4, 4, numbers), total)
    assert analysis.consistent == bool(layouts)
    if layouts:
        chances = {c: Fraction(sum(c in each for each in layouts), len(layouts)) for c in hidden}
        assert analysis.chances == chances
        assert analysis.safe == {cell for cell in hidden if chances[cell] == 0}
        assert analysis.mines == {cell for cell in hidden if chances[cell] == 1}


@pytest.mark.parametrize("seed", range(20))
def test_chances_match_ms_toollib_on_expert(seed):
    board = generate(30, 16, 99, logic="luck", rng=Random(seed))
    position = stuck_position(board, Level.EASY, flags=False)
    rows = [[position.numbers.get((x, y), 10) for x in range(30)] for y in range(16)]
    theirs, _ = ms_toollib.cal_probability_onboard(rows, 99)
    ours = analyse(position, 99).chances
    assert len(ours) == 480 - len(position.numbers)
    assert ours == pytest.approx({(x, y): theirs[y][x] for x, y in ours}, abs=1e-6)


@pytest.mark.parametrize("seed", range(10))
def test_provable_cells_match_sat(seed):
    board = generate(16, 16, 55, logic="luck", rng=Random(seed))
    position = stuck_position(board, Level.EASY, flags=False)
    analysis = analyse(position)
    ours = dict.fromkeys(analysis.safe, False) | dict.fromkeys(analysis.mines, True)
    assert ours == sat.provable(sat.constraints_of(board, position.numbers, set()))


@pytest.mark.parametrize(
    "numbers", [{(0, 0): 4}, {(0, 0): 0, (1, 0): 3}, {(1, 1): 9}, {(1, 1): -1}]
)
def test_numbers_that_no_layout_fits(numbers):
    assert analyse(Position(4, 4, numbers)).consistent is False


@pytest.mark.parametrize("of_safety", [False, True])
@pytest.mark.parametrize("seed", range(10))
def test_no_fewer_numbers_prove_a_step(seed, of_safety):
    board = generate(7, 7, 10, logic="hard", rng=Random(seed))
    position = stuck_position(board, Level.MEDIUM)
    proof = shortest_proof(position, of_safety=of_safety)
    assert proof.fewest
    assert len(proof.numbers) >= 3

    cited = sat.constraints_of(board, position.numbers, position.flags, proof.numbers)
    claim = dict.fromkeys(proof.safe, False) | dict.fromkeys(proof.mines, True)
    assert sat.provable(cited) == claim
    everything = sat.constraints_of(board, position.numbers, position.flags)
    for fewer in combinations(everything, len(proof.numbers) - 1):
        found = sat.provable(fewer)
        assert all(found.values()) if of_safety else not found


def test_a_coin_toss_has_no_proof():
    assert shortest_proof(Position(4, 4, {(0, 0): 1})) is None


def test_a_tangled_position_is_unknown_and_not_slow():
    lattice = Position(30, 30, {(x, y): 3 for x in range(1, 29, 2) for y in range(1, 29, 2)})
    assert analyse(lattice) == analyse(lattice, 300) == Analysis(consistent=None)
    with pytest.raises(OutOfWork):
        shortest_proof(lattice)


def test_a_position_must_be_on_its_board():
    with pytest.raises(UserError, match="off the board"):
        Position(4, 4, {(4, 0): 1})


def test_a_sweep_that_compresses_its_states_gives_the_same_chances(monkeypatch):
    board = generate(12, 12, 30, logic="luck", rng=Random(3))
    opened = board.safe & board.grid.layer((x, y) for x in range(0, 12, 2) for y in range(0, 12, 3))
    position = Position.seen(board.grid, board.layout, opened)
    plain = analyse(position, 30)
    monkeypatch.setattr("bot.game.solving.sweep._MOST_UNPACKED", 0)
    assert plain.consistent
    assert analyse(position, 30) == plain


def test_a_tangled_position_takes_little_memory():
    tracemalloc.start()
    try:
        assert check_text(scattered(22, 40, 5)).consistent is None
        assert tracemalloc.get_traced_memory()[1] < 10 * 2**20
    finally:
        tracemalloc.stop()
