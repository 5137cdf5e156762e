"""/privacy, and the erasing of what is no longer needed."""

import contextlib
from datetime import timedelta

import discord
from discord import app_commands
from discord.ext import commands

from bot.handlers.privacy import Privacy
from bot.runtime.chores import CogWithChores
from bot.runtime.client import Spoilsweeper
from bot.store import StoreUnavailable
from bot.text import label


class YourData(CogWithChores):
    async def cog_load(self) -> None:
        privacy = Privacy(self.bot)
        privacy.add_routes()
        # Within the hour between the end of a race's entry and its close.
        self.every(timedelta(minutes=30), privacy.delete_expired)
        self.every(timedelta(hours=1), privacy.tidy_copies)
        self.every(timedelta(minutes=1), privacy.note_servers)
        self.every(timedelta(hours=1), privacy.delete_servers_left)
        self.every(timedelta(minutes=1), self.bot.database.scrub)
        self.every(timedelta(hours=1), privacy.scrub_large_file)

    @app_commands.command(description=label("command", "See what I store about you, or delete it"))
    async def privacy(self, interaction: discord.Interaction) -> None:
        await Privacy(self.bot).show(interaction)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await Privacy(self.bot).note_removal(guild.id)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await Privacy(self.bot).note_use(interaction)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_shard_ready")
    async def _servers_changed(self, _: object) -> None:
        with contextlib.suppress(StoreUnavailable):
            await Privacy(self.bot).note_servers()


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(YourData(bot))
