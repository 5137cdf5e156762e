import json
from random import Random

import pytest

from bot.cli.solving import check_text
from bot.cli.streams import read_board_file
from bot.game import UserError, generate
from bot.game.codes import write_code
from bot.game.formats import tatham
from bot.inputs.options import BoardOptions
from bot.posts import board_post
from bot.text.languages import codes, language_for
from tests import reference


def rows_of(board, mine="*", blank="0"):
    numbers = reference.numbers(board)
    return [
        [mine if (x, y) in board.mines else numbers[x, y] or blank for x in range(board.width)]
        for y in range(board.height)
    ]


def text_of(board, blank="0", shape="{}"):
    return "\n".join(shape.format("".join(map(str, row))) for row in rows_of(board, "*", blank))


def saved(board, game="Mines"):
    size, layout = tatham.write(board).split(":")
    fields = {"SAVEFILE": "Puzzles", "GAME": game, "PARAMS": f"{size}n14", "DESC": layout}
    return "\n".join(f"{key:8}:{len(value)}:{value}" for key, value in fields.items())


def dots(board):
    return text_of(board).translate(str.maketrans("012345678", "." * 9))


HEAD = "# MINESWEEPER-BOARD v0.1\nrows: 7\ncolumns: 9\nmines: 14\n\n"
FORMS = {
    "spaces": lambda board: text_of(board, " "),
    "spaces in a frame": lambda b: f"+{'-' * 9}+\n{text_of(b, ' ', '|{}|')}\n+{'-' * 9}+",
    "spaces in quotes": lambda board: text_of(board, " ", '  "{}",'),
    "size line": lambda board: f"7 9\n{dots(board)}",
    "size line, numbers and an end": lambda board: f"7 9\n{text_of(board)}\n0 0",
    "array": lambda board: json.dumps(rows_of(board, -1, 0)),
    "array, a number a line": lambda board: json.dumps(rows_of(board, -1, 0), indent=2),
    "board file": lambda board: f"{HEAD}[real]\n{text_of(board)}\n\n[view]\n" + "UUUUUUUUU\n" * 7,
    "saved game": saved,
}


@pytest.mark.parametrize("form", FORMS)
def test_a_form_is_read_however_it_was_saved(form):
    for seed in range(10):
        board = generate(9, 7, 14, rng=Random(seed))
        text = FORMS[form](board)
        for each in text, f"\ufeffMy board\n{text}\n\n".replace("\n", "\r\n"), text.upper():
            verdict = check_text(each)
            assert (verdict.width, verdict.height, verdict.consistent) == (9, 7, True), each
            assert ({*verdict.mines}, verdict.unfinished) == (board.mines, False)


def test_spaces_that_an_editor_cut_are_put_back_and_a_wrong_number_is_found():
    verdict = check_text("*1 1*\n11 11\n\n11\n*2")
    assert (verdict.width, verdict.height) == (5, 5)
    assert "B5 (column 2, row 5) shows 2 but touches 1 mine" in verdict.finding


@pytest.mark.parametrize("shape", ["{}\n   \n", "  \n{}", "{}  "])
@pytest.mark.parametrize("end", ["", "  "])
def test_stray_spaces_are_no_blanks(shape, end):
    verdict = check_text(shape.format(f"*1 1*{end}\n11 11{end}\n11   {end}\n*1   {end}"))
    assert (verdict.width, verdict.height, verdict.consistent) == (5, 4, True)


def test_a_board_file_with_only_a_view_is_an_unfinished_game():
    verdict = check_text("rows: 2\ncolumns: 5\nmines: 2\n[view]\n1️⃣🚩⬜⬜⬜\n⬜⬜⬜⬜1️⃣")
    assert (verdict.unfinished, verdict.safe) == (True, [(2, 0), (2, 1)])


@pytest.mark.parametrize("code", codes())
def test_our_split_board_survives_no_break_spaces(code):
    board = generate(12, 12, 29, rng=Random(1))
    options = BoardOptions.parse({"code": write_code(board)})
    messages = board_post(options, 10, language_for(code), Random(1)).messages
    assert len(messages) > 1
    for text in messages[-1], "\n".join(messages):
        assert {*check_text(text.replace(" ", "\u00a0")).mines} == board.mines


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3 4\n*...\n....", "don't make the 4×3"),
        ("2 3\n*..\n...\n2 3\n...\n..*\n0 0", "more than one board"),
        ("[[1, -1], [1, 1, 0]]", "not all of one length"),
        (f"{HEAD}[real]\n*1\n11", "don't make the 9×7"),
        (saved(generate(9, 7, 14, rng=Random(1)), "Loopy"), "another puzzle"),
        ("SAVEFILE:7:Puzzles\nGAME    :5:Mines\nPARAMS  :6:9x7n14", "cut short"),
        ("VERSION :1:1\nTIME    :1:0\nNSTATES :1:2\nSTATEPOS:1:2", "can't find a board"),
        ("Release notes\nFixed in version 1.1.1\nBroken since version 1.0.1", "can't find a board"),
    ],
)
def test_what_is_no_whole_board_gets_no_verdict(text, cause):
    with pytest.raises(UserError, match=cause):
        check_text(text)


@pytest.mark.parametrize(
    ("name", "start"), [("game", b"*rmv\0\1"), ("game.AVF", b"4"), ("game", b"")]
)
def test_a_replay_is_called_one(tmp_path, name, start):
    rng = Random(1)
    events = b"".join(bytes([rng.randrange(8), 0, 0, rng.randrange(256), 1]) for _ in range(400))
    (tmp_path / name).write_bytes(start + events)
    with pytest.raises(UserError, match="replay"):
        read_board_file(str(tmp_path / name))
