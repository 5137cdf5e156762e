"""Commands driven whole through simcord, in process."""

import asyncio
from random import Random
from types import SimpleNamespace

import discord
import pytest
from simcord import Env

from bot.game.codes import write_code
from bot.host.settings import Settings
from bot.runtime.client import Spoilsweeper
from tests.game.test_live import BOARD


@pytest.fixture(autouse=True)
def _the_same_boards_every_run(monkeypatch):
    rng = Random(1)
    monkeypatch.setattr("bot.game.dealing.generator.Random", lambda: rng)
    monkeypatch.setattr("cogs.learn.cog.Random", lambda: rng)
    monkeypatch.setattr("cogs.race.boards.SystemRandom", lambda: rng)


@pytest.fixture
def settings():
    """Parametrize this to change the bot's settings."""
    return {}


@pytest.fixture
def new_bot(settings):
    def build():
        bot = Spoilsweeper(Settings.parse(settings))
        bot.shard_count = 1  # simcord can't be asked how many to use
        return bot

    return build


@pytest.fixture
def simcord_bot(new_bot):
    return new_bot()


@pytest.fixture(autouse=True)
def _chores_rest_through_long_waits(monkeypatch):
    """Chores wake only as a test lets time pass: twice an hour, and as usual near the end."""
    start, advance_time, wait = Env.start, Env.advance_time, SimpleNamespace(ends_at=0, env=None)

    async def begin(env):
        wait.env, env.settle_timeout = env, 20  # the usual 5 is too few on a busy machine
        await start(env)

    async def advance(env, seconds):
        wait.ends_at = env.now().timestamp() + seconds
        await advance_time(env, seconds)

    def sleep(interval):
        left = wait.ends_at - discord.utils.utcnow().timestamp()
        rest = asyncio.sleep(max(interval, min(left - 150, 1800)))
        return wait.env.external_wait(rest, reason="a chore's rest") if wait.env else rest

    monkeypatch.setattr(Env, "start", begin)
    monkeypatch.setattr(Env, "advance_time", advance)
    monkeypatch.setattr("bot.runtime.cog.sleep", sleep)


@pytest.fixture
def env(simcord_env):
    simcord_env.create_guild()
    return simcord_env


@pytest.fixture
def channel(env):
    return env.guild.create_text_channel("games")


@pytest.fixture
def alice(env):
    return env.guild.add_member(env.create_user("alice"))


@pytest.fixture
def bob(env):
    return env.guild.add_member(env.create_user("bob"))


@pytest.fixture
def moderator(env):
    powers = discord.Permissions(manage_messages=True, manage_guild=True, manage_channels=True)
    role = env.guild.create_role("mods", permissions=powers)
    return env.guild.add_member(env.create_user("mo"), roles=[role])


@pytest.fixture
def manager(env):
    role = env.guild.create_role("Mods", permissions=discord.Permissions(manage_channels=True))
    return env.guild.add_member(env.create_user("manager"), roles=[role])


@pytest.fixture
async def game(alice, channel):
    """Alice's live game of the board that `tests.game.test_live` draws."""
    return (await alice.slash(channel, "play", code=write_code(BOARD))).response
