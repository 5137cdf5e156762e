"""Check board, on a message's context menu."""

from discord import app_commands

from bot.app.client import Cog, Spoilsweeper
from bot.handlers.checks import Checks
from bot.text import label


class CheckBoard(Cog):
    async def cog_load(self) -> None:
        # discord.py can't declare a context menu inside a cog.
        check = Checks(self.bot).check
        # Translators: at most 32 characters, and the same as in the help.
        name = label("command", "Check board")
        self.bot.tree.add_command(app_commands.ContextMenu(name=name, callback=check))


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(CheckBoard(bot))
