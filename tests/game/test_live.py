from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game import Board, Level, UserError, cell_name, generate
from bot.game.grid import grid_for
from bot.game.live import Action, Game, Move, Outcome
from bot.game.typed import Vocabulary, moves_in
from tests import reference
from tests.logic import play_all

#    A B C D E F
# 1  . 1 * 1 . .
# 2  . 1 1 1 . .
# 3  1 1 1 1 1 .
# 4  * 1 1 * 1 .
GRID = grid_for(6, 4)
BOARD = Board(6, 4, GRID.layer([(2, 0), (0, 3), (3, 3)]), (0, 0), Level.EASY)
START = Game.begin(BOARD)


def after(typed, game=START):
    return play_all(game, moves_in(typed, GRID, Vocabulary()))


def newly_open(game):
    return " ".join(map(cell_name, GRID.cells(game.opened & ~START.opened)))


@pytest.mark.parametrize(
    ("typed", "opened"),
    [
        ("C2", "C2"),
        ("F1", "D1 E1 F1 D2 E2 F2 D3 E3 F3 E4 F4"),
        ("flag F3 E3 dig F1", "D1 E1 F1 D2 E2 F2 D3"),
        ("flag C2 dig C2", ""),
        ("flag C2 unflag C2 dig C2", "C2"),
        ("B2", ""),
        ("flag C1 chord B2", "C2 C3"),
        ("chord C1", ""),
        ("flag C1 dig B2", "C2 C3"),
        ("flag C1 C2 dig B2", ""),
        ("flag C1 dig C2 C2", "D1 C2 D2 C3 D3"),
        ("flag C3 dig F1 D3", "D1 E1 F1 D2 E2 F2 D3 E3 F3 E4 F4"),
    ],
)
def test_moves(typed, opened):
    assert newly_open(after(typed)) == opened


def test_outcomes():
    assert after("C2").outcome is None
    assert after("F1 C2 C3 B4 C4").outcome is Outcome.CLEARED
    assert after("flag C2 dig B1").outcome is Outcome.BOOM
    assert START.give_up().outcome is Outcome.GAVE_UP
    assert newly_open(after("C1 F1")) == "C1"
    assert after("C1").give_up().outcome is Outcome.BOOM


def test_flags_count_down_and_an_open_cell_takes_none():
    assert after("flag C1 C1 A1 F4").mines_left == 1


cells = st.tuples(st.integers(0, 7), st.integers(0, 7))


@given(st.integers(), st.lists(st.builds(Move, st.sampled_from(Action), cells), max_size=40))
def test_any_play_keeps_the_rules(seed, moves):
    game = Game.begin(board := generate(8, 8, 8, rng=Random(seed)))
    safe = set(reference.numbers(board))
    for move in moves:
        before, game = game, game.play(move)
        opened = set(board.grid.cells(game.opened))
        assert not before.opened & ~game.opened
        assert not game.opened & game.flagged
        assert (game.outcome is Outcome.BOOM) == bool(opened - safe)
        assert (game.outcome is Outcome.CLEARED) == (opened == safe)


@pytest.mark.parametrize(
    "typed",
    [
        "B3 c4, 5d flag E6 E7 dig F1",
        " b 3;C4\n5D, FLAG: e6,e7. Dig f1.",
        "Ｂ３ c-4 d5 f e6 7e d f1",
    ],
)
def test_moves_as_people_type_them(typed):
    moves = [
        f"{move.action.name} {cell_name(move.cell)}"
        for move in moves_in(typed, grid_for(9, 9), Vocabulary())
    ]
    assert moves == ["DIG B3", "DIG C4", "DIG D5", "FLAG E6", "FLAG E7", "DIG F1"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("fH6", "flag H6"),
        ("B1 FH6 flagH7 dig A1", "B1 flag H6 H7 dig A1"),
        ("a10f b3 d6f", "flag A10 dig B3 flag D6"),
        ("dAA1 ad2 uAB1", "AA1 AD2 unflag AB1"),
        ("В3 с 4 flag Е5, Н6 Β7 κ8", "B3 C4 flag E5 H6 B7 K8"),
        ("A1, flag B3, flag C4\nflag\nD5", "A1 flag B3 C4 D5"),
    ],
)
def test_short_forms_and_look_alike_letters(typed, meant):
    assert moves_in(typed, grid_for(30, 16), Vocabulary()) == moves_in(
        meant, grid_for(30, 16), Vocabulary()
    )


def test_two_letter_columns():
    assert [move.cell for move in moves_in("ad16 1AA", grid_for(30, 16), Vocabulary())] == [
        (29, 15),
        (26, 0),
    ]


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("B3 G1", "`G1` is off the board, which runs from A1 to F4"),
        ("A0", "`A0` is off the board"),
        ("B3 flga C1", "can't read `flga`"),
        ("B3 flag", "which cells `flag` is for"),
        ("`@everyone`", r"can't read `\?@everyone\?`"),
        (" , ", "at least one cell"),
        ("A1 " * 200, "over 400 characters"),
        ("B3 flag, C4 flag, D4", "which cells `flag` is for"),
        ("B3 f\nC4", "which cells `f` is for"),
        ("B3 flag C4 flag D4", "which cells `flag` is for"),
        ("fB3 C4", "can't tell what to do with `C4` after `fB3`"),
        ("ν3", "can't read"),
    ],
    ids=range(12),
)
def test_a_bad_move_is_named(typed, says):
    with pytest.raises(UserError, match=says):
        moves_in(typed, GRID, Vocabulary())
