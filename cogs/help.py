"""/help"""

import discord
from discord import app_commands

from bot.handlers.help import Manual
from bot.runtime.client import Cog, Spoilsweeper
from bot.text import label


class Help(Cog):
    async def cog_load(self) -> None:
        Manual(self.bot).add_routes()

    @app_commands.command(description=label("command", "How to play, and what I can do"))
    async def help(self, interaction: discord.Interaction) -> None:
        await Manual(self.bot).show(interaction)


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Help(bot))
