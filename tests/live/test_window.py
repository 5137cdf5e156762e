from dataclasses import replace
from statistics import median

import pytest

from benchmarks.interactions import presses_in_a_race
from bot.game import Board
from bot.game.codes import read_code
from bot.game.grid import grid_for
from bot.game.live import Game
from bot.game.matches.modes import Display, Mode, Solo
from bot.runtime.delivery.parts import for_sending
from cogs.play.display import game_screen
from cogs.play.window import moved_window
from cogs.race.tries import try_screen
from tests import reference
from tests.game.test_live import BOARD, GRID
from tests.live.test_match import ALICE, NOW, TRY, match_of
from tests.logic import play_typed
from tests.text.test_catalogues import LANGUAGES

NINE = read_code("19901C0000G08004HGG0028D5REM")
SOLO = match_of(Game.begin(NINE), mode=Solo(), display=Display.WINDOW)


def names(match):
    rows = game_screen(match).button_rows
    corners = (rows[0][0], rows[-3][-1])
    return [each.custom_id.split(":")[3:5] for each in corners], [each.label for each in rows[-2]]


def test_it_has_four_places_and_only_its_buttons_move_it():
    assert names(SOLO) == ([["0", "0"], ["4", "4"]], ["Right", "Down", "Open / Flag"])
    right = moved_window(SOLO, "right")
    assert names(right) == ([["4", "0"], ["8", "4"]], ["Left", "Down", "Open / Flag"])
    down = moved_window(right, "down")
    assert names(down) == ([["4", "4"], ["8", "8"]], ["Left", "Up", "Open / Flag"])
    assert moved_window(down, "left").window == (0, 4)
    assert moved_window(down, "up") == right == moved_window(right, "right")
    assert play_typed(down, ALICE, "flag A1 open I1").window == (4, 4)
    assert len({each.revision for each in (SOLO, right, down)}) == 3


@pytest.mark.parametrize(
    ("width", "height", "mode", "display"),
    [
        (9, 9, Solo(), Display.WINDOW),
        (9, 9, TRY.mode, Display.WINDOW),
        (10, 9, Solo(), Display.MENUS),
        (4, 10, Solo(), Display.MENUS),
        (9, 9, Mode(), Display.MENUS),
    ],
)
def test_which_games_have_one(width, height, mode, display):
    board = Board(width, height, grid_for(width, height).bit((3, 3)), (0, 0), "easy")
    assert mode.display_for(board) is display


def test_two_layouts_that_look_alike_give_the_same_window():
    twin = replace(BOARD, layout=GRID.layer([(2, 1), (1, 3), (5, 0)]))
    seen = GRID.layer([(0, 0), (1, 0), (0, 1), (0, 2)])
    for draw in game_screen, lambda match: try_screen(match, TRY.mode, NOW):
        first, second = (draw(replace(SOLO, game=Game(b, seen))) for b in (BOARD, twin))
        assert first == second


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.code)
async def test_it_fits_discords_limits_with_no_upload(language):
    mine = min(NINE.mines)
    match = replace(SOLO, mode=TRY.mode).switch_mode(ALICE)
    match = play_typed(match, ALICE, f"{'ABCDEFGHI'[mine[0]]}{mine[1] + 1}")
    message = try_screen(match, TRY.mode, NOW)
    parts = for_sending(message, language)
    assert parts.keys() == {"view", "suppress_embeds"}
    assert parts["view"].total_children_count == 39
    reference.assert_shown_in_full([language(message.text)])


def test_a_race_takes_a_median_of_at_most_30_presses():
    assert median(map(presses_in_a_race, range(21))) <= 30
