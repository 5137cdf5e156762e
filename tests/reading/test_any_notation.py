"""Any position, in any mix of signs, is read exactly or refused."""

from collections import Counter
from random import Random

import pytest

from bot.cli.solving import check_text
from bot.game import UserError, generate
from bot.game.dealing import scatter
from bot.reading.text.choice import UnfinishedGame, read_text
from tests import reference

KEYCAPS = [f"{n}\ufe0f\u20e3" for n in range(9)]
HIDDEN = [*"?#xX-_.HU■□*~@", "⬜", "⬛", "🟦", "🟩", "❓", ":grey_question:"]
BLANK = [*"000.. -_/·", "⬜", "⬛", KEYCAPS[0]]
FLAG = [*"FfP!>*M", "🚩", "⛳", "💣"]
TITLES = [
    "",
    "",
    "help?",
    "Stuck on this 1",
    "pls",
    "Level 3 🤔",
    "```",
    "{count}",
    "Mines: {count}",
]


def position(rng):
    """A board, its open cells and its flags. In a fifth, blanks don't flood, as with spoilers."""
    width, height = rng.randint(5, 14), rng.randint(5, 12)
    board = generate(width, height, width * height // rng.randint(5, 7), logic="luck", rng=rng)
    grid, opened, floods = board.grid, board.opening, rng.random() < 0.8
    for _ in range(rng.randrange(4)):
        near = grid.grow(opened) & board.safe & ~opened
        more = scatter(near.bit_count() // 3, near, rng)
        opened = grid.flood(opened | more, board.layout) if floods else opened | more
    known = grid.grow(opened) & board.layout
    flags = scatter(rng.randint(0, known.bit_count()), known, rng) if rng.random() < 0.6 else 0
    return board, opened, flags


def decorated(rows, gap, rng):
    width, kind = len(rows[0]), rng.choice(["", "", "", "frame", "labels", "table", "list"])
    lines = [gap.join(row) for row in rows]
    if kind == "frame":
        rule = "+" + "-" * len(gap.join("x" * width)) + "+"
        return [rule, *(f"|{line}|" for line in lines), rule]
    if kind == "labels":
        letters = gap.join(chr(ord("A") + x) for x in range(width))
        return [f"     {letters}", *(f"{y:2} | {line}" for y, line in enumerate(lines, 1))]
    if kind == "table":
        rule = "+---" * width + "+"
        return [rule, *(line for row in rows for line in (f"| {' | '.join(row)} |", rule))]
    return ["[", *(f"  {row}," for row in rows), "]"] if kind == "list" else lines


def written(board, opened, flags, rng):
    """The text, and the rows that it stands for."""
    while len({*(signs := [rng.choice(each) for each in (HIDDEN, BLANK, FLAG)])}) < 3:
        pass
    digits = KEYCAPS if not signs[0].isascii() and rng.random() < 0.7 else "012345678"
    shown = dict(zip("#0F", signs, strict=True)) | {str(n): digits[n] for n in range(1, 9)}
    numbers, grid = reference.numbers(board), board.grid

    def cell(place):
        return (
            str(numbers[place]) if grid.bit(place) & opened else "#F"[bool(grid.bit(place) & flags)]
        )

    rows = ["".join(cell((x, y)) for x in range(board.width)) for y in range(board.height)]
    lines = decorated([[shown[c] for c in row] for row in rows], rng.choice(["", " "]), rng)
    return "\n".join([rng.choice(TITLES).format(count=board.mine_count), *lines]), rows


def outcome(seed):
    rng = Random(seed)
    board, opened, flags = position(rng)
    if opened == board.safe:
        return "read", ""
    text, rows = written(board, opened, flags, rng)
    try:
        found = read_text(text)
    except UserError as refusal:
        return "refused" if "Use `?` for a hidden cell" in str(refusal) else "misread", text
    is_exact = isinstance(found, UnfinishedGame) and found.view.rows == rows
    return "read" if is_exact and found.view.total in (None, board.mine_count) else "misread", text


def test_it_is_read_exactly_or_refused():
    outcomes = [*map(outcome, range(400))]
    assert [text for kind, text in outcomes if kind == "misread"] == []
    assert Counter(kind for kind, _ in outcomes)["read"] >= 0.95 * len(outcomes)


@pytest.mark.parametrize("slip", ["a cell lost", "a cell more", "a word in a row", "a row apart"])
def test_a_slip_in_any_row_never_gets_a_mine_called_safe(slip):
    for seed in range(60):
        rng = Random(seed)
        board, opened, flags = position(rng)
        _, rows = written(board, opened, flags, rng)
        y, x = rng.choice([0, -1, rng.randrange(len(rows))]), rng.randrange(board.width)
        rows[y] = {
            "a cell lost": rows[y][:x] + rows[y][x + 1 :],
            "a cell more": rows[y][:x] + "#" + rows[y][x:],
            "a word in a row": rows[y] + " <- stuck here",
            "a row apart": f"wait\n{rows[y]}\nsorry",
        }[slip]
        try:
            verdict = check_text("\n".join(rows))
        except UserError:
            continue
        assert not verdict.unfinished or (verdict.width, verdict.height) == (
            board.width,
            board.height,
        )
        assert not {*verdict.safe} & board.mines
