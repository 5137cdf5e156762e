"""A server that the bot has left keeps its data for 7 days after it was last seen."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from bot.store import Database, StoreUnavailable
from cogs.privacy import Privacy
from tests.cogs.replies import stored
from tests.standin import bot_in_process, eventually
from tests.standin.payloads import GUILD_ID, community
from tests.standin.playing import answered
from tests.store.world import ALICE, AWAY, BOB, DAY, World


@pytest.fixture
async def left(discord):
    """The bot, which left two servers six days ago."""
    world = World(Database(Path("data")))
    world.now = datetime.now(UTC) - 6 * DAY
    for person, place in (ALICE, GUILD_ID), (BOB, AWAY):
        await world.race(person, place)
        await world.servers.mark_absent(place, world.now)
    await world.database.close()
    discord.gateway.guild_ids = []
    async with bot_in_process(discord) as bot:
        yield bot


async def kept_in_two_days(bot):
    await bot.servers.delete_absent(bot.user.id, frozenset(), datetime.now(UTC) + 2 * DAY)
    return [place for (place,) in stored("SELECT place_id FROM results")]


def is_restarted():
    ((since,),) = stored(f"SELECT since FROM absences WHERE guild_id = {GUILD_ID}")
    return since > (datetime.now(UTC) - DAY).timestamp()


@pytest.mark.parametrize("command", ["race", "minesweeper", "help"])
async def test_any_use_of_the_servers_own_install_restarts_them(discord, left, command):
    await answered(discord.slash(command))
    await eventually(is_restarted)
    assert await kept_in_two_days(left) == [GUILD_ID]
    await left.servers.delete_absent(left.user.id, frozenset(), datetime.now(UTC) + 8 * DAY)
    assert stored("SELECT * FROM results") == []


async def test_use_through_someones_account_does_not(discord, left):
    await answered(discord.slash("race", user_install=True))
    assert await kept_in_two_days(left) == []


async def test_a_use_while_the_store_is_down_counts_too(left, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(left.database, "run", AsyncMock(side_effect=StoreUnavailable("down")))
        await Privacy(left).on_guild_remove(SimpleNamespace(id=GUILD_ID))
    assert not is_restarted()
    assert await kept_in_two_days(left) == [GUILD_ID]


async def test_so_do_an_invitation_and_a_kick_back_to_back(left):
    parsers = left._connection.parsers
    parsers["GUILD_CREATE"](community(GUILD_ID, "de"))
    parsers["GUILD_DELETE"]({"id": str(GUILD_ID)})
    await asyncio.sleep(0)
    await eventually(is_restarted)
    assert await kept_in_two_days(left) == [GUILD_ID]
