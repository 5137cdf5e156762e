"""What is said of a reading. No picture is read here."""

import io
import re
from random import Random

import pytest
from PIL import Image
from pysat.solvers import Solver

from bot.cli.solving import Stated, check_picture
from bot.game import UserError, cell_name
from bot.game.codes import write_code
from bot.game.view import SIDES
from bot.reading.pictures import Part, Sighting, around, signs_of
from bot.reading.pictures.views import view_of
from cogs.solve.answers import after_the_move, answer, odds, shared
from cogs.solve.own_boards import hint_from_picture
from tests.screenshots.skins import half_played, rows_of

OWN_COLOUR = 1, 2, 3


def sighted(*parts, cut=(), goes_on=()):
    parts = [rows.split() if isinstance(rows, str) else rows for rows in parts]
    cells = sum(len(row) for rows in parts for row in rows)
    read = [Part(rows, [0, 0, 9, 9], [*cut], [*goes_on]) for rows in parts]
    return Sighting(read, 4, bytes(OWN_COLOUR) * 16 * cells)


def said(rows, mines_left=None, **sides):
    return answer(view_of(sighted(rows, **sides)).with_count(mines_left), "key").text


def provably_safe(rows, cut):
    signs, width, height, names = signs_of(rows), len(rows[0]), len(rows), {}

    def may_be_mine(x, y):
        past = {
            s
            for s, is_past in zip(SIDES, (x < 0, y < 0, x >= width, y >= height), strict=True)
            if is_past
        }
        return past <= set(cut) if past else not signs[x, y].isdigit()

    with Solver(name="minicard") as sat:
        for cell, sign in signs.items():
            if sign.isdigit():
                near = [
                    names.setdefault(c, len(names) + 1) for c in around(cell) if may_be_mine(*c)
                ]
                sat.add_atmost(near, int(sign))
                sat.add_atmost([-name for name in near], len(near) - int(sign))
        return {
            c for c, name in names.items() if signs.get(c, "?") != "?" and not sat.solve([name])
        }


@pytest.mark.parametrize("seed", range(120))
def test_any_part_of_a_game_gets_just_the_cells_that_are_safe_whatever_lies_beyond(seed):
    rng = Random(seed)
    board, rows = half_played(seed, (10, 10, 20))
    left, top, right, bottom = (rng.choice([0, 1, 2]) for _ in range(4))
    rows = [row[left : 10 - right] for row in rows[top : 10 - bottom]]
    rows = ["".join("?" if rng.random() < 0.02 else sign for sign in row) for row in rows]
    cut = [side for side, lost in zip(SIDES, (left, top, right, bottom), strict=True) if lost]
    verdict = check_picture(sighted(rows, cut=cut, goes_on=cut))
    assert set(verdict.safe) == provably_safe(rows, cut)
    assert not {(x + left, y + top) for x, y in verdict.safe} & board.mines
    safe, mines = ({*map(cell_name, cells)} for cells in (verdict.safe, verdict.mines))
    for cells, claim in re.findall(
        r"[Ss]o ([A-J][A-J0-9, and]*) (?:is|are) (safe|a mine|mines)", verdict.finding
    ):
        assert set(re.findall("[A-J][0-9]+", cells)) <= (safe if claim == "safe" else mines)


def test_a_number_at_a_cut_side_can_still_rule_mines_out():
    text = said("#3# ### #8# ###", cut=["top"])
    assert "The 3 at B1 already has its mines, at A2, B2 and C2. So A1 and C1 are safe." in text


def test_a_move_that_needs_an_edge_is_given_with_its_condition_and_not_called_provable():
    rows = "##### 11###"
    assert "**Open C1 and C2.**" in said(rows)
    text = said(rows, cut=["left", "top"])
    assert text.startswith("**Open C1 and C2, if the board ends on the left.**")
    assert "Press **Correct**" in text
    assert "C1 and C2 are safe" in text
    verdict = check_picture(sighted(rows, cut=["left"]))
    assert (verdict.safe, verdict.chance > 0) == ([], True)
    assert check_picture(sighted(rows, cut=["left"]), Stated(is_whole=True)).chance == 0


def test_no_move_rests_on_an_edge_where_the_board_plainly_goes_on():
    text = said("##### 11###", cut=["left"], goes_on=["left"])
    assert ", if" not in text
    assert text.startswith("**Best guess: ")


def test_a_count_that_is_not_used_gets_a_reason():
    sides = {"cut": ["left"], "goes_on": ["left"]}
    assert "I can't use the number of mines left" in said("##### 11###", 30, **sides)
    assert said("###? #1## ####", 1).startswith("**What is on D1?**")


def test_nothing_is_said_of_what_the_move_does_not_depend_on():
    assert said("##### ##0## ###?1", cut=SIDES).splitlines()[2:] == ["-# I read 5×3 cells."]


def test_it_asks_about_an_unclear_cell_and_guesses_only_away_from_it():
    verdict = check_picture(sighted("01# 01?"))
    assert verdict.finding.startswith("**What is on C2?**")
    assert verdict.move is None


def test_numbers_that_need_cells_past_an_edge_make_every_side_cut():
    assert check_picture(sighted("3### 2###")).cut == [*SIDES]


def test_numbers_that_nothing_fits_are_refused():
    with pytest.raises(UserError, match=r"can't all be right.*type the board"):
        said("##### #000# #080# #000# #####")


def test_wrong_flags_are_pointed_out():
    assert "If that is a flag on C1, it is wrong" in said("##F## 11###")


@pytest.mark.parametrize("rows", ["## 11 00", "## 22 ## 11"])
def test_a_true_toss_up_is_called_one(rows):
    assert "are a true toss-up" in said(rows)


def test_a_guess_that_a_later_number_may_settle_is_no_toss_up():
    for rows in "### #1# ###", "##10 ##21 12F1 0111":
        assert "toss-up" not in said(rows)
    assert "are a true toss-up" not in said("## 11 00", cut=["left"], goes_on=["left"])


def test_mines_left_gives_the_best_guess_and_leaves_out_the_flags():
    assert "about 1 in 8, given 2 mines left and 1 flag." in said("###F #1## ####", 2)
    assert "**Open D1, D2 and D3, given 0 mines left and 1 flag.**" in said("F### #1## ####", 0)
    assert "doesn't fit" in said("#### #1## ####", 9)


def test_the_count_proves_nothing_if_the_board_may_go_on():
    rows = "#### #1## ####"
    assert check_picture(sighted(rows), Stated(1)).safe == [(3, 0), (3, 1), (3, 2)]
    verdict = check_picture(sighted(rows, cut=["right"]), Stated(1))
    assert verdict.safe == []
    assert "given 1 mine in all, if this is the whole board.**" in verdict.finding


def test_a_game_that_is_won_gets_its_own_sentence():
    assert said("F10 110 000").startswith("That game is won.\n-#")
    assert "won, if this is the whole board." in said("F10 110 000", cut=["top"])
    assert "won, if C3 is open." in said("F10 110 00?")
    assert "won, if your flags are right." in said("FF20 FF20 2210 0000")
    assert "may be won already" in said("##20 ##20 2210 0000")


def colours(picture):
    image = Image.open(io.BytesIO(picture.png)).convert("RGB")
    return {colour for _, colour in image.getcolors(2**16)}


@pytest.mark.parametrize(
    ("size", "pictures"), [((9, 9, 14), 1), ((16, 16, 40), 1), ((30, 16, 99), 2)]
)
def test_the_answer_shows_all_of_the_players_board_and_a_close_up_only_of_a_large_one(
    size, pictures
):
    sighting = sighted(half_played(5, size)[1])
    message = answer(view := view_of(sighting), "key", sighting.tiles())
    whole = Image.open(io.BytesIO(message.picture.png))
    assert whole.width * (size[1] + 2) == whole.height * (size[0] + 2)
    assert [OWN_COLOUR in colours(each) for each in message.picture] == [True] * pictures
    assert ((255, 0, 204) in colours(message.picture)) == (size[0] > 10)  # the circle
    assert not any(OWN_COLOUR in colours(each) for each in shared(view).picture)
    assert message.text.startswith("**Open ")


@pytest.mark.parametrize("seed", range(4))
def test_odds_show_each_hidden_cell_beside_a_number(seed):
    view = view_of(sighted(half_played(seed, (30, 16, 99))[1]))
    said = " ".join(each.alt_text.partition("Row")[0] for each in odds(view).picture)
    beside = {near for cell in view.numbers for near in around(cell)} & view.chances.keys()
    assert {*map(cell_name, beside - view.proven.mines)} <= {*re.findall(r"[A-Z]+\d+", said)}


def test_dots_are_explained_only_where_one_can_be_seen():
    view, told = view_of(sighted(half_played(2, (30, 16, 99))[1])), set()
    for _ in range(20):
        message = answer(view := after_the_move(view), "key")
        has_a_dot = "opened" in message.picture.more[0].alt_text
        assert ("A dot" in message.text) == has_a_dot
        told.add(has_a_dot)
    assert told == {True, False}


def test_odds_rest_on_what_the_answer_does():
    shown = odds(view_of(sighted(CORNER, **BEYOND)).with_count(2))
    assert "if the rest of the board is solved" in shown.text
    assert "D3 50%" in shown.picture.alt_text


def named_safe(message):
    return set(
        re.findall("[A-Z]+[0-9]+", re.findall(r"[Ss]o ([^.]*) (?:is|are) safe", message.text)[-1])
    )


@pytest.mark.parametrize("seed", range(10))
def test_a_known_board_gets_a_move_that_is_new_to_the_player(seed):
    board, rows = half_played(seed, is_spoiler=True)
    move = hint_from_picture(write_code(board), sighted(rows))
    hidden = {cell for cell, sign in signs_of(rows).items() if sign == "#"}
    assert named_safe(move) <= {*map(cell_name, hidden - board.mines)}
    assert OWN_COLOUR in colours(move.picture)


def test_one_part_of_a_known_board_is_put_in_its_place():
    board, _ = half_played(1, (16, 16, 40))
    grid = board.grid
    last = next(cell for cell in grid.cells(board.safe & ~board.opening) if cell[1] == 13)
    rows = rows_of(board, board.safe ^ grid.bit(last))
    move = hint_from_picture(write_code(board), sighted(rows[11:]))
    assert move.text.endswith(f": {cell_name(last)}.")


@pytest.mark.parametrize("seed", range(10))
def test_a_picture_of_another_board_is_refused(seed):
    board, _ = half_played(seed + 100)
    with pytest.raises(UserError, match="doesn't match this board"):
        hint_from_picture(write_code(board), sighted(half_played(seed, is_spoiler=True)[1]))


def test_a_known_board_that_is_cleared_or_has_a_mine_open_says_so():
    board, _ = half_played(1)
    code, mine = write_code(board), min(board.mines)
    cleared = hint_from_picture(code, sighted(rows_of(board, board.safe)))
    assert "you have cleared" in cleared.text
    found = hint_from_picture(code, sighted(rows_of(board, board.opening | board.grid.bit(mine))))
    assert f"You opened the mine at {cell_name(mine)}" in found.text
    assert "Just before the mine went off" in found.text
    assert re.search(f"{cell_name(mine)} was (provably a mine|a needless guess)", found.text)


CORNER, BEYOND = "01110 01F21 012## 001##", {"cut": ["left", "top"], "goes_on": ["left", "top"]}


@pytest.mark.parametrize(
    ("left", "move", "safe"),
    [
        (1, "Open D4 and E4, given 1 mine left and 1 flag", [(4, 2), (3, 3), (4, 3)]),
        (2, "about 1 in 2, given 2 mines left and 1 flag", []),
        (3, "Open D3, given 3 mines left and 1 flag", [(3, 2)]),
    ],
)
def test_a_count_on_a_part_takes_the_rest_for_solved_until_that_is_a_fact(left, move, safe):
    likely, sure = (
        check_picture(sighted(CORNER, **BEYOND), Stated(None, left, False, is_fact))
        for is_fact in (False, True)
    )
    assert f"{move}, if the rest of the board is solved." in likely.finding
    assert (likely.safe, likely.chance > 0, likely.mines_left) == ([], True, left)
    assert f"{move}." in sure.finding
    assert (sure.safe, sure.chance) == (safe, 0 if safe else 0.5)


def test_a_count_that_a_part_cannot_hold_is_not_used():
    assert "I can't use the number of mines left" in said(CORNER, 9, **BEYOND)
    verdict = check_picture(sighted(CORNER, **BEYOND), Stated(None, 9, False, True))
    assert ("doesn't fit" in verdict.finding, verdict.mines_left) == (True, None)


def test_a_count_still_weighs_the_chances_beside_an_unclear_cell():
    rows = ["1?#####", *["#" * 7] * 4]
    few, many = (check_picture(sighted(rows), Stated(mines)).chance for mines in (2, 8))
    assert (few, many) == pytest.approx((1 / 31, 7 / 31), abs=0.02)


def test_a_standard_total_weighs_the_chances_and_proves_nothing():
    rows = ["1#######", *["#" * 8] * 7]
    usual, other = (check_picture(sighted(each)) for each in (rows, rows[:7]))
    assert usual.chance == pytest.approx(9 / 60, abs=0.003)
    assert other.chance == pytest.approx(0.18, abs=0.01)
    full = check_picture(sighted(["########", "#8##2###", *["#" * 8] * 6]))
    assert (full.safe, full.mines_left, 0 < full.chance < 0.02) == ([], None, True)
