"""Setting, showing and ending a channel's daily post."""

import contextlib
import datetime
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.split import packed
from bot.game import UserError
from bot.inputs.validation import choice
from bot.runtime.choices import choices, in_servers_only, zone_choices
from bot.runtime.client import Spoilsweeper
from bot.runtime.cog import Cog
from bot.runtime.delivery import is_user_install
from bot.runtime.delivery.permissions import may_see, missing_permissions, why_unnotified
from bot.runtime.registration import invitation
from bot.store import Schedules, Standings, StoreUnavailable
from bot.store.schedules import Ended, Post, Schedule
from bot.text import label, lines, option, phrase
from bot.text.zones import read_zone
from cogs.daily import reports
from cogs.daily.poster import Poster
from cogs.daily.times import read_time_and_zone

_POSTS = {
    Post.BOTH: label("command", "both (the race and the board)"),
    Post.RACE: label("command", "race (the daily race, for points)"),
    Post.BOARD: label("command", "board (the daily minesweeper, for fun)"),
}
NOT_SET = phrase("This channel has no daily post. Start one with `/schedule set`.")


class Scheduling(Cog):
    group = in_servers_only(
        "schedule",
        label("command", "Post the daily minesweeper in this channel every day"),
        manage_channels=True,
    )

    def __init__(self, bot: Spoilsweeper) -> None:
        super().__init__(bot)
        self._schedules = Schedules(bot.database)
        self._poster = Poster(bot, self._schedules)
        self.every(datetime.timedelta(seconds=30), self._poster.start_due_posts)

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
    @app_commands.choices(post=choices(_POSTS))
    async def set_(
        self,
        interaction: discord.Interaction,
        time: str,
        timezone: str | None = None,
        post: str | None = None,
        ping: discord.Role | None = None,
    ) -> None:
        """Set this channel's schedule. An option that is not given stays as it is."""
        async with self.bot.answering(interaction, private=True) as reply:
            channel_id, guild_id = _managed_channel(interaction)
            problem = _objection(interaction, ping) or await self._obstacle(interaction, channel_id)
            if problem:
                raise UserError(lines(problem, phrase("Nothing was changed.")))
            at, zone = _read_when(time, timezone)
            now, race_zone = self.bot.clock.now(), await self.bot.servers.zone(guild_id)
            old = await self._schedules.get(channel_id)
            old = old or Schedule(channel_id, guild_id, at, race_zone, now)
            wanted = replace(
                old,
                local_time=at,
                zone=zone or old.zone,
                set_at=now,
                language=str(interaction.locale),
                post=Post(choice(option("post"), post, [*Post])) if post else old.post,
                role_id=ping.id if ping else old.role_id,
                bot_id=self.bot.application_id,
            )
            schedule = await self._schedules.set(wanted)
            self._poster.look_again(channel_id)
            new_zone = await self.bot.servers.zone(guild_id)
            await reply.whisper(
                lines(
                    reports.report(schedule, now, "", _warning(interaction, schedule, ping)),
                    reports.move_of_the_race_day(race_zone, new_zone, now),
                )
            )

    @set_.autocomplete("timezone")
    async def _suggest(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return zone_choices(typed)

    @group.command(
        description=label("command", "Show this server's daily posts, and how each is going")
    )
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            (channel_id, guild_id), now = _managed_channel(interaction), self.bot.clock.now()
            schedules, told = await self._schedules.in_server(guild_id), []
            listed: list[Schedule | Ended] = [*schedules, *await self._schedules.ended_in(guild_id)]
            for each in listed:
                if may_see(interaction, each.channel_id):
                    obstacle = await self._obstacle(interaction, each.channel_id)
                    told.append(
                        reports.report(each, now, obstacle, _warning(interaction, each))
                        if isinstance(each, Schedule)
                        else reports.report_of_an_end(each, obstacle)
                    )
            if all(each.channel_id != channel_id for each in schedules):
                told.append(invitation(self.bot, interaction.guild_id) or NOT_SET)
            players = await Standings(self.bot.database).players_this_week(guild_id, now)
            for text in packed([*told, reports.players_this_week(players)], reply.language):
                await reply.whisper(text)

    @group.command(description=label("command", "Stop posting the daily minesweeper here"))
    async def off(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            was_set = await self._schedules.remove(_managed_channel(interaction)[0])
            done = phrase("I'll stop posting here each day.")
            await reply.whisper(
                done if was_set else invitation(self.bot, interaction.guild_id) or NOT_SET
            )

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        with contextlib.suppress(StoreUnavailable):
            await self._schedules.end(channel.id, self.bot.clock.now(), was_refused=False)

    async def cog_unload(self) -> None:
        await super().cog_unload()
        self._poster.cancel()

    async def _obstacle(self, interaction: discord.Interaction, channel_id: int) -> str:
        """A sentence about what keeps the bot from posting there, or nothing."""
        if missing := invitation(self.bot, interaction.guild_id) or missing_permissions(
            interaction, channel_id
        ):
            return missing
        thread, me = interaction.channel, self.bot.user
        if (
            me
            and isinstance(thread, discord.Thread)
            and thread.id == channel_id
            and thread.is_private()
            and not interaction.app_permissions.manage_threads
        ):
            try:
                await self.bot.pace.run(lambda: thread.fetch_member(me.id))
            except (discord.Forbidden, discord.NotFound):
                return phrase(
                    "I can't post in this private thread until someone mentions me in it."
                )
        return ""


def _read_when(time: str, timezone: str | None) -> tuple[datetime.time, str | None]:
    at, with_the_time = read_time_and_zone(time)
    zone = read_zone(timezone) if timezone else with_the_time
    if with_the_time not in (None, zone):
        raise UserError(phrase("`time` and `timezone` name different zones. Give just one."))
    return at, zone


def _managed_channel(interaction: discord.Interaction) -> tuple[int, int]:
    """Return the channel's ID and its server's, or refuse a caller who may not manage it."""
    if (
        is_user_install(interaction)
        or interaction.guild_id is None
        or interaction.channel_id is None
    ):
        raise UserError(phrase("Schedules work only in servers that have added me."))
    if not interaction.permissions.manage_channels:
        raise UserError(phrase("You need the Manage Channel permission here for that."))
    return interaction.channel_id, interaction.guild_id


def _objection(interaction: discord.Interaction, role: discord.Role | None) -> str:
    if role and role.is_default():
        return phrase("I never notify everyone. Choose a role that members can take or leave.")
    if role and not (role.mentionable or interaction.permissions.mention_everyone):
        return phrase("Choose a role that you may mention here yourself.")
    return ""


def _warning(
    interaction: discord.Interaction, schedule: Schedule, role: discord.Role | None = None
) -> str:
    if not (schedule.role_id and interaction.guild):
        return ""
    if role := role or interaction.guild.get_role(schedule.role_id):
        return why_unnotified(interaction, schedule.channel_id, role)
    return phrase("That role has been deleted, so I leave it out.")
