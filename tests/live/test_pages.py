from dataclasses import replace
from random import Random
from statistics import median

import pytest

from benchmarks.interactions import interactions
from bot.chat.message import Button
from bot.game import generate
from bot.game.areas import Area
from bot.game.live import Action, Game, Move
from bot.game.matches.modes import Display
from bot.game.solving import reach, settled_by_one
from bot.game.teaching.digs import seen_in
from cogs.play.controls import picked_moves
from cogs.play.display import game_screen
from cogs.play.ids import CellMenu, PageButton
from cogs.play.pages import page_shown, pages_of
from tests.game.test_live import BOARD, GRID, START, after
from tests.live.test_match import BOB, match_of
from tests.live.test_screens import EXPERT, crowded
from tests.logic import play_all


def test_two_layouts_that_look_alike_give_the_same_message():
    twin = replace(BOARD, layout=GRID.layer([(2, 1), (1, 3), (5, 0)]))
    look_alikes = [
        Game(board, GRID.layer([(0, 0), (1, 0), (0, 1), (0, 2)])) for board in (BOARD, twin)
    ]
    first, second = (
        game_screen(replace(match_of(game), display=Display.MENUS)) for game in look_alikes
    )
    assert first == second
    assert len(first.button_rows) == 4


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
            assert all(map(page.area.holds, page.cells))
            assert len(page.area.columns) <= 16 or len(page.cells) <= 25
        safe = grid.cells(game.board.safe ^ game.opened)
        game = play_all(
            game, (Move(Action.DIG, cell) for cell in rng.sample(safe, min(len(safe), 20)))
        )


def test_beginner_takes_a_median_of_at_most_8_interactions():
    assert median(interactions("beginner", seed) for seed in range(30)) <= 8


def turned_through(match, button):
    """The first cell of each page that pressing a button again and again shows."""
    pages, seen = pages_of(match.game), []
    number = 2 if button == "More cells" else len(pages) - 1
    while pages[number].cells[0] not in seen:
        seen.append(pages[number].cells[0])
        rows = game_screen(match, seen[-1]).button_rows
        assert len(rows) <= 5
        assert max(map(len, rows)) <= 5
        ids = {
            each.label: each.custom_id
            for row in rows[-2:]
            for each in row
            if isinstance(each, Button)
        }
        if button in ids:
            turn = PageButton.read(ids[button].partition(":")[2])
            number = page_shown(match, pages, (turn.x, turn.y))
    return seen


def test_previous_undoes_more_and_both_skip_a_part_with_flags_right_or_wrong():
    match = crowded()
    firsts, second = turned_through(match, "More cells"), pages_of(match.game)[1]
    assert firsts[-1] == second.cells[0]
    assert not match.game.board.mines >= set(second.cells)
    match = match.play(BOB, [Move(Action.FLAG, cell) for cell in second.cells])
    firsts.remove(second.cells[0])
    assert turned_through(match, "More cells") == firsts
    assert turned_through(match, "Previous cells") == firsts[::-1]
    assert page_shown(match, pages_of(match.game), None) == 1, "so that a slip can be put right"


def test_a_part_is_finished_by_what_the_numbers_show_and_nothing_else():
    board, rng, kinds = EXPERT.game.board, Random(1), set()
    for columns in range(9, 24):
        left = Area(range(columns), range(16)).layer(board.grid) & board.safe
        game = Game(board, left | board.grid.layer(rng.sample(board.grid.cells(board.safe), 5)))
        plain = reach(clue for clue in seen_in(game).clues() if settled_by_one(clue).mines)
        pages = pages_of(game)
        for page in pages:
            assert page.is_finished == (not board.grid.layer(page.cells) & ~plain)
            kinds.add(page.is_finished)
        assert not pages[page_shown(replace(EXPERT, game=game), pages, None)].is_finished
    assert kinds == {True, False}


def test_with_flags_on_everything_every_part_is_within_reach():
    game = crowded().game
    flagged = replace(game, flagged=game.board.grid.grow(game.opened) ^ game.opened)
    assert not any(page.is_finished for page in pages_of(flagged))
