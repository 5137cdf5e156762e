"""/daily"""

import discord
from discord import app_commands

from bot.handlers.boards import Boards
from bot.inputs.options import PRIVATE_HELP
from bot.runtime.client import Cog, Spoilsweeper
from bot.text import label


class Daily(Cog):
    @app_commands.command(
        description=label("command", "Post the daily minesweeper, the same on every server")
    )
    @app_commands.describe(private=PRIVATE_HELP)
    async def daily(self, interaction: discord.Interaction, private: bool = False) -> None:
        await Boards(self.bot).post_daily(interaction, private=private)


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Daily(bot))
