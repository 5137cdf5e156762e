"""Next, a move at a time."""

from itertools import count, pairwise
from random import Random
from statistics import median

import pytest

from bot.game import analyse, generate
from bot.game.teaching import trail
from bot.game.teaching.hints import Basis
from bot.game.teaching.trail import step_from
from bot.game.teaching.walk import stop_beyond, walk_to


def steps(board, stop=0):
    for moves in count():
        made, step, *_ = step_from(board, walk_to(board, stop), moves)
        assert made == moves
        yield step
        if step.is_last:
            return


@pytest.mark.parametrize("logic", ["easy", "medium", "hard", "luck"])
@pytest.mark.parametrize("stop", [0, 1])
def test_each_move_follows_from_the_ones_before_and_they_clear_the_board(logic, stop):
    for seed in range(4):
        board = generate(10, 9, 17, logic=logic, rng=Random(seed))
        start = walk_to(board, stop).position
        known = {*start.numbers, *start.flags}
        for step in steps(board, stop):
            position, hint = step.position, step.hint
            assert {*position.numbers, *position.flags} == known
            assert {*hint.numbers} <= position.numbers.keys()
            if hint.basis is Basis.OPENING:
                assert {position.numbers[cell] for cell in hint.numbers} == {0}
                opening = board.grid.flood(board.grid.layer(hint.numbers), board.layout)
                assert {*hint.safe} == {*board.grid.cells(opening)} - known
            else:
                assert {*hint.safe} <= analyse(position, 17).safe
            assert hint.safe or (hint.guess and logic == "luck")
            known |= {*hint.safe, *hint.mines, *hint.guess}
        assert known >= {*board.grid.cells(board.safe)}


def test_it_stays_near_the_last_move():
    board = generate(30, 16, 99, rng=Random(1))
    distances = [
        min(max(abs(x - a), abs(y - b)) for x, y in first.hint.safe for a, b in second.hint.safe)
        for first, second in pairwise(steps(board))
    ]
    assert median(distances) == 1
    assert sum(distance > 4 for distance in distances) < len(distances) / 8


def test_a_press_works_out_one_hint_and_a_restart_gives_the_same(monkeypatch):
    board, asked, next_hint = generate(16, 16, 40, rng=Random(2)), [], trail._next_hint
    walked = [*steps(board)]
    monkeypatch.setattr(trail, "_next_hint", lambda *a: asked.append(a) or next_hint(*a))
    assert step_from(board, walk_to(board, 0), 30)[:2] == (30, walked[30])
    assert len(asked) == 1
    trail._trail.cache_clear()
    assert step_from(board, walk_to(board, 0), 10**9)[:2] == (len(walked) - 1, walked[-1])


def test_skipping_ahead_never_goes_back():
    board = generate(16, 16, 40, logic="easy", rng=Random(3))
    aheads = [stop_beyond(board, 0, board.grid.layer(s.position.numbers)) for s in steps(board)]
    assert aheads[0] == 1
    assert len({*aheads}) > 2
    assert stop_beyond(board, 0, board.safe) is None
