"""Crashes and races, with the real process and a real database."""

import pytest

from tests.cogs.test_play import CODE
from tests.standin import Fault, eventually, running_bot


def status(game):
    return game["components"][0]["content"]


def all_buttons(game):
    return [button for row in game["components"][1:] for button in row["components"]]


def hidden_cells(game):
    return [b["custom_id"] for b in all_buttons(game) if b["custom_id"].endswith(":hidden")]


async def game_with_flaggers(discord, users):
    exchange = await discord.slash("play")
    (game,) = await eventually(lambda: exchange.texts and exchange.messages)
    for user in users:
        switch = await discord.click(game, all_buttons(game)[25]["custom_id"], user=user)
        await eventually(switch.acknowledged.is_set)
    return game


async def test_moves_at_the_same_moment_all_count(discord, tmp_path):
    async with running_bot(discord, tmp_path) as bot:
        game = await game_with_flaggers(discord, range(1, 9))
        discord.latency = 0.05
        discord.faults.append(Fault("/callback", 503))  # the first edit arrives a second late
        cells = hidden_cells(game)
        clicks = [await discord.click(game, cells[user], user=user) for user in range(1, 9)]
        await eventually(lambda: all(click.acknowledged.is_set() for click in clicks))
        bot.process.terminate()
        await bot.exit_code()
        assert "Mines left: -3" in status(game)
        assert discord.messages == [game]


async def test_a_move_is_committed_before_it_is_shown(discord, tmp_path):
    async with running_bot(discord, tmp_path) as bot:
        game = await game_with_flaggers(discord, [7])
        first, second, *_ = hidden_cells(game)
        discord.faults.append(unseen := Fault("/callback", stall=60))
        await discord.click(game, first)
        await eventually(lambda: not unseen.times)
        bot.process.kill()
    assert "Mines left: 5" in status(game)
    async with running_bot(discord, tmp_path):
        await discord.click(game, second)
        await eventually(lambda: "Mines left: 3" in status(game))


@pytest.mark.parametrize("click", ["Type moves", "Hint", "Give up"])
async def test_after_a_crash_any_click_on_the_stale_message_redraws_it(discord, tmp_path, click):
    async with running_bot(discord, tmp_path):
        started = await discord.slash("play", {"code": CODE})
        (game,) = await eventually(lambda: started.texts and started.messages)
        ids = {
            b.get("label"): b["custom_id"] for row in game["components"] for b in row["components"]
        }
        discord.faults.append(unseen := Fault("/callback", stall=60))
        await discord.submit(game, ids["Type moves"].replace("form", "moves"), "flag C1")
        await eventually(lambda: not unseen.times)
    assert "Mines left: 3" in game["content"]
    async with running_bot(discord, tmp_path):
        strangers = await discord.click(game, ids[click], user=8)
        await eventually(lambda: "Mines left: 2" in game["content"])
        await eventually(lambda: strangers.form or strangers.texts)
