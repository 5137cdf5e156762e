"""Scheduled posts, when Discord or the bot fails half-way."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.chat.shapes import find_code
from bot.game.matches.people import Actor
from bot.store import Database, Races, Schedules, Tries
from bot.store.schedules import Schedule
from cogs.daily.morning import Morning
from cogs.race.boards import daily_race
from cogs.race.entry import enter
from tests.standin import Fault, bot_in_process, eventually
from tests.standin.payloads import APPLICATION_ID, user
from tests.standin.playing import answered


@pytest.fixture
async def overdue(discord, tmp_path):
    """Channels 1, 2 and 3 have had a schedule for years, and it is now about noon there."""
    discord.gateway.guild_ids = [1]
    now, database = datetime.now(UTC), Database(tmp_path / "data")
    zone = f"Etc/GMT{now.hour - 12:+}"
    assert now.astimezone(ZoneInfo(zone)).hour == 12
    schedules = Schedules(database)
    for channel_id in 1, 2, 3:
        await schedules.set(
            Schedule(channel_id, 1, time(9), zone, datetime(2020, 1, 1, tzinfo=UTC))
        )
    yield schedules
    await database.close()


async def until_recorded(schedules, channel_ids):
    for _ in range(3000):
        if [each.channel_id for each in await schedules.all() if each.posted_for] == channel_ids:
            return
        await asyncio.sleep(0.01)
    pytest.fail("the posts were never recorded")


@pytest.mark.parametrize("remembered_by", ["nonce", "history"])
async def test_a_crash_between_sending_and_recording_posts_once(discord, overdue, remembered_by):
    discord.faults.append(Fault("POST /api/channels", after_acting=True, stall=60, times=3))
    async with bot_in_process(discord):
        await eventually(lambda: len(discord.messages) == 3)
    if remembered_by == "nonce":
        discord.faults.append(Fault("GET /api/channels", 403, code=50001, times=3))
    else:
        discord.nonces.clear()
    async with bot_in_process(discord):
        await until_recorded(overdue, [1, 2, 3])
    assert sorted(message["channel_id"] for message in discord.messages) == ["1", "2", "3"]


async def test_a_hung_or_deleted_channel_holds_up_no_other(discord, caplog, overdue):
    caplog.set_level("INFO")
    discord.faults += [Fault("/channels/1/", stall=60), Fault("/channels/2/", 404, code=10003)]
    async with bot_in_process(discord):
        await until_recorded(overdue, [3])
        await eventually(lambda: "Channel 2 is gone" in caplog.text)
    assert [each.channel_id for each in await overdue.all()] == [1, 3]
    assert "Daily minesweeper" in discord.messages[0]["content"]


async def test_schedules_in_a_server_that_this_application_is_not_in_are_left_alone(
    discord, overdue
):
    await overdue.set(replace(await overdue.get(3), channel_id=4, guild_id=2))
    before, discord.gateway.guild_ids = (await overdue.all())[:3], [2]
    async with bot_in_process(discord):
        await until_recorded(overdue, [4])
    assert (await overdue.all())[:3] == before
    assert [line for line in discord.requests if "/channels/" in line] == [
        "POST /api/channels/4/messages"
    ]


async def test_refusals_to_another_application_end_nothing_and_a_post_takes_over(
    discord, caplog, overdue
):
    for each in await overdue.all():
        await overdue.set(replace(each, bot_id=99))
    await overdue.record_refusal(1, datetime.now(UTC) - timedelta(days=8))
    discord.faults.append(Fault("/channels/[12]/", 403, code=50001, times=9))
    async with bot_in_process(discord):
        await until_recorded(overdue, [3])
        await eventually(lambda: caplog.text.count("will be tried again") == 2)
    assert [each.bot_id for each in await overdue.all()] == [99, 99, APPLICATION_ID]
    assert (await overdue.get(2)).refused_since is None


async def test_a_schedule_ends_after_a_week_of_refusals(discord, caplog, overdue):
    await overdue.remove(1)
    for channel_id, days in (2, 7), (3, 6):
        await overdue.record_refusal(channel_id, datetime.now(UTC) - timedelta(days=days))
    caplog.set_level("INFO")
    discord.faults.append(Fault("/channels/", 403, code=50013, times=9))
    async with bot_in_process(discord):
        await eventually(lambda: "has ended" in caplog.text and "was refused" in caplog.text)
    (kept,) = await overdue.all()
    assert kept.channel_id == 3
    await overdue.record_post(3, datetime.now(UTC), None)
    assert (await overdue.get(3)).refused_since is None


async def test_many_posts_that_are_due_together_keep_under_the_rate_limit(discord, overdue, caplog):
    caplog.set_level("INFO", "cogs.daily.poster")
    first = await overdue.get(1)
    for channel_id in range(4, 101):
        await overdue.set(replace(first, channel_id=channel_id))
    async with bot_in_process(discord):
        await until_recorded(overdue, list(range(1, 101)))
        await eventually(lambda: caplog.messages)
    assert (len(discord.messages), discord.limits.refused) == (100, 0)
    assert caplog.messages == ["Posted the daily minesweeper in 100 channels."]


@pytest.fixture
async def raced_yesterday(overdue):
    races, then = Races(overdue._database), datetime.now(UTC) - timedelta(days=1)
    day, ends_at, _ = await races.today(1, then)
    await enter(
        Tries(overdue._database),
        await races.add(daily_race(5, 1, day, ends_at), then),
        6,
        Actor(7, "p"),
        then,
    )
    for channel_id in 2, 3:
        await overdue.remove(channel_id)


@pytest.mark.usefixtures("raced_yesterday")
@pytest.mark.parametrize("crash_at", [0, 1], ids=["the recap", "the puzzle"])
async def test_a_crash_repeats_no_recap(discord, overdue, crash_at):
    discord.faults.append(Fault("POST /api/channels", after_acting=True, stall=60, skip=crash_at))
    async with bot_in_process(discord):
        await eventually(lambda: len(discord.messages) > crash_at)
    discord.nonces.clear()
    async with bot_in_process(discord):
        await until_recorded(overdue, [1])
    assert [message["content"][2:7] for message in discord.messages] == ["Yeste", "Daily"]


@pytest.mark.usefixtures("raced_yesterday")
async def test_a_recap_is_not_repeated_when_only_the_puzzle_failed(discord, overdue):
    discord.faults.append(unsent := Fault("POST /api/channels", stall=60, skip=1))
    async with bot_in_process(discord):
        await eventually(lambda: not unsent.times)
    discord.nonces.clear()
    discord.faults.append(Fault("GET /api/channels", 403, code=50001))
    async with bot_in_process(discord):
        await until_recorded(overdue, [1])
    assert [message["content"][2:7] for message in discord.messages] == ["Yeste", "Daily"]


@pytest.mark.usefixtures("raced_yesterday")
async def test_a_recap_that_automod_blocks_does_not_cost_the_puzzle(discord, overdue):
    discord.faults.append(Fault("POST /api/channels", 400, code=200000))
    async with bot_in_process(discord):
        await until_recorded(overdue, [1])
    assert [message["content"][2:7] for message in discord.messages] == ["Daily"]


async def test_someones_own_daily_is_not_taken_for_the_scheduled_post(discord, overdue):
    discord.faults.append(unsent := Fault("POST /api/channels/1/", stall=60))
    async with bot_in_process(discord):
        await until_recorded(overdue, [2, 3])
        await eventually(lambda: not unsent.times)
        (asked,) = (await answered(discord.slash("daily", channel=1, guild_id="1"))).messages
        pasted = {**asked, "id": "5", "author": user(7)}
    del pasted["interaction_metadata"]
    discord.messages.append(pasted)
    async with bot_in_process(discord):
        await until_recorded(overdue, [1, 2, 3])
    codes = [find_code(each["content"]) for each in discord.messages if each["channel_id"] == "1"]
    assert codes == [find_code(asked["content"])] * 3


async def test_a_late_post_is_of_the_day_when_it_was_due(discord, overdue):
    due = datetime(2026, 3, 1, 23, 59, tzinfo=UTC)
    async with bot_in_process(discord) as bot:
        await until_recorded(overdue, [1, 2, 3])
        await bot.servers.change(1, zone="UTC")
        await Morning(bot, await overdue.get(1), due, due + timedelta(minutes=2)).post()
    assert "2026-03-01" in discord.messages[-1]["content"]
