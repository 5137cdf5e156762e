"""/bubblewrap"""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Spoilsweeper
from bot.delivery import message_limit, send
from bot.game.board import MAX_SIDE
from bot.options import BUBBLE_HELP, PRIVATE_HELP, BubbleOptions
from bot.posts import bubble_messages


class Bubblewrap(commands.Cog):
    def __init__(self, bot: Spoilsweeper) -> None:
        self.bot = bot

    @app_commands.command(description="Post a sheet of bubble wrap to pop")
    @app_commands.describe(**BUBBLE_HELP, private=PRIVATE_HELP)
    async def bubblewrap(
        self,
        interaction: discord.Interaction,
        width: app_commands.Range[int, 1, MAX_SIDE] | None = None,
        height: app_commands.Range[int, 1, MAX_SIDE] | None = None,
        word: str | None = None,
        private: bool = False,
    ) -> None:
        options = BubbleOptions.parse({"width": width, "height": height, "word": word})
        limit = message_limit(interaction, self.bot.settings.max_messages)
        await send(interaction, bubble_messages(options, limit), private=private)


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Bubblewrap(bot))
