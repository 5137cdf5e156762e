import asyncio
from datetime import timedelta

import pytest
from discord.utils import time_snowflake, utcnow

from bot.chat.message import Message
from bot.runtime.delivery import merging
from bot.runtime.delivery.merging import MergedEdits
from tests.runtime.test_racing import press_play
from tests.standin import Fault, bot_in_process, eventually


@pytest.mark.parametrize("hours", [0, 2])
async def test_a_crowd_makes_two_edits_and_the_last_is_the_newest(monkeypatch, hours):
    monkeypatch.setattr(merging, "_PAUSE_WHEN_OLD", 0.01)
    edits, shown, clicks = MergedEdits(), [], []
    card = time_snowflake(utcnow() - timedelta(hours=hours))

    async def draw():
        return Message(str(len(clicks)))

    async def edit(message):
        await asyncio.sleep(0)
        shown.append(message.text)

    async def click():
        clicks.append(1)
        await edits.refresh(card, "0", draw, edit)

    await asyncio.gather(*(click() for _ in range(20)))
    await edits.refresh(card, "20", draw, edit)
    await edits.refresh(card + 1, "another card", draw, edit)
    assert shown == ["1", "20", "20"]


async def test_no_click_waits_for_an_edit_of_the_card(discord):
    async with bot_in_process(discord):
        asked = await discord.slash("race")
        (card,) = await eventually(lambda: asked.texts and asked.messages)
        discord.faults.append(stuck := Fault("PATCH", stall=60, times=9))
        await press_play(discord, card)
        await eventually(lambda: stuck.times < 9)
        play, standings = (each["custom_id"] for each in card["components"][0]["components"])
        clicks = [await discord.click(card, each, user=8) for each in (play, standings)]
        await eventually(lambda: all(each.texts for each in clicks), seconds=20)
        assert stuck.times == 8
