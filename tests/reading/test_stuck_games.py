"""Stuck games in the layouts that are easy to misread. None may lose a row or pass for finished."""

from itertools import count, cycle
from random import Random
from string import ascii_lowercase, ascii_uppercase

import pytest

from bot.game import Position, UserError, analyse, generate
from bot.reading.text.choice import UnfinishedGame, read_text
from tests.screenshots.skins import rows_of


def stuck_games(seed):
    """Yield the rows of small games, played until the numbers prove no cell safe."""
    rng = Random(seed)
    while True:
        width, height = rng.randint(4, 9), rng.randint(4, 9)
        board = generate(width, height, width * height // 5, logic="luck", rng=rng)
        grid, opened = board.grid, board.opening
        while (found := analyse(Position.seen(grid, board.layout, opened))).safe:
            opened |= grid.flood(grid.layer(found.safe), board.layout)
        if opened != board.safe:
            yield rows_of(board, opened, grid.layer(found.mines) * rng.randrange(2)), rng


def signed(rows, signs, gap=" "):
    meaning = dict(zip("#0F", signs, strict=True))
    return [gap.join(meaning.get(sign, sign) for sign in row) for row in rows]


def in_groups(rows, rng):
    gap, size = rng.choice(["", " ", ","]), rng.randint(2, 4)
    empty = rng.choice(["", "," * (len(rows[0]) - 1) if gap == "," else ""])
    lines = signed(rows, rng.choice(["#.F", "?0F"]), gap)
    return [line if n % size or not n else f"{empty}\n{line}" for n, line in enumerate(lines)]


def lettered(rows, rng):
    names = iter(rng.choice([ascii_lowercase, ascii_uppercase])[: rng.choice([2, 3, 5, 8])])
    hidden = count(1)
    lines = signed(rows, "x.!", rng.choice(["", " "]))
    named = (
        "".join(next(names, s) if s == "x" and next(hidden) % 5 else s for s in r) for r in lines
    )
    return ["Is A or B safe?", *named]


LAYOUTS = {
    "question marks": lambda rows, rng: signed(rows, "?0F", rng.choice(["", " "])),
    "hashes": lambda rows, rng: signed(rows, "#.F", rng.choice(["", " "])),
    "blocks": lambda rows, rng: signed(rows, "■0⚑"),
    "brackets": lambda rows, rng: [r.replace("] [", "][") for r in signed(rows, ["[]", "0", "F"])],
    "plus and minus": lambda rows, rng: signed(rows, "-0+", rng.choice(["", " "])),
    "groups": in_groups,
    "letters": lettered,
}


def outcome(text, rows):
    try:
        found = read_text(text)
    except UserError as question:
        return "asks" if "Use `?` for a hidden cell" in str(question) else text
    is_right = isinstance(found, UnfinishedGame) and found.view.rows == rows
    return "right" if is_right else "asks" if getattr(found, "doubt", "") else text


@pytest.mark.parametrize("layout", LAYOUTS)
def test_it_is_read_as_it_is_or_else_it_asks(layout):
    games = 100
    outcomes = [
        outcome("\n".join(LAYOUTS[layout](rows, rng)), rows)
        for _, (rows, rng) in zip(range(games), stuck_games(1), strict=False)
    ]
    assert {*outcomes} <= {"right", "asks"}
    assert outcomes.count("right") >= 0.9 * games


@pytest.mark.parametrize("word", ["pls:", "hi", "so", "help me:", "ok,"])
def test_a_row_beside_a_word_is_never_dropped_and_its_line_is_named(word):
    for _, (rows, rng), at in zip(range(30), stuck_games(2), cycle([0, -1])):
        lines = signed(rows, "?0F", rng.choice(["", " "]))
        lines[at] = f"{lines[at]} {word}" if at else f"{word} {lines[at]}"
        with pytest.raises(UserError, match=f"Line {len(rows) if at else 1} looks like a row"):
            read_text("\n".join(lines))


@pytest.mark.parametrize("gap", ["", " ", ","])
@pytest.mark.parametrize("top", [["000000", "011111"], ["111100", "011111"]])
def test_rows_of_digits_are_no_hex_dump(top, gap):
    rows = [*top, "13#32#", "#####2", "######", "######"]
    assert read_text("\n".join(signed(rows, "?0F", gap))).view.rows == rows


def test_a_sign_that_may_be_a_mine_gets_a_question_if_the_game_may_be_unfinished():
    assert "write `?` in its place" in read_text("X100\n1222\n02XX\n02XX").doubt


def test_a_board_whose_hashes_are_all_provably_mines_is_a_whole_one():
    assert read_text("#100\n1111\n001#").layout.mines.bit_count() == 2
