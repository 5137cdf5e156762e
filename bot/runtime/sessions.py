"""Keeps the list of the bot's servers true when a gateway session is lost."""

from typing import Any

import discord


def drop_servers_missing_from_ready(bot: discord.AutoShardedClient) -> None:
    """Make the client forget each server that a new session does not list.

    A removal between sessions shows only in the next READY, and sharded discord.py misses it.
    """
    state = bot._connection
    parse_ready = state.parsers["READY"]

    def parse(ready: Any) -> None:
        listed = {int(guild["id"]) for guild in ready["guilds"]}
        for guild in bot.guilds:
            if guild.shard_id == ready["shard"][0] and guild.id not in listed:
                state._remove_guild(guild)
        parse_ready(ready)

    state.parsers["READY"] = parse
