"""Pictures of games that are lost, and of games that only look it."""

import pytest
from PIL import ImageDraw

from bot.cli.solving import check_picture
from bot.game import UserError
from bot.reading.pictures import Unreadable, sight
from tests.screenshots import skins
from tests.screenshots.skins import half_played, saved, screenshot
from tests.screenshots.test_advice import said, sighted


def lost(seed):
    """The rows before and after a mine beside an open cell went off, and that mine."""
    board, rows = half_played(seed)
    hidden = [(x, y) for x, y in sorted(board.mines) if rows[y][x] == "#"]
    fatal = next(
        (x, y)
        for x, y in hidden
        if any(
            s.isdigit() for row in rows[max(0, y - 1) : y + 2] for s in row[max(0, x - 1) : x + 2]
        )
    )
    signs = dict.fromkeys(hidden, "*") | {fatal: "X"}
    after = ["".join(signs.get((x, y), s) for x, s in enumerate(r)) for y, r in enumerate(rows)]
    return rows, after, fatal


@pytest.mark.parametrize("seed", [4, 6])
def test_a_lost_game_is_read_as_it_was_before_with_the_mine_that_went_off(seed):
    before, after, fatal = lost(seed)
    verdict = check_picture(sight(saved(screenshot(after))))
    assert (verdict.lost, verdict.fatal, verdict.rows) == (True, fatal, before)
    assert verdict.finding.startswith("**Just before the mine went off**")


@pytest.mark.parametrize("skin", [skins.raised, skins.chequered])
def test_a_game_that_marks_no_fatal_cell_is_still_known_for_lost(skin):
    _, after, _ = lost(4)
    unmarked = [row.replace("X", "*") for row in after]
    verdict = check_picture(sight(saved(screenshot(unmarked, skin=skin))))
    assert (verdict.lost, verdict.fatal) == (True, None)
    assert "I can't tell which mine it was" in verdict.finding


def test_flags_that_look_like_mines_do_not_end_a_game():
    verdict = check_picture(sighted("01*# 012# 001# 001#"))
    assert (verdict.lost, verdict.rows[0]) == (False, "01F#")


def test_a_wrong_flag_was_a_flag_and_proves_nothing():
    verdict = check_picture(sighted("01X# 011W 00##"))
    assert (verdict.lost, verdict.fatal, verdict.rows) == (True, (2, 0), ["01##", "011F", "00##"])


@pytest.mark.parametrize("rows", ["X10 110 000", "*10 110 000"])
def test_a_game_that_opens_every_cell_at_its_end_is_not_judged_or_called_won(rows):
    with pytest.raises(UserError, match="can't tell what was hidden"):
        said(rows)


def test_a_provable_mine_is_explained_on_a_part_of_a_board_too():
    text = said("00000 01110 01X1# 0111# 0000#", cut=["right", "top"])
    assert "C3 was provably a mine." in text
    assert "touches only one hidden cell, so C3 is a mine." in text


def test_with_no_count_a_guess_is_not_called_forced():
    verdict = check_picture(sighted("1X### ####1"))
    assert (verdict.verdict, verdict.mines_left) == (None, None)
    assert "forced" not in verdict.finding
    assert "The number of mines left may have proved one." in verdict.finding


@pytest.mark.parametrize(
    ("rows", "left", "fault"),
    [
        ("X# 11 00", None, "best"),  # only one count fits
        ("1X### ###*1", 2, "needless"),
        ("1X*## ###*1", 3, "best"),
        ("#X#*# #3### **### #####", 4, "risky"),
        ("1X### W##F1", None, None),
        ("1X### W##*1", 1, "needless"),
        ("1X*#F ###*1", None, None),  # the flag at E1 can't be right
    ],
)
def test_the_mines_that_a_lost_game_shows_are_counted(rows, left, fault):
    verdict = check_picture(sighted(rows))
    assert verdict.mines_left == left
    assert verdict.verdict == fault


def test_a_guess_is_not_called_forced_because_an_edge_is_in_doubt():
    rows, sides = "#X##* 11111 00000", ["left", "right"]
    verdict = check_picture(sighted(rows, cut=sides))
    assert "another cell was provably safe, if the board ends on the left." in verdict.finding
    assert (verdict.safe, verdict.verdict) == ([], None)
    assert "a safe move outside your picture" in said(rows, cut=sides, goes_on=sides)


@pytest.mark.parametrize(
    ("ball", "spark", "is_lost"),
    [("#31373d", "#fdcb58", True), (None, "#fdcb58", False), ("#31373d", "#e61e1e", False)],
)
def test_a_bomb_on_a_dark_chat_is_known_by_its_ball_and_spark(ball, spark, is_lost):
    board, rows = half_played(3, (8, 8, 13), is_spoiler=True)
    rows, mine = [row.replace("*", "#") for row in rows], min(board.mines)
    picture = screenshot(rows, skin=skins.dark_chat)
    pen, (left, top) = ImageDraw.Draw(picture), ((skins.MARGIN + at) * 24 for at in mine)
    if ball:
        pen.rectangle((left, top, left + 23, top + 23), "#3a3c41")
        pen.circle((left + 10, top + 14), 9, ball)
    pen.circle((left + 20, top + 3), 2, spark)
    verdict = check_picture(sight(saved(picture)))
    assert (verdict.lost, verdict.fatal) == (is_lost, mine if is_lost else None)


def test_a_board_behind_a_dialog_is_refused_with_what_to_send():
    picture = screenshot(half_played(1, (18, 14, 40))[1], skin=skins.chequered, pitch=30)
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((220, 190, 500, 400), 12, "#4ac0fd")
    pen.text((360, 290), "Try again", "white", anchor="mm", font_size=30)
    with pytest.raises(Unreadable, match=r"dialog.*send a new screenshot"):
        check_picture(sight(saved(picture)))
