"""/minesweeper"""

import discord
from discord import app_commands

from bot.game.board import MAX_SIDE, MIN_SIDE
from bot.handlers.boards import Boards
from bot.inputs.options import BOARD_HELP, PRIVATE_HELP
from bot.runtime.choices import LOGIC_CHOICES, SIZE_CHOICES, STYLE_CHOICES
from bot.runtime.client import Cog, Spoilsweeper
from bot.text import label


class Minesweeper(Cog):
    @app_commands.command(description=label("command", "Post a minesweeper board to tap through"))
    @app_commands.describe(**BOARD_HELP, private=PRIVATE_HELP)
    @app_commands.choices(size=SIZE_CHOICES, logic=LOGIC_CHOICES, style=STYLE_CHOICES)
    async def minesweeper(
        self,
        interaction: discord.Interaction,
        size: str | None = None,
        width: app_commands.Range[int, MIN_SIDE, MAX_SIDE] | None = None,
        height: app_commands.Range[int, MIN_SIDE, MAX_SIDE] | None = None,
        mines: int | None = None,
        density: int | None = None,
        logic: str | None = None,
        covered: bool = False,
        style: str | None = None,
        mine: str | None = None,
        code: str | None = None,
        private: bool = False,
    ) -> None:
        # The parameters declare the options to Discord; the namespace holds those given.
        given = dict(iter(interaction.namespace))
        await Boards(self.bot).post(interaction, given, private=private)


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Minesweeper(bot))
