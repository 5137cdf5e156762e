"""Check board, on a message's context menu."""

from discord import app_commands

from bot.app.client import Cog, Spoilsweeper
from bot.handlers.checks import Checks


class CheckBoard(Cog):
    async def cog_load(self) -> None:
        # discord.py can't declare a context menu inside a cog.
        check = Checks(self.bot).check
        self.bot.tree.add_command(app_commands.ContextMenu(name="Check board", callback=check))


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(CheckBoard(bot))
