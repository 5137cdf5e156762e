"""/race, /leaderboard and /stats"""

from datetime import timedelta

import discord
from discord import app_commands

from bot.handlers.duels import Duelling
from bot.handlers.races import Racing
from bot.handlers.standings import Ranking
from bot.inputs.options import PRIVATE_HELP
from bot.runtime.choices import LOGIC_CHOICES, PERIOD_CHOICES, SIZE_CHOICES
from bot.runtime.chores import CogWithChores
from bot.runtime.client import Spoilsweeper
from bot.text import label


class Race(CogWithChores):
    async def cog_load(self) -> None:
        Racing(self.bot).add_routes()
        duelling = Duelling(self.bot)
        duelling.add_routes()
        self.every(timedelta(minutes=1), duelling.post_results)

    @app_commands.command(
        description=label(
            "command", "Join the daily race: a secret board and one try each, against the clock"
        )
    )
    @app_commands.describe(
        size=label("command", "Start a one-off race of this size"),
        logic=label("command", "Start a one-off race that needs this reasoning"),
        code=label("command", "Start a one-off race on the board with this code"),
        opponent=label("command", "Challenge this person to a duel: a race for you two alone"),
    )
    @app_commands.choices(size=SIZE_CHOICES, logic=LOGIC_CHOICES)
    async def race(
        self,
        interaction: discord.Interaction,
        size: str | None = None,
        logic: str | None = None,
        code: str | None = None,
        opponent: discord.User | None = None,
    ) -> None:
        given = {"size": size, "logic": logic, "code": code}
        if opponent:
            await Duelling(self.bot).challenge(interaction, opponent, given)
        else:
            await Racing(self.bot).post(interaction, given)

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
