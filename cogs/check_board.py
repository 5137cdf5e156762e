"""Check board, on a message's context menu, and /solve."""

import discord
from discord import app_commands

from bot.handlers.checks import Checks
from bot.runtime.client import Cog, Spoilsweeper
from bot.text import label


class CheckBoard(Cog):
    async def cog_load(self) -> None:
        checks = Checks(self.bot)
        checks.add_routes()
        # Translators: at most 32 characters, and the same as in the help.
        name = label("command", "Check board")
        # discord.py can't declare a context menu inside a cog.
        self.bot.tree.add_command(app_commands.ContextMenu(name=name, callback=checks.check))

    @app_commands.command(
        description=label("command", "Stuck in any minesweeper game? Get the next move, in private")
    )
    @app_commands.describe(
        screenshot=label("command", "A picture of your game"),
        mines_left=label("command", "The number on the game's mine counter, for the best guess"),
    )
    async def solve(
        self,
        interaction: discord.Interaction,
        screenshot: discord.Attachment,
        mines_left: app_commands.Range[int, 0, 2500] | None = None,
    ) -> None:
        await Checks(self.bot).solve(interaction, screenshot, mines_left)


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(CheckBoard(bot))
