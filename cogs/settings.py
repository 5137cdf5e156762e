"""/settings set, show and strike"""

from datetime import timedelta

import discord
from discord import app_commands

from bot.handlers.settings import Configuring
from bot.runtime.choices import in_servers_only, language_choices, zone_choices
from bot.runtime.chores import CogWithChores
from bot.runtime.client import Spoilsweeper
from bot.text import label


class ServerSettings(CogWithChores):
    group = in_servers_only(
        "settings", label("command", "This server's settings"), manage_guild=True
    )

    async def cog_load(self) -> None:
        Configuring(self.bot).add_routes()
        # In case the store was down at the start.
        self.every(timedelta(minutes=1), self.bot.servers.load)

    @group.command(name="set", description=label("command", "Change this server's settings"))
    @app_commands.describe(
        timezone=label(
            "command", "When the daily race's day begins: start typing a city, or type auto"
        ),
        max_messages=label("command", "The most messages that one board may take"),
        language=label("command", "The language of public messages, or auto to follow Discord"),
    )
    async def set_(
        self,
        interaction: discord.Interaction,
        timezone: str | None = None,
        max_messages: app_commands.Range[int, 1, 100] | None = None,
        language: str | None = None,
    ) -> None:
        await Configuring(self.bot).set(interaction, timezone, max_messages, language)

    @set_.autocomplete("timezone")
    async def _suggest(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return zone_choices(typed)

    @set_.autocomplete("language")
    async def _languages(
        self, _: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return language_choices(typed)

    @group.command(description=label("command", "Show this server's settings"))
    async def show(self, interaction: discord.Interaction) -> None:
        await Configuring(self.bot).show(interaction)

    @group.command(
        description=label("command", "Remove a member's race results and duels in this server")
    )
    @app_commands.describe(member=label("command", "Whose results to remove"))
    async def strike(self, interaction: discord.Interaction, member: discord.User) -> None:
        await Configuring(self.bot).strike(interaction, member)


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(ServerSettings(bot))
