from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.cli.solving import check_text
from bot.game import Board, UserError, generate
from bot.game.codes import read_code
from bot.inputs.options import BoardOptions
from bot.posts import board_post
from bot.text import ENGLISH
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
    return board_post(BoardOptions(**options), 100, ENGLISH, Random(seed))


CLEAN = written()
IN_ASCII = written(numbers=".123456", mine="X", hide="{}")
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
    "two kinds of mine": CLEAN.replace("💣", "🦆", 1),
    "a flag for a mine": CLEAN.replace("||💣||", "🚩", 1),
    "a banner as wide as a row": "💣" * 6 + "\n" + CLEAN,
    "a frame": "\n".join(["🟫" * 8, *(f"🟫{row}🟫" for row in CLEAN.split()), "🟫" * 8]),
    "a legend with a spoiler": CLEAN.replace("\n", "  Mines: ||7||\n", 1),
    "a solution in other symbols": f"{CLEAN}\nAnswer:\n||{IN_ASCII}||",
    "a solution a row at a time": CLEAN
    + "".join(f"\n||{row}||" for row in written(hide="{}").split()),
    "custom emoji named one too high": written(
        numbers=[f"<:emoji_{n + 1}:1{n}>" for n in range(7)]
    ),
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
        "3×2 with 1 mine. 2 numbers are wrong. B2 (column 2, row 2) shows 2 but touches 1 mine."
    )


@pytest.mark.parametrize("seed", range(12))
def test_a_covered_board_is_offered_the_easiest_start(seed):
    board = generate(6, 6, 7, logic="luck", rng=Random(seed))
    blanks = [cell for cell, number in reference.numbers(board).items() if number == 0]
    levels = {cell: sat.level(Board(6, 6, board.layout, cell, "luck")) for cell in blanks}
    best = min(levels.values(), key=["easy", "medium", "hard", "count", "luck"].index)

    verdict = check_text(written(board, show=False))
    assert (verdict.consistent, verdict.logic) == (True, None)
    assert "No cell is open" in verdict.summary
    assert levels.get(verdict.start, "luck") == best
    assert (verdict.start is None) == (best == "luck")


REFUSALS = {
    "row 6 has 7 cells, not 6": CLEAN + "||💣||",
    "row 1 has 7 cells, not 6": CLEAN.replace("\n", "1️⃣\n", 1),
    "row 1 has 2 cells, not 6": "⬜1️⃣\n" + CLEAN,
    "Look for a broken spoiler": CLEAN.replace("\n", "\n||💣||||💣||@everyone", 1).replace(
        "||2️⃣||", "||5️⃣||", 1
    ),
    "2 of its 16 rows": ours(size="expert", covered=True).messages[0],
    "16 rows. Check its last message": ours(size="expert", covered=True).messages[1],
    "more than one board": ours(1).messages[0] + "\n" + ours(2).messages[0],
    "which symbol is the mine": "||🦆||||🐟||||🐟||||🌵||⬜\n||🌵||||🐝||||🦆||||🐝||⬜\n" * 2,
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


def test_the_last_part_of_our_split_board_is_judged_whole():
    post = ours(size="expert", logic="medium")
    verdict = check_text(post.messages[-1])
    assert (set(verdict.mines), verdict.logic) == (post.board.mines, "medium")
    assert not check_text(post.messages[-1].replace("1️⃣", "7️⃣", 1)).consistent


ONE_WRONG = CLEAN.replace("||2️⃣||", "||5️⃣||", 1)


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"{KEYCAPS[n]} {row}" for n, row in enumerate(ONE_WRONG.split(), 1)),
        ONE_WRONG.replace("\n", " 💣\n", 1),
        "🌱" * 6 + "\n" + ONE_WRONG,
        f"{CLEAN}\nAnd another:\n{written(generate(6, 6, 12, rng=Random(1)))}",
    ],
    ids=["labels", "legend", "banner", "two boards"],
)
def test_where_the_shape_is_in_doubt_the_numbers_are_not_called_wrong(text):
    with pytest.raises(UserError, match="can't tell where"):
        check_text(text)


@pytest.mark.parametrize(
    "text",
    [
        f"# Game 2\n{ONE_WRONG}\nGood luck!",
        ONE_WRONG.replace("⬜", "🟩"),
        "⬜" * 6 + "\n" + "\n".join(CLEAN.split()[2:]),
        written(numbers=[f"<:tile_{n}:1{n}>" for n in range(7)]).replace(
            "<:tile_3:13>", "<:tile_5:15>"
        ),
        "..*\n.2.\n...",
    ],
    ids=["titles", "unknown blank", "a row of blanks", "custom emoji", "plain grid"],
)
def test_a_wrong_number_is_not_explained_away(text):
    assert check_text(text).consistent is False


def test_a_line_that_was_left_out_is_mentioned():
    assert "I left out" in check_text("💣" * 6 + "\n" + CLEAN).finding
    assert "I left out" in check_text("7 ||X||||1||\n3 ||1||||1||").finding
    assert "I left out" not in check_text(FORMS["titles"]).finding


def test_a_finished_board_is_graded_from_its_best_start():
    verdict = check_text(written(hide="{}"))
    assert verdict.logic == sat.level(Board(6, 6, BOARD.layout, verdict.start, "luck"))
