"""/learn"""

import discord
from discord import app_commands

from bot.handlers.learning import Learning
from bot.runtime.client import Cog, Spoilsweeper
from bot.text import label


class Learn(Cog):
    def __init__(self, bot: Spoilsweeper) -> None:
        super().__init__(bot)
        self._learning = Learning(bot)
        self._learning.add_routes()

    @app_commands.command(
        description=label("command", "Learn minesweeper in eight short lessons, in private")
    )
    async def learn(self, interaction: discord.Interaction) -> None:
        await self._learning.resume(interaction)


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Learn(bot))
