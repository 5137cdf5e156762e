"""/race, /leaderboard and /stats"""

import discord
from discord import app_commands

from bot.app.choices import LOGIC_CHOICES, PERIOD_CHOICES, SIZE_CHOICES
from bot.app.client import Cog, Spoilsweeper
from bot.handlers.races import Racing
from bot.handlers.standings import Ranking
from bot.inputs.options import PRIVATE_HELP
from bot.text import label


class Race(Cog):
    async def cog_load(self) -> None:
        Racing(self.bot).add_routes()

    @app_commands.command(
        description=label(
            "command", "Join the daily race: a secret board and one try each, against the clock"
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

    @app_commands.command(
        description=label("command", "Show who has the most points in the daily race here")
    )
    @app_commands.describe(
        period=label("command", "Which days count (default: the last 7)"), private=PRIVATE_HELP
    )
    @app_commands.choices(period=PERIOD_CHOICES)
    async def leaderboard(
        self, interaction: discord.Interaction, period: str = "week", private: bool = False
    ) -> None:
        await Ranking(self.bot).leaderboard(interaction, period, private=private)

    @app_commands.command(
        description=label("command", "Show your races, streaks and best times here")
    )
    async def stats(self, interaction: discord.Interaction) -> None:
        await Ranking(self.bot).stats(interaction)


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Race(bot))
