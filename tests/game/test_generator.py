from itertools import product
from random import Random
from statistics import mean

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from bot.game import Budget, NoSuchBoard, generate, grade
from bot.game.dealing import generator as generator
from tests import reference, sat

USUAL = [(8, 8, 13), (9, 9, 10), (16, 16, 40), (30, 16, 99)]


@pytest.mark.parametrize("size", [*USUAL, (5, 5, 5), (12, 12, 50)], ids=str)
@pytest.mark.parametrize("logic", ["easy", "medium", "hard"])
def test_each_level_is_exactly_that_level(size, logic):
    rng = Random(1)
    for _ in range(3 if size[2] > 30 else 12):
        board = generate(*size, logic=logic, rng=rng)
        assert (len(board.mines), board.logic, sat.level(board)) == (size[2], logic, logic)


@given(st.integers(4, 18), st.integers(4, 18), st.integers(1, 40), st.integers())
@example(30, 30, 40, 0)
@example(4, 30, 40, 0)
@example(30, 4, 40, 0)
def test_fair_boards_need_no_guess_and_name_their_true_level(width, height, density, seed):
    mines = -(-width * height * density // 100)
    board = generate(width, height, mines, rng=Random(seed))
    assert len(board.mines) == mines
    assert reference.numbers(board)[board.start] == 0
    assert sat.level(board) == board.logic in ("easy", "medium")


def test_fair_succeeds_at_every_size_at_the_highest_density():
    rng = Random(2)
    for width in range(4, 31):
        for height in range(4, 31):
            mines = -(-width * height * 2 // 5)
            board = generate(width, height, mines, rng=rng)
            assert (board.mine_count, grade(board)) == (mines, board.logic)


@pytest.mark.parametrize("size", USUAL, ids=str)
@pytest.mark.parametrize("logic", ["fair", "hard", "luck"])
def test_the_opening_leaves_a_puzzle(size, logic):
    rng = Random(3)
    for _ in range(10 if logic == "hard" else 60):
        board = generate(*size, logic=logic, rng=rng)
        assert len(reference.opening(board)) <= 0.4 * (size[0] * size[1] - size[2])


@pytest.mark.parametrize("size", [(16, 16, 40), (30, 16, 99), (30, 16, 170)], ids=str)
def test_mines_do_not_drift_and_the_start_varies(size):
    rng = Random(4)
    boards = [generate(*size, rng=rng) for _ in range(150)]
    gaps = []
    for board in boards:
        (x, y), placed = board.start, board.mines
        cells = set(reference.all_cells(board)) - reference.neighbours(board, (x, y)) - {(x, y)}
        ranked = sorted(cells, key=lambda cell: ((cell[0] - x) ** 2 + (cell[1] - y) ** 2, cell))
        quarter = len(ranked) // 4
        near, far = (len(placed & set(part)) for part in (ranked[:quarter], ranked[-quarter:]))
        gaps.append((far - near) / quarter)
    assert abs(mean(gaps)) < 0.03
    assert len({board.start for board in boards}) > 90


@pytest.mark.parametrize("size", [(4, 4, 1), (30, 30, 1)], ids=str)
def test_an_impossible_request_says_what_to_change(size):
    with pytest.raises(NoSuchBoard, match=r"with 1 mine\. Try `width"):
        generate(*size, logic="hard", rng=Random(5))


def test_a_seed_repeats():
    first, again = (generate(16, 16, 40, logic="hard", rng=Random(6)) for _ in range(2))
    assert first == again


def test_grades_agree_with_the_sat_judge():
    rng = Random(7)
    boards = [generate(6, 6, 7, logic="luck", rng=rng) for _ in range(400)]
    grades = [grade(board) for board in boards]
    assert grades == [sat.level(board) for board in boards]
    assert set(grades) == {"easy", "medium", "hard", "count", "luck"}


def test_a_grade_past_the_bound_is_unknown():
    assert grade(generate(16, 16, 40, rng=Random(8)), Budget(1)) is None


@pytest.mark.parametrize("logic", ["fair", "easy"])
def test_tiny_sparse_boards_are_dealt_though_their_small_openings_lead_nowhere(logic):
    for width, height, mines in product([4, 5], [4, 5, 6], [1, 2, 3]):
        board = generate(width, height, mines, logic=logic, rng=Random(0))
        assert sat.level(board) == board.logic


@pytest.mark.parametrize("size", [*USUAL, (4, 4, 4), (5, 5, 5), (8, 8, 26), (4, 20, 24)], ids=str)
def test_one_number_at_a_time_opens_a_third_of_a_fair_board(size):
    rng = Random(9)
    boards = [generate(*size, rng=rng) for _ in range(20 if size[2] > 30 else 300)]
    assert min(map(reference.easy_share, boards)) >= 1 / 3


def test_a_fifth_of_default_boards_are_still_medium():
    rng = Random(10)
    assert sum(generate(8, 8, 13, rng=rng).logic == "medium" for _ in range(1000)) >= 250


def test_where_no_gentle_board_is_found_a_plain_one_is_dealt(monkeypatch):
    monkeypatch.setattr(generator, "_left_after_a_gentle_start", lambda game: 0)
    monkeypatch.setattr(generator, "_WORK", 20_000)
    assert generate(8, 8, 13, logic="medium", rng=Random(1), gentle=True).logic == "medium"


def test_a_sparse_board_starts_as_often_in_one_half_as_in_the_other():
    rng = Random(11)
    starts = [generate(9, 9, 10, rng=rng).start for _ in range(1000)]
    assert all(3.6 < mean(axis) < 4.4 for axis in zip(*starts, strict=True))
