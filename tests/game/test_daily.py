from datetime import date, timedelta

import pytest

from bot.game.codes import write_code
from bot.game.daily import daily_board
from bot.posts import daily_post
from bot.text import ENGLISH
from tests import reference, sat

# Released boards. Never change these.
WEEK = {
    "2026-12-21": ("easy", "1880G000582840GR2WYVBB14"),
    "2026-12-22": ("easy", "1991G400PG08800406GG0AF3H7SJ"),
    "2026-12-23": ("medium", "19901R4008M3804A30004YJJPXST"),
    "2026-12-24": ("medium", "1A90H0S4410G0G24409G0G2E3DXHZG"),
    "2026-12-25": ("medium", "1A9010500CG384A003431G4YXCSYMA"),
    "2026-12-26": ("hard", "1992G8C180000EAG510038V3A2WH"),
    "2026-12-27": ("hard", "1A902G0050C23034828A8252MKT6YQ"),
}


@pytest.mark.parametrize("day", WEEK)
def test_a_pinned_week(day):
    board = daily_board(date.fromisoformat(day))
    assert (sat.level(board), write_code(board)) == WEEK[day]


def test_every_daily_is_a_different_puzzle_in_one_narrow_message():
    posts = [daily_post(date(2027, 1, 1) + timedelta(days), ENGLISH) for days in range(28)]
    assert len({post.board for post in posts}) == 28
    for post in posts:
        assert (len(post.messages), post.board.logic) == (1, sat.level(post.board))
        assert post.board.width <= 10
        reference.assert_shown_in_full(post.messages)


@pytest.mark.parametrize(
    ("day", "title"),
    [("2026-01-01", " #1**"), ("2026-12-25", " #359**"), ("2025-12-31", "**")],
)
def test_numbering(day, title):
    (message,) = daily_post(date.fromisoformat(day), ENGLISH).messages
    assert message.startswith(f"**Daily minesweeper{title} · {day}")
