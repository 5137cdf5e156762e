"""The Discord client: its extensions, and its one error handler."""

import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.config import Settings
from bot.delivery import send
from bot.game import UserError

log = logging.getLogger(__name__)

EXTENSIONS = ("cogs.minesweeper", "cogs.bubblewrap", "cogs.help")
APOLOGY = "Sorry, something went wrong on my side. Please try again."


class Spoilsweeper(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        )
        self.settings = settings
        self.tree.error(report_error)

    async def load_cogs(self) -> None:
        for extension in EXTENSIONS:
            await self.load_extension(extension)

    async def setup_hook(self) -> None:
        await self.load_cogs()
        await self.tree.sync()


async def report_error(interaction: discord.Interaction, error: Exception) -> None:
    cause = error.original if isinstance(error, app_commands.CommandInvokeError) else error
    if not isinstance(cause, UserError):
        log.error("Unexpected error", exc_info=cause)
    text = str(cause) if isinstance(cause, UserError) else APOLOGY
    await send(interaction, [text], private=True)
