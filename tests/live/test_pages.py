from dataclasses import replace
from random import Random
from statistics import median

import pytest

from benchmarks.interactions import interactions
from bot.game import generate
from bot.game.live import Action, Game, Move
from bot.live.controls import picked_moves
from bot.live.display import match_message
from bot.live.ids import CellMenu
from bot.live.pages import pages_of
from tests.game.test_live import BOARD, GRID, START, after
from tests.live.test_match import BOB, match_of


def test_two_layouts_that_look_alike_give_the_same_message():
    twin = replace(BOARD, layout=GRID.layer([(2, 1), (1, 3), (5, 0)]))
    look_alikes = [
        Game(board, GRID.layer([(0, 0), (1, 0), (0, 1), (0, 2)])) for board in (BOARD, twin)
    ]
    first, second = (match_message(replace(match_of(game), tap=False)) for game in look_alikes)
    assert first == second
    assert len(first.button_rows) == 3


@pytest.mark.parametrize(
    ("typed", "action", "value"),
    [
        ("flag C3 dig C2", "dig", "C2"),
        ("flag C1", "flag", "C1"),
        ("A1", "flag", "-C1"),
        ("C2", "flag", "C2"),
    ],
)
def test_a_pick_from_an_out_of_date_menu_never_does_the_other_thing(typed, action, value):
    match = match_of(after(typed))
    assert match.play(BOB, picked_moves(CellMenu(11, action, 0), [value], match.game)) == match


def test_a_value_that_is_no_cell_is_refused():
    with pytest.raises(ValueError, match="not on this board"):
        picked_moves(CellMenu(11, "dig", 0), ["C2", "G1"], START)


@pytest.mark.parametrize(
    "size", [(9, 9, 10), (12, 12, 30), (16, 16, 40), (30, 16, 99), (30, 30, 200), (4, 30, 20)]
)
def test_pages_fit_a_message_and_a_phone_and_hold_each_hidden_cell_once(size):
    rng = Random(1)
    game = Game.begin(generate(*size, rng=rng))
    grid = game.board.grid
    while not game.outcome:
        pages = pages_of(game)
        assert sorted(c for page in pages for c in page.cells) == sorted(
            grid.cells(grid.everything ^ game.opened)
        )
        for page in pages:
            assert len(page.cells) <= 50
            assert all(map(page.view.holds, page.cells))
            assert len(page.view.columns) <= 16 or len(page.cells) <= 25
        safe = grid.cells(game.board.safe ^ game.opened)
        game = game.play_all(
            Move(Action.DIG, cell) for cell in rng.sample(safe, min(len(safe), 20))
        )


def test_beginner_takes_a_median_of_at_most_8_interactions():
    assert median(interactions("beginner", seed) for seed in range(30)) <= 8
