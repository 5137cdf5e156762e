"""Next, Odds, Correct and Share."""

import io
import math
import re

import pytest
from PIL import Image

from bot.cli.solving import check_text
from bot.game import cell_name
from bot.reading.text.choice import read_text
from bot.runtime.delivery.cooldown import Cooldown
from cogs.solve.cog import Checks
from cogs.solve.corrections import form
from cogs.solve.helper import Helper
from cogs.solve.recent import Recent
from tests import pictures
from tests.cogs.racing import play, post_card
from tests.cogs.replies import labels, messages, pings, private_text, public, shown
from tests.screenshots import skins
from tests.screenshots.skins import half_played, saved, screenshot

MANY_MOVES = "??????\n??????\n11211?\n00001?\n00001?"
COUNTING = "1 ? ? ? ?\n? ? ? ? 1"


async def helped(player, channel, text):
    posted = await player.send(channel, text)
    return messages(await player.context_menu(channel, "Check board", posted))[0]


async def correct(player, answer, **fields):
    return await player.submit_modal(await player.click(answer, label="Correct"), fields)


async def test_next_names_each_safe_cell_once_and_leaves_other_answers_alone(alice, bob, channel):
    answer, others = [await helped(player, channel, MANY_MOVES) for player in (alice, bob)]
    before, headlines = shown(others), [shown(answer).splitlines()[0]]
    while "Next" in labels(answer) and len(headlines) < 20:
        await alice.click(answer, label="Next")
        headlines.append(shown(answer).splitlines()[0])
    named = re.findall("[A-F][1-5]", "".join(headlines))
    assert sorted(named) == sorted(map(cell_name, check_text(MANY_MOVES).safe))
    assert len(headlines) > 1
    assert shown(others) == before


async def test_odds_are_a_private_picture_that_is_also_in_words(alice, channel):
    answer = await helped(alice, channel, "Mines: 1\n0 1 ?\n0 1 ?")
    result = await alice.click(answer, label="Odds")
    assert "chance of a mine" in private_text(result)
    assert "C1 50%, C2 50%" in messages(result)[0].attachments[0].description
    proved = await alice.click(await helped(alice, channel, "? ? ?\n1 2 1"), label="Odds")
    assert messages(proved)[0].attachments[0].description.startswith("Safe: B1. Mines: A1, C1.")


async def test_correct_takes_the_count_and_misread_cells(alice, channel):
    answer = await helped(alice, channel, COUNTING)
    assert "Press **Correct**" in shown(answer)
    await correct(alice, answer, left=" ２ ")
    assert shown(answer).startswith("**Open C1 and C2, given 2 mines left.**")
    await correct(alice, answer, cells="a1=0, b1 = f")
    assert "The flag on B1 is wrong" in shown(answer)


async def test_correct_says_whether_that_is_the_whole_board(alice, channel):
    answer = await helped(alice, channel, "? ? ? ?\n1 1 ? ?")
    await correct(alice, answer, whole=["no"])
    assert shown(answer).startswith("**Best guess")
    await correct(alice, answer, whole=["yes"])
    assert shown(answer).startswith("**Open C1 and C2.**")


async def test_correct_takes_a_counter_below_zero(alice, channel):
    answer = await helped(alice, channel, "1 F ? ?\nF F ? ?")
    await correct(alice, answer, left="−2")
    assert "given -2 mines left and 3 flags" in shown(answer)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"left": "few"}, "whole number"),
        ({"cells": "A1=9"}, "like `B3=2`"),
        ({"cells": "@everyone"}, "like `B3=2`"),
        ({"cells": "Z9=1"}, "not on this board"),
    ],
)
async def test_a_bad_correction_gets_its_reason_and_changes_nothing(alice, channel, fields, reason):
    answer = await helped(alice, channel, COUNTING)
    before = shown(answer)
    assert reason in private_text(await correct(alice, answer, **fields))
    assert shown(answer) == before


async def test_an_answer_to_a_picture_goes_on_and_is_shared_as_cells(env, alice, channel):
    file = "game.png", saved(screenshot(half_played(1)[1]))
    posted = await alice.send(channel, "@everyone my secret", attachments=[file])
    (answer,) = messages(await alice.context_menu(channel, "Check board", posted))
    await env.bot.cog(Checks).cog_unload()
    first = shown(answer).splitlines()[0]
    await alice.click(answer, label="Share")
    # A tile of the sender's own would not be read back.
    assert len(await pictures.attached(public(channel)[-1])) == 81
    await alice.click(answer, label="Next")
    assert shown(answer).splitlines()[0] != first
    await alice.click(answer, label="Share")
    shared = public(channel)[-1]
    assert shared.content.splitlines()[0] == shown(answer).splitlines()[0]
    assert "secret" not in shared.content
    assert (len(shared.attachments), shared.components, pings(env)) == (1, [], [])


async def test_share_counts_toward_the_cooldown(env, alice, channel):
    answer = await helped(alice, channel, MANY_MOVES)
    env.bot.cooldown = Cooldown(1, 60)
    await alice.click(answer, label="Share")
    assert "Try again in" in private_text(await alice.click(answer, label="Share"))


@pytest.mark.parametrize("label", ["Next", "Odds", "Correct", "Share"])
async def test_no_button_helps_a_racer_or_outlives_its_game(env, alice, bob, channel, label):
    answer, others = [await helped(player, channel, MANY_MOVES) for player in (alice, bob)]
    await play(alice, await post_card(alice, channel))
    assert "under way" in private_text(await alice.click(answer, label=label))
    env.bot.cog(Helper)._recent = Recent()
    assert "send me its picture" in private_text(await bob.click(others, label=label))


_, ROWS = half_played(1)
BLUE = 106, 163, 215


@pytest.fixture
async def _no_child_left_behind(env):
    yield
    await env.bot.cog(Checks).cog_unload()


async def from_a_picture(player, channel, skin):
    posted = await player.send(
        channel, "", attachments=[("a.png", saved(screenshot(ROWS, skin=skin)))]
    )
    return messages(await player.context_menu(channel, "Check board", posted))[0]


async def shows_their_blue(message):
    image = Image.open(io.BytesIO(await message.attachments[0].read())).convert("RGB")
    blue = sum(count for count, colour in image.getcolors(2**20) if math.dist(colour, BLUE) < 20)
    return blue > image.width * image.height / 50


@pytest.mark.usefixtures("_no_child_left_behind")
async def test_the_buttons_keep_a_players_own_picture_and_show_it_to_nobody_else(
    alice, bob, channel
):
    hers = await from_a_picture(alice, channel, skins.chequered)
    his = await from_a_picture(bob, channel, skins.raised)
    await correct(alice, hers, whole=["yes"])
    await alice.click(hers, label="Next")
    await bob.click(his, label="Next")
    assert [await shows_their_blue(each) for each in (hers, his)] == [True, False]
    assert not await shows_their_blue(messages(await alice.click(hers, label="Share"))[0])


@pytest.mark.usefixtures("_no_child_left_behind")
async def test_a_picture_is_dropped_when_its_time_is_up(alice, channel, monkeypatch):
    monkeypatch.setattr("cogs.solve.recent._SECONDS_FOR_A_PICTURE", 0)
    answer = await from_a_picture(alice, channel, skins.chequered)
    assert await shows_their_blue(answer)
    await alice.click(answer, label="Next")
    assert not await shows_their_blue(answer)
    assert shown(answer).startswith("**Open ")


def test_correct_shows_what_was_read_in_the_signs_that_it_takes():
    footer = form("id", read_text("? ? F\n1 2 1\n0 0 0").view).footer
    assert "   A B C\n 1 ? ? F\n 2 1 2 1\n 3 0 0 0" in footer


async def test_a_loss_offers_the_lesson_that_covers_the_missed_move(alice, channel):
    answer = await helped(alice, channel, "💥 ? ?\n1 2 1")
    assert "Practise this" in labels(answer)
    assert "Lesson" in shown(messages(await alice.click(answer, label="Practise this"))[0])
    assert "Practise this" not in labels(await helped(alice, channel, MANY_MOVES))
