"""A server's data goes with the bot, even if the bot was not running to be told."""

from pathlib import Path

from tests.handlers.replies import stored
from tests.standin import eventually, running_bot

# Of two shards, the second has SERVER.
OTHER, SERVER = 2 << 22, 3 << 22


def stored_about_the_server():
    return [
        stored(f"SELECT count(*) FROM {table}")[0][0] for table in ("servers", "games", "races")
    ]


async def play_in_the_server(discord):
    async with running_bot(discord, Path.cwd()):
        for command, options in ("settings set", {"language": "de"}), ("play", {}), ("race", {}):
            exchange = await discord.slash(command, options, guild_id=str(SERVER))
            await eventually(exchange.acknowledged.is_set)
        await eventually(lambda: stored_about_the_server() == [1, 1, 1])


async def start_in(discord, *guild_ids):
    discord.gateway.guild_ids = guild_ids
    async with running_bot(discord, Path.cwd()):
        query = "SELECT guild_id FROM memberships"
        await eventually(lambda: {guild_id for (guild_id,) in stored(query)} == {*guild_ids})


async def test_only_a_server_that_the_bot_was_in_and_has_left_is_deleted(discord):
    await play_in_the_server(discord)
    await start_in(discord, OTHER)
    assert stored_about_the_server() == [1, 1, 1], "it has never joined"
    await start_in(discord, SERVER)
    assert stored_about_the_server() == [1, 1, 1], "that server is only unavailable"
    await start_in(discord, OTHER)
    assert stored_about_the_server() == [0, 0, 0]


async def test_a_shard_that_has_yet_to_connect_loses_no_server(discord):
    await play_in_the_server(discord)
    await start_in(discord, SERVER)
    discord.gateway.shards = 2
    await start_in(discord, SERVER, OTHER)
    assert stored_about_the_server() == [1, 1, 1]
