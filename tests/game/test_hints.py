import re
from fractions import Fraction
from itertools import count
from random import Random
from unittest.mock import Mock

import pytest

from bot.game import Position, cell_name, generate, hints
from bot.game.hints import Basis, hint_for, walk_to
from bot.render.explain import explain
from tests import reference, sat


def stops(board):
    for number in count():
        yield (stop := walk_to(board, number))
        if stop.is_last:
            return


@pytest.mark.parametrize("logic", ["easy", "medium", "hard", "luck"])
@pytest.mark.parametrize("seed", range(8))
def test_the_numbers_cited_prove_the_claim(logic, seed):
    board = generate(10, 9, 20, logic=logic, rng=Random(seed))
    for stop in stops(board):
        position, hint = stop.position, stop.hint
        assert position.flags <= board.mines
        if logic == "luck" and hint.basis is not Basis.NUMBERS:
            assert board.mines.isdisjoint(hint.safe)
            continue
        cited = sat.constraints_of(board, position.numbers, position.flags, hint.numbers)
        claim = dict.fromkeys(hint.safe, False) | dict.fromkeys(hint.mines, True)
        assert claim
        assert sat.provable(cited) == claim

        text = explain(position, hint, 20)
        assert text.count(".") <= 2
        if " more " not in text:
            assert set(re.findall(r" at (\w\d)", text)) == set(map(cell_name, hint.numbers))
            said_safe = re.findall(r"((?:[A-J]\d(?:, | and )?)+) (?:is|are) safe", text)
            assert set(re.findall(r"\w\d", str(said_safe))) == set(map(cell_name, hint.safe))


@pytest.mark.parametrize("seed", range(5))
def test_the_walk_starts_at_the_opening_and_stops_where_single_numbers_run_out(seed):
    board = generate(16, 16, 50, logic="medium", rng=Random(seed))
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
            "The 1 at A1 has its mine in A2 or B2. That also satisfies the 1 at B1, so C2 is safe.",
        ),
        (
            {(0, 0): 1},
            7,
            "No cell is provably safe here, so you have to guess. "
            "The safest is B1, with a risk of 33.3%.",
        ),
        (
            {(1, 1): 2},
            2,
            "The numbers alone don't settle this, but the mine total does. With 2 mines left to "
            "find, every arrangement that fits means D1, D2, D3, A4, B4, C4 and D4 are safe.",
        ),
        ({(0, 0): 0}, 2, "The blank at A1 touches no mine, so B1, A2 and B2 are safe."),
    ],
)
def test_wording(numbers, total, text):
    position = Position(4, 4, numbers)
    assert explain(position, hint_for(position, total, of_safety=True), total) == text


def test_the_safest_guess_may_be_far_from_any_number():
    hint = hint_for(Position(4, 4, {(0, 0): 2}), 3, of_safety=True)
    assert (hint.guess, hint.risk) == (((2, 0),), Fraction(1, 12))


def test_no_step_of_a_walk_is_worked_out_twice(monkeypatch):
    worked_out = Mock(wraps=hints.hint_for)
    monkeypatch.setattr(hints, "hint_for", worked_out)
    board = generate(30, 30, 300, rng=Random(41))
    walked = list(stops(board))
    assert [walk_to(board, number) for number in range(len(walked))] == walked
    assert worked_out.call_count == len(walked) > 20
