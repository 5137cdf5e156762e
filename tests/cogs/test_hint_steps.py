"""A spoiler board's hints, followed to the end as a player would."""

from random import Random

import pytest

from bot.chat.ids import packed, unpacked
from bot.game import generate
from bot.game.codes import write_code
from bot.text import ENGLISH
from cogs.spoiler import hints
from cogs.spoiler.ids import ScreenshotButton, SeenButton, StepButton
from tests.cogs.replies import messages, private_text
from tests.cogs.test_board_buttons import old_message

MANY_BLANKS = "188H346GG000G40M2JYK4YFE"
RULE = "all its neighbours are safe"


def walked(code):
    for moves in range(200):
        message = hints.step(code, StepButton(0, None, moves))
        yield ENGLISH(message.text)
        if message.button_rows[0][1].disabled:
            return


@pytest.mark.parametrize("size", [(8, 8, 13), (9, 20, 34)])
@pytest.mark.parametrize("seed", range(3))
def test_each_thing_is_said_once_and_no_step_is_a_lone_blank(size, seed):
    code = write_code(generate(*size, rng=Random(seed)))
    texts = [*walked(code)]

    def saying(words):
        return [number for number, text in enumerate(texts) if words in text]

    openings = saying("pen all round")
    assert saying(RULE) == openings[:1]
    assert not {*openings} & {number + 1 for number in openings}
    assert saying("Skip ahead") == [0]
    assert len(saying("flags are mines")) == 1
    assert saying("That clears the board.") == [len(texts) - 1]
    assert saying("The blank at") == saying("`") == []
    assert all(len(text.partition("-# ")[2]) < 100 for text in texts)


def test_a_whole_opening_is_one_step():
    texts = [*walked(MANY_BLANKS)]
    assert len(texts) == 12
    assert "Starting at E4, open all round every blank" in texts[2]
    assert "H5 is safe" in texts[3]


@pytest.mark.parametrize("custom_id", ["step1:0::3", "seen1:0:7:8", "shot1:"])
async def test_a_retired_button_says_how_to_go_on(env, alice, channel, custom_id):
    old = await old_message(env, channel, custom_id, f"-# Code `{MANY_BLANKS}`")
    assert "Press **Hint** under the board again" in private_text(
        await alice.click(old, label="Go")
    )


def test_the_largest_board_and_position_fit_in_a_button():
    board = generate(30, 30, 200, logic="luck", rng=Random(1))
    button = ScreenshotButton.of(write_code(board))
    seen = SeenButton(29, 29, 899, packed(board.grid.everything))
    assert max(len(button.custom_id), len(seen.custom_id)) <= 100
    assert (button.code, unpacked(seen.known)) == (write_code(board), board.grid.everything)


def test_the_packing_of_stored_buttons_is_frozen():
    assert [packed(n) for n in (0, 1, 2**14 - 1, 2**14)] == ["一", "丁", "\u8dff", "一丁"]
    assert ScreenshotButton.of(MANY_BLANKS).custom_id == "shot2:蟮苉佋刅丈倀服剄上"


def test_a_phone_boards_hint_shows_whole_rows():
    first = hints.hint(write_code(generate(9, 20, 34, rng=Random(2))), 0)
    assert "from A14 to I20" in first.picture.alt_text


async def test_next_goes_on_through_a_hint_with_several_pictures(alice, channel):
    board = messages(await alice.slash(channel, "minesweeper", code="1880540G100J21CC2C4S0WQQ"))[-1]
    hint, counts = messages(await alice.click(board, label="Hint"))[0], []
    for _ in range(5):
        counts.append(len(hint.attachments))
        await alice.click(hint, label="Next")
    assert counts == [1, 1, 2, 1, 1]
