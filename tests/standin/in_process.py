"""Runs the bot against a stand-in in the test's own process, where `tools/mutate` can reach it."""

import asyncio
import contextlib
from pathlib import Path
from unittest.mock import patch

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.host.settings import Settings
from bot.runtime.client import Spoilsweeper
from tests.standin.process import eventually
from tests.standin.server import TOKEN


@contextlib.asynccontextmanager
async def bot_in_process(discord, **settings):
    """Leaving it cancels whatever is under way, as a crash would."""
    address, logins = f"127.0.0.1:{discord.port}", len(discord.gateway.identifies)
    with (
        patch.object(Route, "BASE", f"http://{address}/api"),
        patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://{address}/gateway")),
    ):
        bot = Spoilsweeper(Settings.parse({"data_dir": Path.cwd() / "data", **settings}))
        bot._connection.guild_ready_timeout = 0.01
        running = asyncio.create_task(bot.start(TOKEN))
        try:
            await eventually(lambda: len(discord.gateway.identifies) > logins and bot.is_ready())
            yield bot
        finally:
            running.cancel()
            await bot.close()
