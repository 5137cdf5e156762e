"""/race, and the buttons of its card."""

import discord
from discord import app_commands

from bot.app.choices import LOGIC_CHOICES, SIZE_CHOICES
from bot.app.client import Cog, Spoilsweeper
from bot.handlers.races import Racing
from bot.text import label


class Race(Cog):
    async def cog_load(self) -> None:
        Racing(self.bot).add_routes()

    @app_commands.command(
        description=label(
            "command", "Race on today's secret board: one try each, against the clock"
        )
    )
    @app_commands.describe(
        size=label("command", "Start a one-off race of this size"),
        logic=label("command", "Start a one-off race that needs this reasoning"),
        code=label("command", "Start a one-off race on the board with this code"),
    )
    @app_commands.choices(size=SIZE_CHOICES, logic=LOGIC_CHOICES)
    async def race(
        self,
        interaction: discord.Interaction,
        size: str | None = None,
        logic: str | None = None,
        code: str | None = None,
    ) -> None:
        await Racing(self.bot).post(interaction, {"size": size, "logic": logic, "code": code})


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Race(bot))
