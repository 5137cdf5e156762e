"""Setting, showing and ending a channel's daily post."""

import contextlib
import datetime

import discord

from bot.app.client import Spoilsweeper
from bot.app.poster import Poster
from bot.daily.schedule import Schedule
from bot.daily.times import read_time_and_zone
from bot.daily.zones import describe_zone, read_zone
from bot.delivery import is_user_install
from bot.game import UserError
from bot.handlers import Handler
from bot.render.markdown import relative_time
from bot.store import Schedules, StoreUnavailable
from bot.text import lines, listed, phrase, sentences

NOT_SET = phrase("This channel has no daily post. Start one with `/schedule set`.")


class Scheduling(Handler):
    def __init__(self, bot: Spoilsweeper) -> None:
        super().__init__(bot)
        self._schedules = Schedules(bot.database)
        self._poster = Poster(bot, self._schedules)

    async def set(self, interaction: discord.Interaction, time: str, timezone: str | None) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            channel_id, guild_id = _managed_channel(interaction)
            if problem := await self._obstacle(interaction):
                raise UserError(lines(problem, phrase("Nothing was changed.")))
            current = await self._schedules.get(channel_id)
            usual = current.zone if current else await self.bot.servers.zone(guild_id)
            at, zone = _read_when(time, timezone)
            now, language = self.bot.clock.now(), str(interaction.locale)
            wanted = Schedule(channel_id, guild_id, at, zone or usual, now, language=language)
            schedule = await self._schedules.set(wanted)
            self._poster.look_again(channel_id)
            await reply.whisper(_describe(schedule, self.bot.clock.now()))

    async def show(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            schedule = await self._schedules.get(_managed_channel(interaction)[0])
            if schedule is None:
                raise UserError(self.invitation(interaction) or NOT_SET)
            await reply.whisper(
                sentences(
                    _describe(schedule, self.bot.clock.now()), await self._obstacle(interaction)
                )
            )

    async def off(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            was_set = await self._schedules.remove(_managed_channel(interaction)[0])
            done = phrase("I'll stop posting the daily minesweeper here.")
            await reply.whisper(done if was_set else self.invitation(interaction) or NOT_SET)

    async def forget_channel(self, channel_id: int) -> None:
        with contextlib.suppress(StoreUnavailable):
            await self._schedules.remove(channel_id)

    def stop_posting(self) -> None:
        self._poster.cancel()

    async def post_what_is_due(self) -> None:
        await self._poster.start_due_posts()

    async def _obstacle(self, interaction: discord.Interaction) -> str:
        """A sentence about what keeps the bot from posting here, or nothing."""
        if missing := self.invitation(interaction) or _missing_permissions(interaction):
            return missing
        thread, me = interaction.channel, self.bot.user
        if (
            me
            and isinstance(thread, discord.Thread)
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
    """The channel's ID and its server's. A server can open a command to all, so check here too."""
    if (
        is_user_install(interaction)
        or interaction.guild_id is None
        or interaction.channel_id is None
    ):
        raise UserError(phrase("Schedules work only in servers that have added me."))
    if not interaction.permissions.manage_channels:
        raise UserError(phrase("You need the Manage Channel permission here for that."))
    return interaction.channel_id, interaction.guild_id


def _missing_permissions(interaction: discord.Interaction) -> str:
    mine, channel = interaction.app_permissions, interaction.channel
    # Translators: the name of a permission, as Discord words it.
    needs = {phrase("**View Channel**"): mine.view_channel}
    if isinstance(channel, discord.Thread):
        needs[phrase("**Send Messages in Threads**")] = mine.send_messages_in_threads
    else:
        # Translators: the name of a permission, as Discord words it.
        needs[phrase("**Send Messages**")] = mine.send_messages
    if isinstance(channel, discord.Thread) and channel.locked:
        needs[phrase("**Manage Threads** (this thread is locked)")] = mine.manage_threads
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needs[phrase("**Connect** (this is a voice channel's chat)")] = mine.connect
    missing = [name for name, granted in needs.items() if not granted]
    if not missing:
        return ""
    return phrase("I can't post here until I am given {permissions}.", permissions=listed(missing))


def _describe(schedule: Schedule, now: datetime.datetime) -> str:
    due = schedule.next_post(now)
    return phrase(
        "I post the daily minesweeper here at {time}, {zone}. The next is due {when}.",
        time=schedule.local_time.isoformat("minutes"),
        zone=describe_zone(schedule.zone, due),
        when=relative_time(due),
    )
