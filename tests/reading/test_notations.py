"""The notations that people use, each judged against the position that it was written from."""

import pytest

from bot.cli.solving import check_text
from bot.draw.tiles import Face
from bot.draw.views import view_picture
from bot.game import UserError, cell_name
from bot.reading.text.choice import read_text
from tests import pictures

ROWS = ["001###", "001F##", "1122##", "#####1", "##1###"]
UNFLAGGED = [row.replace("F", "#") for row in ROWS]


def signs(hidden="#", blank="0", flag="F", gap="", row="{}", rows=ROWS):
    meaning = {"#": hidden, "0": blank, "F": flag}
    return "\n".join(row.format(gap.join(meaning.get(c, c) for c in each)) for each in rows)


RULE = "+---" * 6 + "+"
GAMES = {
    "spaces between cells and for blanks": (signs("?", " ", gap=" "), ROWS),
    "a star for a found mine": (signs("?", flag="*", gap=" "), ROWS),
    "a star, and dots for blanks": (signs("■", ".", "*"), ROWS),
    "an angle bracket for a flag": (signs("-", flag=">"), ROWS),
    "a drawn frame": (f"╔══════╗\n{signs('▒', '·', row='║{}║')}\n╚══════╝", ROWS),
    "a ruled table": (f"{RULE}\n" + signs("?", " ", gap=" | ", row="| {} |\n" + RULE), ROWS),
    "framed spaces for hidden cells": (signs(" ", row="|{}|", rows=UNFLAGGED), UNFLAGGED),
    "quoted spaces for hidden cells": (signs(" ", row='"{}",', rows=UNFLAGGED), UNFLAGGED),
    "only zeros are open": ("00??\n00??\n????", ["00##", "00##", "####"]),
    "scattered numbers": ("XX2XX\n1XXXX\nXXX3X\nX1XXX", ["##2##", "1####", "###3#", "#1###"]),
    "a blank beside hidden cells": ("?????\n?.1??\n?????", ["#####", "#01##", "#####"]),
    "letters mixed with emoji": (
        "xF1⬜2F\nxx113F\nxxx1xx\nxxxxxx\nxxxxxx\nxxxxxx",
        ["#F102F", "##113F", "###1##", *["######"] * 3],
    ),
}


@pytest.mark.parametrize("kind", GAMES)
def test_it_is_read_cell_for_cell_and_pictured_whole(kind):
    text, rows = GAMES[kind]
    assert check_text(text).rows == rows
    tiles = pictures.read(view_picture(read_text(text).view).png)
    cells = {cell_name((x, y)): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    assert tiles.keys() == cells.keys()
    for face, sign in (Face.HIDDEN, "#"), (Face.FLAG, "F"):
        drawn = pictures.showing(tiles, face)
        assert drawn == {name for name in cells if cells[name] == sign}


@pytest.mark.parametrize("total", ["Mines: 7", "  MINES = 7 "])
def test_the_total_is_kept_above_spaces_and_flags(total):
    verdict = check_text(f"{total}\n{signs(blank=' ')}")
    assert verdict.rows == ROWS
    assert "Mines left: 6." in verdict.finding


def test_a_total_shows_that_some_of_the_covered_cells_are_safe():
    verdict = check_text("Mines: 4\n02##\n03##\n03##\n02##")
    assert verdict.safe == [(3, 0), (3, 1), (3, 2), (3, 3)]


def test_middle_dots_and_stars_are_a_whole_board():
    verdict = check_text("··*·\n····\n*···\n····")
    assert (verdict.unfinished, verdict.mines) == (False, [(2, 0), (0, 2)])


def test_when_either_of_two_signs_could_be_the_hidden_one_it_asks():
    with pytest.raises(UserError, match="Use `\\?` for a hidden cell"):
        check_text("⬜⬜⬜1---\n⬜⬜⬜2---\n⬜⬜⬜1---\n⬜⬜⬜2---\n⬜⬜⬜1---")


def test_a_remark_beside_a_row_of_mostly_spaces_never_costs_the_row():
    with pytest.raises(UserError):
        check_text("     1## <- stuck here\n 12211##\n 1######\n11######\n########")
