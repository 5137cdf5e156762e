"""What an answer says that it doesn't know."""

from dataclasses import replace

import pytest

from bot.cli.solving import Stated, check_picture
from bot.reading.pictures.sighting import Tally
from tests.screenshots.test_advice import sighted

AN_UNCLEAR_MINE = "1?2#### 112####"


@pytest.mark.parametrize(
    ("stated", "sides", "asks"),
    [
        (Stated(None, 3), [], True),
        (Stated(3), [], False),
        (Stated(), [], False),
        (Stated(None, 3), ["right"], False),
    ],
)
def test_an_unclear_mine_is_asked_about_only_if_a_flag_on_it_would_count(stated, sides, asks):
    found = check_picture(sighted(AN_UNCLEAR_MINE, cut=sides, goes_on=sides), stated)
    assert ("What is on B1?" in found.finding) == asks


@pytest.mark.parametrize(
    ("stated", "sides", "reason"),
    [
        (Stated(), [], "as I don't know how many mines are left."),
        (Stated(), ["right"], "as I may not see every cell of the board."),
        (Stated(40), ["right"], "as I may not see every cell of the board."),
    ],
)
def test_an_estimate_gives_its_true_reason(stated, sides, reason):
    assert (
        reason in check_picture(sighted("1### #### ####", cut=sides, goes_on=sides), stated).finding
    )


@pytest.mark.parametrize(("total", "is_used"), [(2, False), (3, True)])
def test_a_count_below_the_mines_that_a_lost_game_shows_is_left_out(total, is_used):
    found = check_picture(sighted("1X### ##### ##*#*"), Stated(total))
    assert ("doesn't fit" not in found.finding) == is_used


def test_a_forced_guess_names_the_count_that_it_rests_on():
    found = check_picture(sighted("1X### ##### ##*#*"), Stated(3))
    assert "given 3 mines in all." in found.finding


def test_a_counter_is_given_with_the_flags_that_it_leaves_out():
    seen = replace(sighted("1F### ####1"), tally=Tally(1))
    assert "Your counter shows 1, and I see 1 flag." in check_picture(seen).finding
