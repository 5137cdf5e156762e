"""/minesweeper"""

import discord
from discord import app_commands
from discord.ext import commands

from bot.choices import LOGIC_CHOICES, SIZE_CHOICES, STYLE_CHOICES
from bot.client import Spoilsweeper
from bot.delivery import message_limit, send
from bot.game.board import MAX_SIDE, MIN_SIDE
from bot.options import BOARD_HELP, PRIVATE_HELP, BoardOptions
from bot.posts import board_post


class Minesweeper(commands.Cog):
    def __init__(self, bot: Spoilsweeper) -> None:
        self.bot = bot

    @app_commands.command(description="Post a minesweeper board to tap through")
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
        private: bool = False,
    ) -> None:
        # The parameters declare the options to Discord; the namespace holds those given.
        options = BoardOptions.parse(dict(interaction.namespace))
        limit = message_limit(interaction, self.bot.settings.max_messages)
        await send(interaction, board_post(options, limit).messages, private=private)


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Minesweeper(bot))
