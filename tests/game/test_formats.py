from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.cli.solving import board_in, check_text
from bot.game import UserError, generate
from bot.game.codes import write_code
from bot.game.formats import WRITERS, read_any_code
from bot.inputs.options import BoardOptions
from bot.posts import board_post
from bot.text import ENGLISH
from tests import reference, sat
from tests.game.test_live import BOARD

GRID = "..*...\n......\n......\n*..*.."
ZEROS = GRID.replace(".", "0")
RAWVF = f"Program: Arbiter\nWidth: 6\nHeight: 4\nMines: 3\nBoard:\n{ZEROS}\nEvents:\n0.00 start"
MINE = "6x4x3\n01F1HH\n011hHH\n11HHHH\n?HHmHH"
FORMS = {
    "mbf": "06 04 00 03 02 00 00 03 03 03",
    "pttacg": "?b=64&m=40028",
    "a link": "<https://example.org/zini/?m=40028&amp;b=64#top>",
    "tatham": "6x4n3:0,0,u200024",
    "tatham with no start": "https://example.org/mines.html#6x4%3Au200024",
    "grid": GRID,
    "grid with numbers": "01*100\n011100\n111110\n*11*10",
    "rawvf": RAWVF,
    "mine": MINE,
    "our code": write_code(BOARD),
}
HABITS = {
    "clean": lambda text: text,
    "capitals": str.upper,
    "windows": lambda text: "\ufeff" + text.replace("\n", " \r\n") + "\r\n\r\n",
    "title": lambda text: f"My best board\n\n{text}\n",
    "fenced": lambda text: f"```\n{text}\n```",
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("form", FORMS)
def test_each_form_is_told_by_its_content(form, habit):
    board = board_in(HABITS[habit](FORMS[form]))
    assert (board.width, board.height, board.mines) == (6, 4, BOARD.mines)


@given(st.integers(4, 30), st.integers(4, 30), st.integers(1, 60), st.sampled_from([*WRITERS]))
def test_round_trips(width, height, density, form):
    mines = min(1 + width * height * density // 100, width * height - 9)
    board = generate(width, height, mines, logic="luck", rng=Random(width))
    verdict = check_text(WRITERS[form](board))
    assert (verdict.width, verdict.height, set(verdict.mines)) == (width, height, board.mines)
    assert form != "tatham" or verdict.start == board.start


def test_an_id_from_sgt_mines_is_written_back_the_same():
    assert (
        WRITERS["tatham"](read_any_code("11x7:2,6,md47643ab7886bdc1abc0"))
        == "11x7:2,6,md47643ab7886bdc1abc0"
    )


def test_a_start_that_is_no_blank_gives_way_to_the_easiest_blank():
    assert read_any_code("6x4:0,0,u200024").logic == "medium"
    for start in "1,0", "2,0", "9,9":
        board = read_any_code(f"6x4:{start},u200024")
        assert (board.start[0] > 3, board.logic) == (True, sat.level(board))


def test_the_header_gives_the_true_level_and_the_code_keeps_it():
    rng, said = Random(1), {}
    for _ in range(150):
        foreign = WRITERS["tatham"](generate(6, 6, 7, logic="luck", rng=rng))
        post = board_post(BoardOptions(code=foreign), 1, ENGLISH)
        assert post.board.logic == sat.level(post.board)
        assert reference.numbers(post.board)[post.board.start] == 0
        assert board_post(BoardOptions(code=write_code(post.board)), 1, ENGLISH) == post
        said[post.board.logic] = post.messages[0].splitlines()[0].split(" · ")[-1], post.logic
    assert said["count"] == ("needs the mine total, no guessing", "hard")
    assert said["luck"] == ("luck, needs a guess", "luck")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("03 04 00 01 00 00", "only post sides from 4 to 30"),
        ("?b=3104&m=g" + "0" * 24, "only post sides from 4 to 30"),
        ("33 33 00 01 00 00", "limit is 50×50"),
        ("9999x9999:1,1,m00", "limit is 50×50"),
        ("4x4:u0660", "no blank cell"),
        ("4x4:u0000", "no mines"),
        ("06 04 00 03 02 00 00 03", "needs 10 bytes, not 8"),
        ("?b=64&m=4002", "needs 5 digits, not 4"),
        ("?b=64&m=400280", "needs 5 digits, not 6"),
        ("?b=64&m=4002z", "mistyped"),
        ("6x4:0,0,u2000", "needs 6 digits, not 4"),
        ("06 04 00 01 06 00", "outside its edges"),
        ("?b=64&m=40029", "outside its edges"),
        ("06 04 00 02 02 00 02 00", "C1 twice"),
        ("9x9:r10,u,0123abcd", "no mines yet"),
        ("9x9n10#12345", "no mines yet"),
        (MINE.replace("m", "H"), "only 2 of its 3 mines"),
        (RAWVF.replace("Mines: 3", "Mines: 2"), "more mines than it states"),
        (RAWVF.replace("Height: 4", "Height: 5"), "don't make the 6×5"),
        ("https://example.org/game/123", "don't open links"),
        ("0" * 6001, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_board_gets_its_cause(text, cause):
    with pytest.raises(UserError, match=cause):
        read_any_code(text)


def test_wrong_numbers_are_reported_and_not_posted():
    wrong = MINE.replace("011h", "021h")
    assert "B2 (column 2, row 2) shows 2" in check_text(wrong).finding
    with pytest.raises(UserError, match="B2"):
        board_in(wrong)


def test_solve_takes_sides_up_to_50():
    assert check_text("32 32 00 01 31 31").mines == [(49, 49)]
