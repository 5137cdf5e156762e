"""/schedule set, show and off"""

from datetime import timedelta

import discord
from discord import app_commands
from discord.ext import commands

from bot.handlers.schedules import Scheduling
from bot.runtime.choices import POST_CHOICES, in_servers_only, zone_choices
from bot.runtime.chores import CogWithChores
from bot.runtime.client import Spoilsweeper
from bot.text import label


class DailySchedule(CogWithChores):
    group = in_servers_only(
        "schedule",
        label("command", "Post the daily minesweeper in this channel every day"),
        manage_channels=True,
    )

    def __init__(self, bot: Spoilsweeper) -> None:
        super().__init__(bot)
        self._scheduling = Scheduling(bot)
        self.every(timedelta(seconds=30), self._scheduling.post_what_is_due)

    @group.command(
        name="set", description=label("command", "Post the daily minesweeper here every day")
    )
    @app_commands.describe(
        time=label("command", "A time of day, such as 9:00, 9am or 21.30"),
        timezone=label(
            "command", "Start typing a city (default: the zone already set here, else the server's)"
        ),
        post=label("command", "What to post (default: as before, else both)"),
        ping=label("command", "A role to notify each day, until you use /schedule off"),
    )
    @app_commands.choices(post=POST_CHOICES)
    async def set_(
        self,
        interaction: discord.Interaction,
        time: str,
        timezone: str | None = None,
        post: str | None = None,
        ping: discord.Role | None = None,
    ) -> None:
        await self._scheduling.set(interaction, time, timezone, post, ping)

    @set_.autocomplete("timezone")
    async def _suggest(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return zone_choices(typed)

    @group.command(
        description=label("command", "Show this server's daily posts, and how each is going")
    )
    async def show(self, interaction: discord.Interaction) -> None:
        await self._scheduling.show(interaction)

    @group.command(description=label("command", "Stop posting the daily minesweeper here"))
    async def off(self, interaction: discord.Interaction) -> None:
        await self._scheduling.off(interaction)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._scheduling.forget_channel(channel.id)

    async def cog_unload(self) -> None:
        await super().cog_unload()
        self._scheduling.stop_posting()


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(DailySchedule(bot))
