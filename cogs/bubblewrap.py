"""/bubblewrap"""

import discord
from discord import app_commands

from bot.game.board import MAX_SIDE
from bot.handlers.boards import Boards
from bot.inputs.options import BUBBLE_HELP, PRIVATE_HELP
from bot.runtime.client import Cog, Spoilsweeper
from bot.text import label


class Bubblewrap(Cog):
    @app_commands.command(description=label("command", "Post a sheet of bubble wrap to pop"))
    @app_commands.describe(**BUBBLE_HELP, private=PRIVATE_HELP)
    async def bubblewrap(
        self,
        interaction: discord.Interaction,
        width: app_commands.Range[int, 1, MAX_SIDE] | None = None,
        height: app_commands.Range[int, 1, MAX_SIDE] | None = None,
        word: str | None = None,
        private: bool = False,
    ) -> None:
        given = {"width": width, "height": height, "word": word}
        await Boards(self.bot).post_bubbles(interaction, given, private=private)


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Bubblewrap(bot))
