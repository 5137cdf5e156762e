"""The Discord client: its extensions, and its one error handler."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from discord import app_commands
from discord.ext import commands

from bot.config import Settings
from bot.delivery import Reply
from bot.game import UserError
from bot.workers import Workers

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
        self.workers = Workers()
        self.tree.error(self._on_tree_error)

    async def load_cogs(self) -> None:
        for extension in EXTENSIONS:
            await self.load_extension(extension)

    async def setup_hook(self) -> None:
        await self.load_cogs()
        await self.tree.sync()

    async def close(self) -> None:
        self.workers.close()
        await super().close()

    @asynccontextmanager
    async def answering(
        self, interaction: discord.Interaction, *, private: bool = False
    ) -> AsyncIterator[Reply]:
        """Wraps all that is done for one interaction, and answers it privately if that fails."""
        reply = Reply(interaction, private=private, max_messages=self.settings.max_messages)
        acknowledgement = asyncio.create_task(reply.acknowledge_if_slow())
        try:
            yield reply
        except UserError as error:
            await reply.whisper(str(error))
        except Exception:
            log.exception("Unexpected error")
            await reply.whisper(APOLOGY)
        finally:
            acknowledgement.cancel()

    async def _on_tree_error(self, interaction: discord.Interaction, error: Exception) -> None:
        """For errors from before a command's own code, such as a command that is out of date."""
        async with self.answering(interaction):
            raise error


class Cog(commands.Cog):
    def __init__(self, bot: Spoilsweeper) -> None:
        self.bot = bot
