"""A count of mines is taken only where it can mean nothing else."""

import pytest

from bot.reading.text.choice import read_text
from bot.reading.text.counts import with_count
from bot.reading.text.files import board_text

# It has two flags, and any total from 3 to 15 fits.
GAME = "F 2 ? ? ? ?\n? F ? ? ? ?\n? ? ? ? ? 1\n? ? ? ? ? ?"


def totals(said, game=GAME):
    """The totals that it gives above the game, below it, and as a caption."""
    views = [read_text(text).view for text in (f"{said}\n{game}", f"{game}\n{said}")]
    views.append(with_count(read_text(game).view, said.splitlines()))
    assert all(view.rows == read_text(game).view.rows for view in views)
    return {view.total for view in views}


@pytest.mark.parametrize(
    "said",
    [
        "Mines: 7",
        "7 mines",
        "6x4 with 7 mines",
        "**Minesweeper** (6×4, 7 mines)",
        "Level 3 · 7 mines",
        "Mines: 7 Time: 30",
        "there are 7 mines in total",
        "7 Minen insgesamt",
        "Total de minas: 7",
        "Всего мин: 7",
        "地雷：７",
        "5 mines left",
        "stuck, only 5 mines left! Is B3 safe?",
        "I have 5 bombs remaining and no idea",
        "Mines left: 005",
        "💣 5",
        "Noch 5 Minen übrig",
        "Übrige Minen: 5.",
        "Me quedan 5 minas",
        "Il reste 5 mines",
        "Mines restantes : 5",
        "Faltam 5 minas",
        "Осталось мин: 5",
        "残りの地雷：5個。",
        "地雷はあと5個です",
        "Mines: 2/7",
        "Mines: 5 / 7",
        "2 of 7 flagged",
        "🚩 2/7",
        "2 von 7 Minen gefunden",
        "2 из 7 мин",
        "7 mines, 5 mines left",
    ],
)
def test_a_count_that_can_mean_nothing_else_is_taken(said):
    assert totals(said) == {7}


@pytest.mark.parametrize(
    "said",
    ["-1 mines left", "Mines: −1", "💣 -1", "the game says –1 bombs remaining", "残りの地雷：－１"],
)
def test_a_counter_may_be_below_zero(said):
    assert totals(said) == {1}


@pytest.mark.parametrize(
    "said",
    [
        "B2 needs 2 mines, but which ones?",
        "2 mines, but which ones?",
        "there are 2 mines",
        "the 3 has 2 mines left",
        "by the 3, 2 mines left",
        "2 mines left, in the corner",
        "2 mines on the left",
        "are there 3 mines left?",
        "Mines: 10?",
        "2 or 3 mines left",
        "2-3 mines left",
        "- 1 mines left",
        "Mines left - 5",
        "at least 3 mines left",
        "not 3 mines left",
        "I found 12 mines",
        "12 mines flagged",
        "3 mines (remaining)",
        "I have 9 mines",
        "Mines: 10/24",
        "Mines: 7, 3 mines left",
        "Die 2 braucht noch 2 Minen",
        "Al 3 le faltan 2 minas",
        "Il manque 2 mines autour du 3",
        "O 3 precisa de 2 minas",
        "Возле B2 осталось 2 мины",
        "B2の周りに地雷が2個",
        "7",
    ],
)
def test_any_other_is_left_out(said):
    assert totals(said) == {None}


@pytest.mark.parametrize(("lone", "total"), [("1", 3), ("-1", None), ("15", 15), ("3", None)])
def test_a_lone_number_is_taken_if_just_one_meaning_fits(lone, total):
    assert read_text(f"{lone}\n{GAME}").view.total == total


@pytest.mark.parametrize("said", ["Noch 3 Minen übrig", "Minen: 3 (übrig)", "–1 mines left"])
def test_bytes_that_did_not_decode_give_no_count(said):
    text = board_text("message.txt", f"{said}\n{GAME}".encode("cp1252"))
    assert read_text(text).view.total is None


def test_the_command_line_takes_a_counter_below_zero(cli, tmp_path):
    (tmp_path / "game").write_text("F F ?\n1 F ?")
    assert "Mines left: -2." in cli("solve", "game", "--mines-left", "-2").out
