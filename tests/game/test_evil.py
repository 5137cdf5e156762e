from datetime import date, timedelta
from random import Random

import ms_toollib
import pytest

from bot.game import NoSuchBoard, generate, hard_steps, three_bv
from bot.game.codes import write_code
from bot.game.daily import daily_board
from bot.inputs.options import BoardOptions
from bot.posts import board_post, daily_post
from bot.text import ENGLISH
from tests import reference, sat


@pytest.mark.parametrize("size", [(8, 8, 13), (9, 9, 10), (16, 16, 40), (30, 16, 99)], ids=str)
def test_evil_has_three_hard_steps_and_needs_no_guess(size):
    rng = Random(1)
    for _ in range(3):
        board = generate(*size, logic="evil", rng=rng)
        assert (len(board.mines), board.logic, sat.level(board)) == (size[2], "hard", "hard")
        assert hard_steps(board) == sat.hard_steps(board) >= 3
        assert reference.numbers(board)[board.start] == 0
        assert len(reference.opening(board)) <= 0.4 * (size[0] * size[1] - size[2])


def test_the_header_says_evil_from_a_code_too():
    dealt = board_post(BoardOptions.parse({"logic": "EVIL"}), 10, ENGLISH, Random(2))
    opened = board_post(BoardOptions(code=write_code(dealt.board)), 10, ENGLISH)
    assert "13 mines · evil, no guessing" in dealt.messages[0]
    assert (opened.messages, opened.logic) == (dealt.messages, "evil")


def test_hard_is_never_evil(monkeypatch):
    monkeypatch.setattr("bot.game.dealing.evil.EVIL_STEPS", 2)  # three come too seldom to test
    rng = Random(3)
    assert {hard_steps(generate(9, 9, 24, logic="hard", rng=rng)) for _ in range(60)} == {1}


def test_a_daily_puzzle_keeps_its_weekdays_level(monkeypatch):
    monkeypatch.setattr("bot.game.dealing.evil.EVIL_STEPS", 1)
    saturday = date(2026, 12, 26)
    assert "hard, no guessing" in daily_post(saturday, ENGLISH).messages[0]
    assert hard_steps(daily_board(saturday - timedelta(days=1))) == 0


def test_evil_gives_up_with_advice():
    with pytest.raises(NoSuchBoard, match=r"any evil 4×4 board with 2 mines\. Try `width: 8"):
        generate(4, 4, 2, logic="evil", rng=Random(4))


def test_hard_steps_and_3bv_agree_with_other_judges():
    rng = Random(5)
    for _ in range(150):
        board = generate(8, 7, 11, logic="luck", rng=rng)
        numbers = reference.numbers(board)
        rows = [[numbers.get((x, y), -1) for x in range(8)] for y in range(7)]
        assert three_bv(board) == ms_toollib.cal_bbbv(rows)
        assert hard_steps(board) == sat.hard_steps(board)
