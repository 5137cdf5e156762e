from random import Random

import pytest

from bot.cli.solving import Stated, board_in, check_text
from bot.game import Budget, Position, UserError, generate
from bot.game.solving import conflict_among, settle, simplify
from bot.reading.text.choice import read_text
from bot.text.languages import codes, language_for
from cogs.solve.answers import answer
from tests import reference, sat

KEYCAPS = [f"{n}\ufe0f\u20e3" for n in range(9)]
# Hidden, blank, flag, the numbers, and what stands between cells.
STYLES = {
    "question marks": ("?", "0", "F", "012345678", " "),
    "hashes": ("#", ".", "!", "012345678", ""),
    "dashes": ("-", "0", "P", "012345678", " "),
    "letters": ("H", "0", "F", "012345678", ""),
    "underscores": ("_", ".", "F", "012345678", ""),
    "blocks": ("■", "□", "⚑", "012345678", " "),
    "spaces": ("#", " ", "#", "012345678", ""),
    "white is hidden": ("⬜", "⬛", "🚩", KEYCAPS, ""),
    "white is blank": ("⬛", "⬜", "🚩", KEYCAPS, ""),
    "fruit": ("🥝", KEYCAPS[0], "⛳", KEYCAPS, ""),
}
# Nothing is safe by the numbers. With two mines in all, C1 and C2 are.
COUNTING = "1 ? ? ? ?\n? ? ? ? 1"


def begun(seed, width=9, height=7, mines=12):
    board = generate(width, height, mines, rng=Random(seed))
    position = Position.seen(board.grid, board.layout, board.opening)
    return board, position.numbers


def written(board, numbers, style, flags=()):
    hidden, blank, flag, digits, gap = style

    def symbol(cell):
        if cell in numbers:
            return digits[numbers[cell]] if numbers[cell] else blank
        return flag if cell in flags else hidden

    rows = (gap.join(symbol((x, y)) for x in range(board.width)) for y in range(board.height))
    return "\n".join(rows)


@pytest.mark.parametrize("style", STYLES)
def test_every_provable_cell_is_listed_whatever_the_symbols(style):
    for seed in range(12):
        board, numbers = begun(seed)
        # With no flag, black and white can sometimes be swapped and still fit.
        flags = sorted(board.mines)[: 12 if "white" in style else seed % 3]
        verdict = check_text(f"help?\n```\n{written(board, numbers, STYLES[style], flags)}\n```")
        proven = sat.provable(sat.constraints_of(board, numbers, set()))
        assert (verdict.unfinished, verdict.consistent) == (True, True), seed
        assert (verdict.width, verdict.height) == (9, 7)
        assert dict.fromkeys(verdict.safe, False) | dict.fromkeys(verdict.mines, True) == proven


@pytest.mark.parametrize(("mine", "blank"), ["X0", "X.", "*0", "🟥⬜", "💣⬜", "🚩⬜"])
def test_a_whole_board_with_a_wrong_number_is_still_reported_as_that(mine, blank):
    for seed in range(20):
        board, _ = begun(seed)
        numbers = {c: n for c, n in reference.numbers(board).items() if c not in board.mines}
        style = mine, blank, "", "012345678" if (mine + blank).isascii() else KEYCAPS, " "
        assert {*check_text(written(board, numbers, style)).mines} == board.mines
        cell = Random(seed).choice([cell for cell in numbers if numbers[cell] > 1])
        numbers[cell] += 1 if seed % 2 else -1
        verdict = check_text(written(board, numbers, style))
        assert (verdict.unfinished, verdict.consistent) == (False, False), seed
        assert verdict.finding.startswith("One number is wrong.")


@pytest.mark.parametrize("style", STYLES)
def test_a_game_with_one_cell_left_is_no_whole_board_with_wrong_numbers(style):
    board, _ = begun(1)
    numbers = reference.numbers(board)
    last = next(cell for cell in reversed(numbers) if numbers[cell] > 1)
    del numbers[last]
    verdict = check_text(written(board, numbers, STYLES[style]))
    if style == "fruit":  # which is as likely to be a mine
        assert verdict.finding.endswith("If it is a hidden cell, write `?` in its place.")
    else:
        assert verdict.safe == [last]


def test_it_says_which_flag_is_wrong():
    text = check_text("🟧🟧🚩🟧\n1️⃣1️⃣2️⃣🟧\n⬜⬜1️⃣🟧\n⬜⬜1️⃣🟧").summary
    assert text.startswith("**Open C1")
    assert "The flag on C1 is wrong: that cell is provably safe." in text


def test_blanks_may_touch_hidden_cells_as_in_a_game_that_opens_one_at_a_time():
    verdict = check_text("0 # 0 # 0 # 1\n# # # # # # #\n0 # 0 # 0 # #")
    assert (verdict.unfinished, len(verdict.safe)) == (True, 12)


def test_a_flag_proves_nothing():
    verdict = check_text("1 F ?\n? ? ?\n? ? ?")
    assert (verdict.safe, verdict.mines) == ([], [])
    assert verdict.chance > 0


def test_a_wrong_flag_does_not_lead_the_hint_astray():
    unflagged, flagged = (check_text(f"? ? {mark} ?\n1 1 ? ?").summary for mark in "?F")
    assert "C1 and C2 are safe" in flagged
    assert flagged.split("\n")[:-2] == unflagged.split("\n")[:-1]


@pytest.mark.parametrize(
    "title",
    [
        "Mines: 2",
        "**MINES:** 2",
        "5x2, 2 mines",
        "Level 7 · 2 mines",
        "💣 2️⃣",
        "Minen: 2",
        "地雷：２",
        "Мины: 2",
        "mines left: 2",
    ],
)
def test_the_total_is_taken_from_the_text(title):
    for text in f"{title}\n{COUNTING}", f"{COUNTING}\n{title}":
        verdict = check_text(text)
        assert verdict.safe == [(2, 0), (2, 1)]
        assert "Mines left: 2." in verdict.summary


def test_mines_left_are_those_without_a_flag_and_a_given_total_comes_first():
    flagged = COUNTING.replace("1 ?", "1 F")
    assert "Mines left: 1." in check_text(f"1 mine left\n{flagged}").summary
    assert "Mines left: 0." in check_text(f"1 mine\n{flagged}").summary
    assert check_text(f"Mines: 3\n{COUNTING}", Stated(2)).safe == [(2, 0), (2, 1)]


def test_with_nothing_safe_a_guess_is_an_estimate_unless_the_total_is_known():
    counted, uncounted = check_text(COUNTING, Stated(3)).summary, check_text(COUNTING).summary
    assert counted.startswith("**Best guess: ")
    assert "estimate" not in counted
    assert uncounted.startswith("**Best guess: ")
    assert "estimates, as I don't know how many mines are left" in uncounted
    assert "Tell me more" in uncounted


@pytest.mark.parametrize(
    ("text", "total", "reason"),
    [
        (COUNTING, 9, "No layout with that many mines fits"),
        ("? ? ?\n? ? ?\n? ? 5", None, "C3 shows 5, but has too few hidden cells"),
        ("? ? ? ?\n? ? ? ?\n1 4 ? ?", None, "A3 and B3 can't all be right"),
    ],
)
def test_where_no_layout_fits_it_says_why(text, total, reason):
    verdict = check_text(text, Stated(total))
    assert (verdict.unfinished, verdict.consistent, verdict.safe) == (True, False, [])
    assert reason in verdict.summary


def test_a_conflict_of_several_numbers_holds_no_bystander():
    position = Position(7, 2, {(x, 1): n for x, n in enumerate([1, 1, 2, 1, 1, 2, 1])})
    clues = position.clues()
    found = conflict_among(clues)
    assert settle(found, Budget()) is None
    assert len(found) > 2
    assert all(settle([c for c in found if c != out], Budget()) is not None for out in found)


def test_a_game_with_only_mines_left_is_said_to_be_done():
    assert "nothing left to open" in check_text("[[1, 10], [1, 1]]").summary


def test_an_unfinished_game_cannot_be_posted():
    with pytest.raises(UserError, match="unfinished game"):
        board_in(COUNTING)


@pytest.mark.parametrize("share", [0.02, 0.2])
def test_the_largest_tangle_is_answered_in_a_message_that_fits(share):
    rng = Random(1)
    grid = Position(50, 50, {}).grid
    cells = grid.cells(grid.everything)
    mines = grid.layer(cell for cell in cells if rng.random() < share)
    opened = grid.layer(cell for cell in cells if cell[0] % 2 == cell[1] % 2 == 0) & ~mines
    position = Position.seen(grid, mines, opened)
    rows = [[position.numbers.get((x, y), 10) for x in range(50)] for y in range(50)]

    verdict = check_text(str(rows), Stated(mines.bit_count()))
    assert not grid.layer(verdict.safe) & mines
    assert {*verdict.safe} >= {*grid.cells(simplify(position.clues())[0].safe)} != set()
    assert ("too tangled" in verdict.summary) == (verdict.consistent is None)
    assert verdict.move
    message = answer(read_text(str(rows)).view, "key")
    for code in codes():
        reference.assert_shown_in_full([language_for(code)(message.text)])
