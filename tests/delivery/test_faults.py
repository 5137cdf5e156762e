"""Discord misbehaves in the middle of a board."""

import pytest

from bot.chat.shapes import find_code
from bot.game.codes import read_layout
from tests import reference
from tests.standin import Fault, bot_in_process, eventually
from tests.standin.payloads import EPHEMERAL

EXPERT = {"size": "expert", "covered": True}
CAPTIONS = ["Rows 3–4", "Rows 5–7", "Rows 8–10", "Rows 11–13", "Rows 14–16"]
FOLLOW_UP, RESPONSE = "POST /api/webhooks/", "/callback"


def assert_whole_expert(texts):
    assert texts[0].startswith("**Minesweeper** · 30×16")
    assert [text.split(" of ")[0] for text in texts[1:]] == CAPTIONS
    assert len(reference.grid_of(texts)) == 16


@pytest.mark.parametrize(
    "fault",
    [
        Fault(FOLLOW_UP, 429, skip=2),
        Fault(FOLLOW_UP, 429, skip=2, via=False),
        Fault(FOLLOW_UP, 503, skip=2),
        Fault(FOLLOW_UP, skip=2, times=2),
        Fault(RESPONSE),
        Fault(RESPONSE, after_acting=True),
    ],
    ids=["429", "429 from the edge", "503", "dropped", "first dropped", "first unconfirmed"],
)
async def test_a_passing_fault_loses_nothing(discord, caplog, fault):
    discord.faults.append(fault)
    async with bot_in_process(discord):
        exchange = await discord.slash("minesweeper", EXPERT, user_install=True)
        await eventually(lambda: len(exchange.texts) == 6)
        assert_whole_expert(exchange.texts)
        assert fault.times == 0
        assert "Traceback" not in caplog.text


async def test_automod_stops_the_board_with_one_log_line_and_a_private_word(discord, caplog):
    discord.faults.append(Fault(FOLLOW_UP, 400, code=200000, skip=1))
    async with bot_in_process(discord):
        exchange = await discord.slash("minesweeper", EXPERT)
        await eventually(lambda: "AutoMod" in "".join(exchange.texts))
        assert [bool(m["flags"] & EPHEMERAL) for m in exchange.messages] == [False, False, True]
        assert exchange.texts[-1] == "This server's AutoMod blocked my answer, so I stopped."
        (line,) = caplog.messages
        assert "200000" in line


async def test_an_expired_token_is_one_log_line(discord, caplog):
    discord.faults.append(Fault(FOLLOW_UP, 401, code=50027, times=99))
    async with bot_in_process(discord) as bot:
        exchange = await discord.slash("minesweeper", EXPERT)
        await eventually(lambda: caplog.text)
        await bot.finish_answers(5)
        assert (len(exchange.texts), len(caplog.messages)) == (1, 1)
        assert discord.faults[0].times == 97  # the part, and the try at a notice


@pytest.mark.parametrize("latency", [0.01, 0.35], ids=["a short wait", "past the acknowledgement"])
async def test_split_boards_in_one_channel_never_interleave(discord, latency):
    async with bot_in_process(discord):
        discord.latency = latency
        exchanges = [await discord.slash("minesweeper", EXPERT, user=user) for user in (1, 2)]
        await eventually(lambda: all(len(exchange.texts) == 6 for exchange in exchanges))
        first, second = (exchange.messages for exchange in exchanges)
        assert discord.messages in (first + second, second + first)
        assert_whole_expert(exchanges[1].texts)


async def test_a_user_install_that_lost_its_place_is_asked_to_retry(discord):
    async with bot_in_process(discord):
        discord.latency = 0.35
        first = await discord.slash("minesweeper", EXPERT, user=1)
        second = await discord.slash("minesweeper", EXPERT, user=2, user_install=True)
        await eventually(lambda: "ask again" in "".join(second.texts))
        assert [m for m in discord.messages if not m["flags"] & EPHEMERAL] == first.messages


async def expert_after(discord, fault, **context):
    discord.faults.append(fault)
    async with bot_in_process(discord) as bot:
        exchange = await discord.slash("minesweeper", EXPERT, **context)
        await eventually(lambda: not fault.times)
        await bot.finish_answers(30)
    return exchange


@pytest.mark.parametrize(("status", "skip"), [(None, 0), (502, 2), (None, 3), (None, 4)])
async def test_an_account_install_ends_with_the_whole_board_after_a_repeat(discord, status, skip):
    lost = Fault(FOLLOW_UP, status, skip=skip, after_acting=True)
    exchange = await expert_after(discord, lost, user_install=True)
    assert_whole_expert(exchange.texts)
    assert "skip this one" not in str(exchange.texts)
    assert [bool(each["components"]) for each in exchange.messages] == [False] * 5 + [True]


async def test_a_repeat_says_that_it_may_be_one(discord):
    exchange = await expert_after(discord, Fault(FOLLOW_UP, skip=1, after_acting=True))
    assert ["skip this one" in text for text in exchange.texts] == [n == 3 for n in range(7)]
    assert_whole_expert(exchange.texts[:3] + exchange.texts[4:])


async def test_after_two_repeats_the_player_is_given_the_code(discord):
    lost = Fault(FOLLOW_UP, skip=1, times=2, after_acting=True)
    last = (await expert_after(discord, lost, user_install=True)).messages[-1]
    assert "give `/minesweeper` this code" in last["content"]
    assert (read_layout(find_code(last["content"])).width, bool(last["components"])) == (30, True)


@pytest.mark.parametrize("limits", [0, 1], ids=["at once", "after a rate limit"])
async def test_a_copy_whose_response_was_beaten_posts_nothing(discord, caplog, limits):
    discord.faults += [Fault(RESPONSE, 429, times=limits), Fault(RESPONSE, 400, 40060, times=9)]
    async with bot_in_process(discord):
        await discord.slash("minesweeper", EXPERT)
        await eventually(lambda: "Another copy" in caplog.text)
    assert not [line for line in discord.requests if "/webhooks/" in line]
