"""/play, and the buttons and form of a live game."""

from datetime import timedelta

import discord
from discord import app_commands

from bot.handlers.games import LiveGames
from bot.runtime.choices import LOGIC_CHOICES, PLAY_SIZE_CHOICES
from bot.runtime.chores import CogWithChores
from bot.runtime.client import Spoilsweeper
from bot.text import label


class Play(CogWithChores):
    def __init__(self, bot: Spoilsweeper) -> None:
        super().__init__(bot)
        self._games = LiveGames(bot)
        self._games.add_routes()
        self.every(timedelta(hours=1), self._games.delete_old)

    @app_commands.command(
        description=label("command", "Start a live game with flags, for the whole channel")
    )
    @app_commands.describe(
        size=label("command", "Buttons to tap (the default), or a classic size as a picture"),
        logic=label(
            "command", "The reasoning that the board needs (default easy, or fair with a size)"
        ),
        code=label("command", "Play the board with this code, in place of size and logic"),
        solo=label("command", "Only you may move"),
    )
    @app_commands.choices(size=PLAY_SIZE_CHOICES, logic=LOGIC_CHOICES)
    async def play(
        self,
        interaction: discord.Interaction,
        size: str | None = None,
        logic: str | None = None,
        code: str | None = None,
        solo: bool = False,
    ) -> None:
        given = {"size": size, "logic": logic, "code": code, "solo": solo}
        await self._games.play(interaction, given)


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Play(bot))
