"""A removal is noticed, even if the bot was not running or not connected to be told."""

from pathlib import Path

from tests.cogs.replies import stored
from tests.standin import eventually, running_bot

# Of two shards, the second has SERVER.
OTHER, SERVER = 2 << 22, 3 << 22


def absent():
    return {guild_id for (guild_id,) in stored("SELECT guild_id FROM absences")}


async def play_in_both(discord):
    discord.gateway.guild_ids = [SERVER, OTHER]
    for guild_id in SERVER, OTHER:
        exchange = await discord.slash("play", guild_id=str(guild_id))
        await eventually(exchange.acknowledged.is_set)


async def test_a_login_that_lists_no_servers_erases_nothing(discord):
    async with running_bot(discord, Path.cwd()):
        await play_in_both(discord)
    async with running_bot(discord, Path.cwd()):
        await eventually(lambda: (SERVER,) in stored("SELECT guild_id FROM memberships"))
    discord.gateway.guild_ids = []
    async with running_bot(discord, Path.cwd()) as bot:
        await eventually(lambda: f"no longer in server {SERVER}" in bot.log)
    assert absent() >= {SERVER, OTHER}

    discord.gateway.guild_ids, discord.gateway.shards = [SERVER, OTHER], 2
    async with running_bot(discord, Path.cwd()) as bot:
        await eventually(lambda: bot.log.count("I am back") == 2)
    assert stored("SELECT count(*) FROM games") == [(2,)]


async def test_a_removal_during_a_lost_session_is_noticed_and_other_shards_lose_nothing(discord):
    discord.gateway.guild_ids = []
    async with running_bot(discord, Path.cwd()):
        await play_in_both(discord)
    discord.gateway.shards = 2
    async with running_bot(discord, Path.cwd()) as bot:
        await eventually(lambda: len(stored("SELECT * FROM memberships")) == 2)
        assert "no longer" not in bot.log
        discord.gateway.guild_ids = [OTHER]
        await discord.gateway.end_session()
        await eventually(lambda: "no longer" in bot.log)
    assert absent() == {SERVER}
