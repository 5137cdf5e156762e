from dataclasses import replace
from fractions import Fraction

import pytest

from benchmarks.guesses import errors, stuck_games
from bot.game import analyse
from bot.game.teaching.suggestions import count_may_prove, suggest
from bot.game.view import SIDES, View
from bot.reading.text.choice import read_text


def view_of(rows, **known):
    return replace(read_text(rows.replace(" ", "\n")).view, **known)


def test_guesses_with_no_count_are_near_the_truth():
    misstated, needless = errors(90)
    assert misstated < 0.09
    assert needless < 0.06


@pytest.mark.parametrize("cut", [(), ("left",), SIDES])
@pytest.mark.parametrize("is_counted", [False, True])
def test_a_stuck_game_gets_a_hidden_cell_that_is_called_safe_only_if_proved(cut, is_counted):
    for position, mines in stuck_games(12):
        move = suggest(replace(View.of(position, mines if is_counted else None), cut=cut))
        assert move.cell in position.grid
        assert move.cell not in position.numbers
        assert 0 <= move.chance < 1
        is_proved = is_counted and not cut and bool(analyse(position, mines).safe)
        assert (move.chance == 0) == is_proved


def test_a_toss_up_is_taken_and_both_its_cells_are_named():
    move = suggest(view_of("01? 01?"))
    assert (move.toss_up, move.chance) == (((2, 0), (2, 1)), Fraction(1, 2))


def test_the_moves_that_follow_reach_every_safe_cell_once():
    view, opened = view_of("?????? ?????? 11211? 00001? 00001?"), []
    while view.proven.safe - view.opened:
        opened += (cells := suggest(view).advice.hint.safe)
        view = view.after_opening(cells)
    assert sorted(opened) == sorted(view.proven.safe)
    assert len(opened) > 3


def test_counting_is_worth_asking_for_only_near_the_end():
    assert count_may_prove(view_of("01?? 01??"))
    assert not count_may_prove(view_of("01? 01?"))
