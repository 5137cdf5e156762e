import asyncio
from datetime import UTC, datetime, timedelta

import pytest
from discord.utils import utcnow

from bot.runtime import intake
from bot.runtime.intake import Intake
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


@pytest.mark.parametrize("step", [-3600, -20, -5, 5, 20, 3600])
async def test_a_step_of_the_hosts_clock_drops_nothing(monkeypatch, step):
    class Stepped(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + timedelta(seconds=step)

    door = Intake()
    assert await door.enter(0, datetime.now(UTC))
    monkeypatch.setattr("discord.utils.datetime.datetime", Stepped)
    assert await door.enter(1, datetime.now(UTC))
    assert not await door.enter(2, datetime.now(UTC) - timedelta(seconds=4))


@pytest.mark.parametrize("drift", [-20, 20])
async def test_nor_does_a_suspend_that_only_one_side_counted(drift):
    door = Intake()
    for number, ahead in enumerate([0, drift, drift]):
        assert await door.enter(number, utcnow() + timedelta(seconds=ahead))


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
