import logging
from datetime import timedelta
from unittest.mock import AsyncMock

import pytest

from bot.store.servers import Servers, ServerSettings
from tests.store.world import ALICE, AWAY, BOB, DAY, HOME

BOT, OTHER_BOT = 1, 2
BOTH = frozenset({HOME, AWAY})
TABLES = "servers", "schedules", "games", "players", "turns", "races", "racers", "results"
TALLY = "(games: 1, races: 1, results: 2, schedules: 1)."


async def contents(world):
    return {table: await world.rows(f"SELECT * FROM {table}") for table in TABLES}


async def fill(world, place):
    await world.servers.change(place, language="de")
    await world.schedule(channel_id=place, place=place)
    await world.game(ALICE, place)
    for player in ALICE, BOB:
        await world.race(player, place)


@pytest.fixture
async def only_away(world, caplog):
    """Fills both servers, and gives what the store held before the second, `HOME`."""
    caplog.set_level(logging.INFO)
    await fill(world, AWAY)
    before = await contents(world)
    await fill(world, HOME)
    assert await world.servers.record_memberships(BOT, BOTH, world.now) == set()
    return before


async def test_data_goes_after_seven_days_away_and_no_other_servers(world, only_away, caplog):
    everything, servers, bot_id = await contents(world), world.servers, BOT
    assert await servers.record_memberships(bot_id, frozenset({AWAY}), world.now) == {HOME}
    assert await servers.record_memberships(bot_id, frozenset({AWAY}), world.now + DAY) == set()
    await servers.mark_absent(HOME, world.now + DAY)
    await servers.delete_absent(BOT, frozenset(), world.now + 7 * DAY - timedelta(seconds=1))
    assert await contents(world) == everything
    assert {each.guild_id: each.is_paused for each in await world.schedules.all()} == {
        HOME: True,
        AWAY: False,
    }

    await servers.delete_absent(BOT, frozenset(), world.now + 7 * DAY)
    assert await contents(world) == only_away
    assert [servers.settings(place).language for place in (HOME, AWAY)] == [None, "de"]
    assert await world.rows("SELECT * FROM absences") == []
    assert await servers.record_memberships(bot_id, frozenset({AWAY}), world.now + 8 * DAY) == set()
    assert caplog.messages == [
        "I am no longer in server 41. Unless I am back within 7 days, I will delete its data "
        + TALLY,
        f"After 7 days away from server 41, I have deleted its data {TALLY}",
    ]


@pytest.mark.usefixtures("only_away")
async def test_a_return_restores_everything_even_after_the_seventh_day(world, caplog):
    await world.schedules.record_refusal(AWAY, world.now)
    everything = await contents(world)
    await world.schedules.record_refusal(HOME, world.now)
    await world.servers.mark_absent(HOME, world.now)
    assert TALLY in caplog.messages[0]
    await world.servers.delete_absent(BOT, BOTH, world.now + 8 * DAY)
    await world.servers.record_memberships(BOT, BOTH, world.now + 8 * DAY)
    await world.servers.delete_absent(BOT, frozenset(), world.now + 8 * DAY)
    assert await contents(world) == everything
    assert not (await world.schedules.get(HOME)).is_paused
    assert caplog.messages[1:] == ["I am back in server 41, and have kept all its data."]


async def test_a_server_that_the_bot_never_joined_is_kept(world):
    await fill(world, HOME)
    assert await world.servers.record_memberships(BOT, frozenset({AWAY}), world.now) == set()
    assert await world.servers.record_memberships(BOT, frozenset(), world.now) == {AWAY}


async def test_memberships_are_recorded_once_there_is_a_file_and_then_only_on_a_change(world):
    await world.servers.record_memberships(BOT, BOTH, world.now)
    await world.servers.mark_absent(HOME, world.now)
    await world.leave_for_good(HOME)
    assert await world.rows("SELECT 1") is None
    await world.servers.change(HOME, language="de")
    world.database.run = AsyncMock(wraps=world.database.run)
    for _ in range(3):
        await world.servers.record_memberships(BOT, BOTH, world.now)
    assert world.database.run.await_count == 1


async def test_settings_are_each_servers_own_and_are_read_once(world):
    await world.servers.change(HOME, zone="Asia/Tokyo", max_messages=3)
    await world.servers.change(AWAY, language="fr")
    await world.servers.change(HOME, language="de")
    later = Servers(world.database)
    await later.load()
    await world.servers.change(HOME, zone=None)
    await later.load()
    assert later.settings(HOME) == ServerSettings("Asia/Tokyo", 3, "de")
    assert later.settings(AWAY) == ServerSettings(language="fr")
    assert world.servers.settings(HOME) == ServerSettings(None, 3, "de")


@pytest.mark.parametrize("marked_by", ["this process", "another"])
async def test_a_mark_on_a_server_that_the_bot_is_in_comes_off(world, only_away, marked_by):
    if marked_by == "another":
        await Servers(world.database).mark_absent(HOME, world.now)
        await world.servers.delete_absent(BOT, BOTH, world.now)
    else:
        await world.servers.mark_absent(HOME, world.now)
    await world.servers.record_memberships(BOT, BOTH, world.now)
    assert await world.rows("SELECT * FROM absences") == []


@pytest.mark.usefixtures("only_away")
async def test_another_applications_token_erases_and_pauses_nothing(world):
    everything, servers = await contents(world), world.servers
    assert await servers.record_memberships(OTHER_BOT, frozenset({7}), world.now) == set()
    assert not any(each.is_paused for each in await world.schedules.all())
    await servers.mark_absent(HOME, world.now)  # as earlier releases did
    await servers.delete_absent(OTHER_BOT, frozenset({7}), world.now + 30 * DAY)
    assert await contents(world) == everything


async def test_the_new_application_is_removed_like_any_other(world, only_away):
    for guild_ids in BOTH, frozenset({AWAY}):
        await world.servers.record_memberships(OTHER_BOT, guild_ids, world.now)
    await world.servers.delete_absent(OTHER_BOT, guild_ids, world.now + 7 * DAY)
    assert await contents(world) == only_away
