from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game import Level, UserError, cell_name, codes, generate
from bot.game.codes import read_code, write_code

# Version 1, as released. Never change these.
PINNED = {
    "18831GG80H1202140CJ3AWHB": (8, 8, "medium", (6, 0), "B1 E1 C2 E3 A4 F4 B5 C6 A7 F7 G7 D8 E8"),
    "154100880817D8NC": (5, 4, "easy", (4, 0), "C1 C2 E4"),
    "146445G017H8N7QH": (4, 6, "luck", (3, 4), "A3 B3 D3 A5 B6"),
    "1Y41000120000010C000000000001VZDPE6J": (30, 4, "luck", (29, 0), "AA2 AB2 E3 F4 J4 AD4"),
}
CODE = next(iter(PINNED))
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


@pytest.mark.parametrize("code", PINNED)
def test_released_codes_open(code):
    board = read_code(code)
    mines = " ".join(map(cell_name, board.grid.cells(board.layout)))
    assert (board.width, board.height, board.logic, board.start, mines) == PINNED[code]


@given(st.integers(4, 30), st.integers(4, 30), st.sampled_from(["fair", "luck"]), st.integers())
def test_any_board_comes_back(width, height, logic, seed):
    board = generate(width, height, width * height // 4, logic=logic, rng=Random(seed))
    assert write_code(board).isalnum()
    assert read_code(write_code(board)) == board


def test_the_default_board_takes_24_characters():
    assert len(write_code(generate(8, 8, 13))) == 24


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        f" `{CODE}` ",
        f"```\n{CODE}\n```",
        " ".join(CODE),
        f"-# Code `{CODE}`",
        f"-# Código `{CODE}`",
        f"コード：{CODE}",
        "code " + CODE.replace("1", "l"),
        CODE.replace("0", "O").replace("1", "l"),
    ],
)
def test_typing_is_forgiven(typed):
    assert read_code(typed) == read_code(CODE)


def test_no_slip_gives_another_board():
    slips = set()
    for at in range(len(CODE)):
        before, after = CODE[:at], CODE[at + 1 :]
        slips |= {before, CODE[at:], before + after, before + after[:1] + CODE[at] + after[1:]}
        slips |= {before + digit + rest for digit in DIGITS for rest in (after, CODE[at:])}
    for slip in slips - {CODE}:
        with pytest.raises(UserError, match="`code`"):
            read_code(slip)


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("2" + CODE[1:-6], "newer Spoilsweeper"),
        ("1ZZ0", "is not a board code"),
        (CODE[:-7], "is not a board code"),
        ("188" + "0" * 15, "is not a board code"),
        ("188" + "Z" * 13 + "00", "is not a board code"),
        ("1" * 500, "too long"),
    ],
    ids=range(6),
)
def test_a_right_checksum_is_not_enough(body, says):
    with pytest.raises(UserError, match=says):
        read_code(body + codes._checksum(body))


def test_a_code_cannot_claim_that_a_board_needs_no_guess():
    minefield = generate(8, 8, 40, logic="luck", rng=Random(1))
    assert read_code(write_code(replace(minefield, logic=Level.EASY))).logic == "luck"
