from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.checker import check_text
from bot.game import Board, UserError, generate
from bot.game.codes import read_code
from bot.inputs.options import BoardOptions
from bot.spoiler.posts import board_post
from tests import reference, sat

BOARD = read_code("1662400504J1461XVRR")
SHORTCODES = [f":{name}:" for name in ["zero", "one", "two", "three", "four", "five", "six"]]
KEYCAPS = reference.SYMBOLS["emoji"]


def written(board=BOARD, numbers=KEYCAPS, mine="💣", blank=None, hide="||{}||", gap="", show=True):
    counts = reference.numbers(board)
    revealed = reference.opening(board) if show else set()

    def cell(place):
        symbol = numbers[counts[place]] if place in counts else mine
        symbol = blank if blank and counts.get(place) == 0 else symbol
        return symbol if place in revealed else hide.format(symbol)

    rows = [gap.join(cell((x, y)) for x in range(board.width)) for y in range(board.height)]
    return "\n".join(rows)


def ours(seed=1, **options):
    return board_post(BoardOptions(**options), 100, Random(seed))


CLEAN = written()
FORMS = {
    "clean": CLEAN,
    "shortcodes": written(numbers=SHORTCODES, mine=":bomb:"),
    "shouted shortcodes": written(numbers=SHORTCODES, mine=":boom:").upper(),
    "mixed spellings": CLEAN.replace("💣", ":bomb:", 2).replace("💣", "💥", 1),
    "bare keycaps": CLEAN.replace("\ufe0f", ""),
    "white square": written(numbers=SHORTCODES, blank=":white_large_square:"),
    "black square": written(blank="⬛"),
    "blue square": written(blank=":blue_square:"),
    "unknown blank": written(blank="🟩"),
    "zero": written(blank="0️⃣", mine="🏴‍☠️"),
    "square mine": written(mine="⬛"),
    "custom mine": written(mine="<a:kaboom:123456789012345678>"),
    "plain digits": written(numbers="0123456", mine="X", hide="||`{}`||", gap=" "),
    "spaces": written(hide="|| {} ||", gap=" "),
    "no-break spaces": written(gap="\u00a0"),
    "titles": f"# Game 2\n💣💣💣\n💣 0️⃣7️⃣\nMines: ||7|| (6x6)\n\n{CLEAN}\n\nGood luck 😀",
    "a title on the first row": "Here you go: " + CLEAN,
    "blank lines": CLEAN.replace("\n", "\n\n"),
    "fence": f"```text\n{CLEAN}```",
    "quoted": "> " + CLEAN.replace("\n", "\n> "),
    "escaped": CLEAN.replace("|", "\\|"),
    "windows": "\ufeff" + CLEAN.replace("\n", " \r\n"),
}


@pytest.mark.parametrize("form", FORMS)
def test_boards_as_others_write_them(form):
    verdict = check_text(FORMS[form])
    assert (verdict.width, verdict.height, set(verdict.mines)) == (6, 6, BOARD.mines)
    assert (verdict.consistent, verdict.logic) == (True, "medium")


looks = [{"style": "text"}, *({"mine": mine} for mine in ["💣", "0️⃣", "9️⃣", "*️⃣", "🇳🇴", "👍🏽"])]


@given(st.integers(4, 30), st.integers(4, 30), st.sampled_from(looks), st.sampled_from(["", "\n"]))
def test_our_own_messages_pasted_together(width, height, look, joint):
    post = ours(width=width, height=height, **look)
    verdict = check_text(joint.join(post.messages))
    assert (set(verdict.mines), verdict.logic) == (post.board.mines, post.board.logic)


def test_parts_may_be_out_of_order_or_repeated():
    post = ours(size="expert")
    verdict = check_text("\n".join([*reversed(post.messages), post.messages[2]]))
    assert set(verdict.mines) == post.board.mines


def test_the_first_wrong_number_is_named():
    verdict = check_text("||💣||||1️⃣||⬜\n||1️⃣||||2️⃣||1️⃣")
    assert (verdict.consistent, verdict.logic) == (False, None)
    assert verdict.summary == (
        "3×2 with 1 mine. 2 numbers are wrong. "
        "First, B2 (column 2, row 2) shows 2 but touches 1 mine."
    )


@pytest.mark.parametrize("seed", range(12))
def test_a_covered_board_is_offered_the_easiest_start(seed):
    board = generate(6, 6, 7, logic="luck", rng=Random(seed))
    blanks = [cell for cell, number in reference.numbers(board).items() if number == 0]
    levels = {cell: sat.level(Board(6, 6, board.layout, cell, "luck")) for cell in blanks}
    best = min(levels.values(), key=["easy", "medium", "hard", "count", "luck"].index)

    verdict = check_text(written(board, show=False))
    assert (verdict.consistent, verdict.logic) == (True, None)
    assert "No cell is revealed" in verdict.summary
    assert levels.get(verdict.start, "luck") == best
    assert (verdict.start is None) == (best == "luck")


REFUSALS = {
    "row 6 has 7 cells, not 6": CLEAN + "||💣||",
    "row 1 has 2 cells, not 6": "⬜1️⃣\n" + CLEAN,
    "Row 2 has a broken spoiler": CLEAN.replace("\n", "\n||💣||@everyone", 1),
    "2 of its 16 rows": ours(size="expert", covered=True).messages[0],
    "3 of its 16 rows": ours(size="expert", covered=True).messages[-1],
    "more than one board": ours(1).messages[0] + "\n" + ours(2).messages[0],
    "which symbol is the mine": CLEAN.replace("💣", "🦆", 1),
    "can't find a board": "@everyone ||pop|| ||pop|| ||pop||\n" * 3,
    "the limit is 50×50": ("||⬜||" * 51 + "\n") * 2,
    "100,000 characters": "|" * 100_001,
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_the_cause_and_echoes_nothing(cause):
    with pytest.raises(UserError, match=cause) as refusal:
        check_text(REFUSALS[cause])
    assert "everyone" not in str(refusal.value)


@given(
    st.lists(st.sampled_from(["||", "|", "💣", "⬜", "1️⃣", "\n", " ", ":", "Rows 2–3 of 4", "1"]))
)
def test_any_jumble_gets_a_verdict_or_a_refusal(pieces):
    try:
        said = check_text("".join(pieces)).summary
    except UserError as refusal:
        said = str(refusal)
    assert said.endswith(".")
