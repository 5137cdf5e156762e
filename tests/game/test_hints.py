from fractions import Fraction
from random import Random
from unittest.mock import Mock

import pytest

from bot.advice.explain import explain
from bot.game import Position, analyse, best_guess, generate
from bot.game.areas import areas_of
from bot.game.codes import read_code
from bot.game.teaching import walk
from bot.game.teaching.adviser import advise
from bot.game.teaching.walk import walk_into, walk_to
from bot.game.teaching.walk import whole_walk as stops
from bot.game.view import View
from tests import reference, sat


@pytest.mark.parametrize("seed", range(5))
def test_the_walk_starts_at_the_opening_and_stops_where_single_numbers_run_out(seed):
    board = generate(16, 16, 60, logic="medium", rng=Random(seed))
    first, *later = stops(board)
    assert (set(first.position.numbers), first.position.flags) == (reference.opening(board), set())
    assert first.hint.safe
    assert later
    for stop in later:
        seen = sat.constraints_of(board, stop.position.numbers, stop.position.flags)
        assert all(0 < need < len(cells) for cells, need in seen)


def test_an_easy_board_has_stages():
    board = generate(16, 16, 40, logic="easy", rng=Random(1))
    opened = [len(stop.position.numbers) for stop in stops(board)]
    assert 3 <= len(opened) <= 7
    assert opened == sorted(set(opened))


@pytest.mark.parametrize(
    ("numbers", "total", "text"),
    [
        (
            {(0, 0): 1, (1, 0): 1, (2, 0): 1, (3, 0): 1},
            3,
            "This is the **1-1 pattern**.\n"
            "When two numbers share all their mines, their other cells are safe.\n"
            "🟦 The 1 at A1 has its mine in A2 or B2.\n"
            "With that, the 1 at B1 has all its mines, so C2 is safe.",
        ),
        (
            {(1, 1): 2},
            2,
            "Count the mines: there are 2 in all.\n"
            "🟦 The 2 at B2 has its 2 mines among A1, B1, C1, A2, C2, A3, B3 and C3.\n"
            "That is every mine that is left.\n"
            "So D1, D2, D3, A4, B4, C4 and D4 are safe.",
        ),
        (
            {(0, 0): 1, (3, 3): 2},
            3,
            "Count the mines: there are 3 in all.\n"
            "🟦 The 1 at A1 has its mine in B1, A2 or B2.\n"
            "🟪 The 2 at D4 has its 2 mines among C3, D3 and C4.\n"
            "That is every mine that is left: 1 + 2 = 3.\n"
            "So C1, D1, C2, D2, A3, B3, A4 and B4 are safe.",
        ),
        ({(0, 0): 0}, 2, "The blank at A1 touches no mine. So B1, A2 and B2 are safe."),
    ],
)
def test_wording(numbers, total, text):
    position = Position(4, 4, numbers)
    assert explain(position, advise(View.of(position, total)), total) == text


@pytest.mark.parametrize(
    ("code", "number", "text"),
    [
        (
            "1990000820K0G5J000000GEMT6WX",
            0,
            "The 1 at G2 touches only one hidden cell, so H3 is a mine.\n"
            "The 1 at H2 already has its mine, at H3. So I3 is safe.",
        ),
        (
            "19901C0000G08004HGG0028D5REM",
            2,
            "🟦 The 1 at D1 has its mine in E1 or E2.\n"
            "🟪 So the 2 at D2 has its last mine in D3 or E3.\n"
            "With that, the 1 at D4 has all its mines, so E4, C5, D5 and E5 are safe.",
        ),
        (
            "188208058GD091JM3FJV8FCP",
            2,
            "Count the mines: 16 in all − 16 found = 0 left.\nSo A1 is safe.",
        ),
    ],
)
def test_hints_on_real_boards(code, number, text):
    board = read_code(code)
    stop = walk_to(board, number)
    assert explain(stop.position, stop.hint, board.mine_count) == text


def test_a_guess_may_be_far_from_any_number():
    hint = advise(View.of(Position(4, 4, {(0, 0): 2}), 3))
    assert (max(hint.guess[0]) > 1, hint.choice.risk) == (True, Fraction(1, 12))


def test_a_guess_says_when_it_is_not_the_safest():
    rng, kinds = Random(1), set()
    for board in (generate(8, 8, 14, logic="luck", rng=rng) for _ in range(25)):
        for stop in (stop for stop in stops(board) if stop.hint.guess):
            chances = analyse(stop.position, 14).chances
            is_safest = chances[stop.hint.guess[0]] <= min(chances.values()) + 0.01
            assert stop.hint.guess == (best_guess(stop.position, 14),)
            said = explain(stop.position, stop.hint, 14)
            assert "toss-up" in said or ("has a risk of only" in said) != is_safest
            kinds.add(is_safest)
    assert kinds == {True, False}


@pytest.mark.parametrize("logic", ["easy", "medium", "hard"])
def test_every_part_of_a_large_board_has_a_hint(logic):
    board = generate(30, 16, 99, logic=logic, rng=Random(1))
    for area in areas_of(board.grid):
        number, extra = walk_into(board, area.layer(board.grid))
        stop = extra or walk_to(board, number)
        assert any(map(area.holds, stop.hint.safe))
        assert board.mines.isdisjoint([*stop.hint.safe, *stop.position.numbers])


def test_no_step_of_a_walk_is_worked_out_twice(monkeypatch):
    worked_out = Mock(wraps=walk.advise)
    monkeypatch.setattr(walk, "advise", worked_out)
    board = generate(30, 30, 300, logic="medium", rng=Random(41))
    walked = list(stops(board))
    assert [walk_to(board, number) for number in range(len(walked))] == walked
    assert worked_out.call_count == len(walked) > 20
