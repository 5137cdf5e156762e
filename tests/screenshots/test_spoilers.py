"""Screenshots of boards in a chat."""

import textwrap

import pytest
from PIL import ImageDraw

from bot.cli.solving import check_picture
from bot.reading.pictures import Problem, Unreadable, sight
from tests.screenshots import skins
from tests.screenshots.skins import MARGIN, half_played, problem_with, saved, screenshot


@pytest.mark.parametrize("skin", [skins.dark_chat, skins.empty_dark])
def test_a_tapped_mine_on_a_spoiler_board_gets_the_position_before_it(skin):
    board, rows = half_played(5, is_spoiler=True)
    x, y = min(board.mines)
    tapped = [*rows[:y], f"{rows[y][:x]}*{rows[y][x + 1 :]}", *rows[y + 1 :]]
    verdict = check_picture(sight(saved(screenshot(tapped, skin=skin))))
    assert (verdict.lost, verdict.fatal, verdict.rows) == (True, (x, y), rows)
    assert verdict.move not in board.mines


def wrapped(seed, width, fits, skin):
    _, rows = half_played(seed, (width, 6, width), is_spoiler=True)
    lines = [line.ljust(fits) for row in rows for line in textwrap.wrap(row, fits)]
    return saved(screenshot(lines, skin=skin))


@pytest.mark.parametrize("skin", [skins.dark_chat, skins.light_chat])
@pytest.mark.parametrize(("width", "fits"), [(12, 11), (16, 11), (16, 13), (19, 10), (30, 12)])
def test_rows_that_wrap_are_refused_by_name(width, fits, skin):
    assert problem_with(wrapped(width, width, fits, skin)) is Problem.WRAPPED


def test_a_player_whose_rows_wrap_is_told_of_the_size_that_fits():
    with pytest.raises(Unreadable, match=r"rows of that board wrap.*`size: phone`"):
        sight(wrapped(1, 16, 11, skins.dark_chat))


def headed(rows, size, mines):
    picture = screenshot(rows, skin=skins.dark_chat, pitch=44, caption="")
    # The typeface has no multiplication sign.
    pen, x, y = ImageDraw.Draw(picture), MARGIN * 44, (MARGIN - 1) * 44
    pen.text((x + 50, y), str(size[0]), "white", anchor="rm", font_size=32)
    for rise in 7, -7:
        pen.line((x + 54, y - rise, x + 68, y + rise), "white", 3)
    pen.text((x + 72, y), f"{size[1]}   {mines} mines", "white", anchor="lm", font_size=32)
    return saved(picture)


def test_a_heading_gives_the_total_and_the_edges_only_of_a_board_of_its_size():
    _, rows = half_played(2, is_spoiler=True)
    whole, part = (check_picture(sight(headed(each, (9, 9), 14))) for each in (rows, rows[:7]))
    assert (whole.mines_left, whole.cut) == (14, [])
    assert (part.mines_left, "bottom" in part.cut) == (None, True)


def test_rows_that_wrap_into_equal_lines_are_known_by_the_heading():
    _, rows = half_played(2, (20, 5, 20), is_spoiler=True)
    lines = [line for row in rows for line in textwrap.wrap(row, 10)]
    assert problem_with(headed(lines, (20, 5), 20)) is Problem.WRAPPED
