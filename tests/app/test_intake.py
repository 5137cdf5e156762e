import asyncio
from datetime import timedelta

import pytest
from discord.utils import utcnow

from bot.app import intake
from bot.app.intake import Intake
from tests.standin import eventually, running_bot


async def test_what_has_expired_on_the_way_gets_no_work_and_no_request(discord, tmp_path):
    async with running_bot(discord, tmp_path) as bot:
        exchanges = [await discord.slash("minesweeper", age=age) for age in (0, 4, 0)]
        await eventually(lambda: exchanges[0].texts and exchanges[2].texts)
        assert sum("/callback" in line for line in discord.requests) == 2
        assert "some get no answer" in bot.log


@pytest.mark.parametrize("clock_error", [-30, 10, 3600])
async def test_a_host_whose_clock_is_off_drops_nothing(clock_error):
    door = Intake()
    for number in range(3):
        assert await door.enter(number, utcnow() - timedelta(seconds=clock_error))


async def test_a_burst_goes_in_a_few_at_a_time_and_its_tail_is_shed_at_once(monkeypatch):
    monkeypatch.setattr(intake, "_AT_ONCE", 2)
    monkeypatch.setattr(intake, "_MOST_WAITING", 1)
    door = Intake()
    burst = [asyncio.create_task(door.enter(number, utcnow())) for number in range(4)]
    await asyncio.sleep(0)
    assert [task.result() if task.done() else "waits" for task in burst] == [
        True,
        True,
        "waits",
        False,
    ]
    door.leave(0)
    assert await burst[2]
