"""The host's clock is wrong, and Discord's is right."""

import sys
from datetime import UTC, datetime, time, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.runtime.clock import Clock
from bot.runtime.cog import Cog
from bot.store import Database
from bot.store.schedules import Schedule
from cogs.daily.due import next_post
from cogs.play.cog import LiveGames
from cogs.privacy import Privacy
from tests.cogs.replies import stored
from tests.standin import Fault, bot_in_process, eventually
from tests.standin.payloads import APPLICATION_ID, GUILD_ID
from tests.standin.playing import answered, press
from tests.store.world import ALICE, AWAY, BOB, DAY, World


@pytest.fixture
def host(monkeypatch):
    host = SimpleNamespace(error=timedelta())

    class Wrong(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + host.error

    wrong = SimpleNamespace(**{**vars(sys.modules["datetime"]), "datetime": Wrong})
    monkeypatch.setattr("discord.utils.datetime", wrong)
    return host


@pytest.fixture
async def world():
    world = World(Database(Path("data")))
    world.now = datetime.now(UTC)
    yield world
    await world.database.close()


def is_now(moment):
    stamp = moment.timestamp() if isinstance(moment, datetime) else moment
    return abs(stamp - datetime.now(UTC).timestamp()) < 60


async def do_the_chores(bot):
    privacy = Privacy(bot)
    for chore in privacy.note_servers, privacy.delete_servers_left, privacy.delete_expired:
        await chore()
    await LiveGames(bot).delete_old()


def test_it_follows_discord_through_each_change_of_the_hosts_clock(host, caplog):
    caplog.set_level("INFO")
    clock = Clock()
    assert not clock.is_checked
    for error in timedelta(minutes=1), -8 * DAY, 365 * DAY, timedelta():
        host.error = error
        for _ in range(2):
            clock.hear(datetime.now(UTC) - timedelta(seconds=2))
        assert clock.is_checked
        assert abs(clock.now() - datetime.now(UTC)) < timedelta(minutes=2)
    assert caplog.messages == [
        "This host's clock is 8 days, 0:00:00 behind Discord's, so I am going by Discord's. "
        "Please set it.",
        "This host's clock is 365 days, 0:00:00 ahead of Discord's, so I am going by Discord's. "
        "Please set it.",
        "This host's clock agrees with Discord's again.",
    ]
    host.error = 30 * DAY
    assert (clock.is_checked, is_now(clock.now())) == (False, True)


@pytest.mark.parametrize("days", [40, 400])
@pytest.mark.parametrize("from_the_start", [True, False])
async def test_a_clock_that_is_ahead_erases_nothing(discord, host, world, days, from_the_start):
    await world.race(ALICE, GUILD_ID)
    await world.game(BOB, AWAY)
    await world.servers.mark_absent(AWAY, world.now)
    host.error = days * DAY * from_the_start
    async with bot_in_process(discord) as bot:
        host.error = days * DAY
        await do_the_chores(bot)
        assert bot.clock.is_checked
    assert stored("SELECT count(*) FROM results, games") == [(2,)]


async def test_after_a_jump_nothing_is_erased_until_discord_answers(discord, host, world):
    async with bot_in_process(discord) as bot:
        await do_the_chores(bot)
        world.now -= 31 * DAY
        await world.game(ALICE)
        host.error = DAY
        discord.faults.append(Fault("/api/", times=99))
        await LiveGames(bot).delete_old()
        assert len(stored("SELECT * FROM games")) == 1
        discord.faults.clear()
        await LiveGames(bot).delete_old()
    assert stored("SELECT * FROM games") == []


async def test_a_removal_on_a_slow_clock_still_gets_its_seven_days(discord, host, world, caplog):
    await world.race(ALICE, AWAY)
    await world.servers.record_memberships(APPLICATION_ID, frozenset({AWAY}), world.now)
    host.error = -8 * DAY
    async with bot_in_process(discord) as bot:
        await do_the_chores(bot)
        host.error = timedelta()
        await do_the_chores(bot)
    ((since,),) = stored("SELECT since FROM absences, results")
    assert is_now(since)
    assert "8 days, 0:00:00 behind" in caplog.text


@pytest.mark.parametrize("days", [30, -30])
async def test_no_wrong_date_is_stored_or_shown(discord, host, days):
    host.error, today = days * DAY, datetime.now(UTC).date().isoformat()
    async with bot_in_process(discord):
        card = (await answered(discord.slash("race"))).original
        await press(discord, card, "Play")
        await answered(discord.slash("learn"))
        await answered(discord.slash("schedule set", {"time": "9:00"}))
        assert today in card["content"]
        assert today in (await answered(discord.slash("daily"))).texts[0]
    query = """SELECT games.started_at, raced_at, learners.touched_at, set_at
        FROM games, racers, learners, schedules"""
    assert all(map(is_now, *stored(query)))


async def test_a_database_with_dates_from_the_future_recovers(discord, world):
    now = world.now
    elsewhere = await world.race(BOB, AWAY)
    await world.schedules.set(Schedule(1, GUILD_ID, time(0), "UTC", now - 9 * DAY))
    world.now += 30 * DAY
    await world.race(ALICE, GUILD_ID)
    await world.one_off(GUILD_ID)
    await world.schedules.record_attempt(1, world.now)
    await world.schedules.record_post(1, world.now, None)
    await world.schedule(2, GUILD_ID)
    assert (await world.races.today(GUILD_ID, now)).day == now.date()

    discord.gateway.guild_ids = [GUILD_ID, AWAY]
    async with bot_in_process(discord):
        await eventually(lambda: "Daily minesweeper" in str(discord.messages))
        assert now.date().isoformat() in (await answered(discord.slash("race"))).texts[0]
        assert (
            "alice · 10 points"
            in (await answered(discord.slash("leaderboard", {"period": "all"}))).texts[0]
        )
        assert (
            "Nobody" in (await answered(discord.slash("leaderboard", {"period": "today"}))).texts[0]
        )
    assert next_post((await world.schedules.get(2)), now) <= now + DAY
    assert [is_now(end) for (end,) in stored("SELECT ends_at FROM races WHERE day ISNULL")] == [
        True
    ] * 2
    assert all(
        map(is_now, *stored("SELECT max(raced_at), max(touched_at) - 60 FROM racers, games"))
    )
    assert (await world.races.today(AWAY, now)).race.id == elsewhere.mode.race_id


async def test_chores_go_on_when_the_clock_is_set_back(host):
    runs = []

    async def chore():
        host.error -= DAY
        runs.append(1)

    cog = Cog(None)
    cog.every(timedelta(milliseconds=1), chore)
    await cog.on_connect()
    await eventually(lambda: len(runs) > 2, seconds=5)
    await cog.cog_unload()
