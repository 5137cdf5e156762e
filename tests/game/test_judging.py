"""The one chooser of guesses, and the judge that uses it."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest

from benchmarks.guesses import errors, stuck_games
from bot.advice.explain import why_that_guess
from bot.advice.hindsight import hindsight, verdict
from bot.game import Position, analyse
from bot.game.teaching.adviser import advise
from bot.game.teaching.claims import chance_at, next_move
from bot.game.teaching.guesses import Guesses
from bot.game.teaching.judging import Fault, judge
from bot.game.view import SIDES, View
from bot.reading.text.choice import read_text
from tests.game.test_guess import stuck, wins_by_first_move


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
        view = replace(View.of(position, mines if is_counted else None), cut=cut)
        cell = next_move(view)[0].cell
        assert cell not in position.numbers
        assert 0 <= chance_at(view, cell) < 1
        is_proved = is_counted and not cut and bool(analyse(position, mines).safe)
        assert (chance_at(view, cell) == 0) == is_proved


def test_a_toss_up_is_taken_and_both_its_cells_are_named():
    guess = Guesses(view_of("01? 01?")).best()
    assert (guess.toss_up, guess.risk) == (((2, 0), (2, 1)), Fraction(1, 2))


def test_a_box_of_four_is_one_toss_up():
    said = why_that_guess(Guesses(view_of("??10 ??21 12F1 0111", total=3)).best())
    assert "A1, B1, A2 and B2 are a true toss-up: 2 are mines" in said


def test_the_moves_that_follow_reach_every_safe_cell_once():
    view, opened = view_of("?????? ?????? 11211? 00001? 00001?"), []
    while view.proven.safe - view.opened:
        opened += (cells := next_move(view)[0].hint.safe)
        view = view.after_opening(cells)
    assert sorted(opened) == sorted(view.proven.safe)
    assert len(opened) > 3


def test_the_guess_of_a_hint_or_of_solve_is_never_faulted_and_nor_is_its_twin():
    twins = 0
    for size in (9, 9, 16), (16, 16, 50):
        for _, position in stuck(size, 3, 40):
            view = View.of(replace(position, flags=frozenset()), size[2])
            guess = advise(replace(view, flags=position.flags)).choice
            assert next_move(view)[0].cell == guess.cell
            twins += bool(guess.toss_up)
            for cell in guess.cell, *guess.toss_up:
                gamble = judge(view, cell)
                assert (gamble.fault, "forced guess" in verdict(gamble)) == (Fault.BEST, True)
    assert twins > 3


def test_in_an_endgame_a_guess_is_judged_by_its_chance_to_win():
    faults, reasons = set(), []
    for board, position in stuck((5, 5, 6), 1, 900):
        if position.hidden.bit_count() <= 9:
            wins, view = wins_by_first_move(board, position), View.of(position, 6)
            best = Guesses(view).best()
            layouts = max(wins.values()) / best.wins
            reasons.append(why_that_guess(best))
            for cell in wins.keys() - view.proven.mines:
                gamble, cost = judge(view, cell), (max(wins.values()) - wins[cell]) / layouts
                assert gamble.guess.wins == wins[cell] / layouts
                assert (gamble.fault is Fault.RISKY) == (cost >= Fraction(1, 20))
                assert (gamble.fault is Fault.RISKY) == ("its chance to win" in verdict(gamble))
                faults.add(gamble.fault)
    assert faults == {Fault.BEST, Fault.RISKY}
    assert all("chance to win" in each or "toss-up" in each for each in reasons)


def test_a_riskier_guess_is_justified_by_both_chances_to_win():
    guesses = (Guesses(View.of(position, 9)).best() for _, position in stuck((6, 6, 9), 1, 300))
    guess = next(each for each in guesses if each.safer and each.wins and not each.toss_up)
    assert guess.safer.wins < guess.wins
    assert re.fullmatch(
        r"It has the best chance to win: .*%\. "
        r"\w+ has a risk of only .*%, but its chance to win is .*%\.",
        why_that_guess(guess),
    )


def test_earlier_in_a_game_a_guess_is_judged_by_its_risk():
    view = View.of(Position(16, 16, {(7, 7): 3}), 40)
    assert judge(view, (3, 3)).fault is Fault.BEST
    assert "its risk was 15%, and that of G7 was 37.5%" in verdict(judge(view, (6, 6)))


def test_a_wrong_flag_beside_the_mine_is_named_as_the_likely_cause():
    view = view_of("??F? 11??", total=3)
    said = hindsight(judge(view, (1, 0)), view).text
    assert "The flag on C1 is wrong: that cell is provably safe. That may have misled you." in said
