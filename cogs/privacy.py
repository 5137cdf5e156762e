"""/privacy"""

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot.app.client import Cog, Spoilsweeper
from bot.handlers.privacy import Privacy
from bot.text import label


class YourData(Cog):
    async def cog_load(self) -> None:
        Privacy(self.bot).add_routes()

    @app_commands.command(description=label("command", "See what I store about you, or delete it"))
    async def privacy(self, interaction: discord.Interaction) -> None:
        await Privacy(self.bot).show(interaction)

    @commands.Cog.listener()
    async def on_connect(self) -> None:
        if not self._delete_expired.is_running():
            self._delete_expired.start()

    async def cog_unload(self) -> None:
        self._delete_expired.cancel()

    # Within the hour between the end of a race's entry and its close.
    @tasks.loop(minutes=30)
    async def _delete_expired(self) -> None:
        await Privacy(self.bot).delete_expired()


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(YourData(bot))
