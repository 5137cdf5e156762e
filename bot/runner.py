"""Starts the bot, and checks offline that it could start."""

import asyncio
import logging

from bot.client import Spoilsweeper
from bot.config import Settings
from bot.credentials import usable_token


def run(settings: Settings) -> None:
    token = usable_token(settings.discord_token)
    level = logging.getLevelNamesMapping()[settings.log_level]
    Spoilsweeper(settings).run(token, log_level=level, root_logger=True)


def check(settings: Settings) -> list[str]:
    """Validate the token and load every cog. Returns the commands' names."""
    usable_token(settings.discord_token)

    async def load() -> list[str]:
        async with Spoilsweeper(settings) as bot:
            await bot.load_cogs()
            return [command.name for command in bot.tree.get_commands()]

    return asyncio.run(load())
