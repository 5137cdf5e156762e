"""Posts the daily minesweeper in each scheduled channel, once for each local day."""

import asyncio
import logging
import secrets
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import lru_cache

import discord

from bot.app.client import Spoilsweeper
from bot.app.race_cards import draw_card, todays_race
from bot.daily.schedule import LONGEST_REFUSAL, Schedule
from bot.daily.zones import zone_info
from bot.delivery.parts import custom_ids_of
from bot.delivery.posts import post
from bot.delivery.retry import REQUEST_ERRORS, Undelivered
from bot.game import UserError
from bot.race.ids import MorningButton
from bot.race.mornings import daily_board
from bot.render.message import Message
from bot.render.shapes import find_code
from bot.store import Cards, Races, Schedules, Standings
from bot.store.cards import PostedCard
from bot.text import Language

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL = 10003
_SNOWFLAKE_LOW_BITS = 22
_PAUSE_AFTER_FAILURE = timedelta(minutes=10)
_LONGEST_IDLE = timedelta(minutes=10)
_CLOCK_SLACK = timedelta(minutes=1)


class Poster:
    def __init__(self, bot: Spoilsweeper, schedules: Schedules) -> None:
        self._bot = bot
        self._schedules = schedules
        self._posting: dict[int, asyncio.Task[None]] = {}
        self._paused_until: dict[int, datetime] = {}
        self._idle_until: datetime | None = None
        self._next_in_line = asyncio.Lock()
        self._unlogged: list[int] = []  # channels that have had their post

    def look_again(self, channel_id: int) -> None:
        """Call this when a schedule has been set."""
        self._paused_until.pop(channel_id, None)
        self._idle_until = None

    async def start_due_posts(self) -> None:
        """Start each post that is due, in a task of its own so that none holds up another."""
        self._log_posts()
        await self._bot.checked_time()
        # A post erases nothing, so it need not wait for Discord to tell the time at first.
        now = self._bot.clock.now()
        if self._bot.clock.has_jumped or (self._idle_until and now < self._idle_until):
            return
        self._idle_until = None
        schedules = await self._schedules.all()
        self._idle_until = min([now + _LONGEST_IDLE, *(each.next_try(now) for each in schedules)])

        self._paused_until = {key: end for key, end in self._paused_until.items() if end > now}
        for schedule in schedules:
            channel_id = schedule.channel_id
            is_taken = channel_id in self._posting or channel_id in self._paused_until
            if not is_taken and _is_due(schedule, now):
                self._posting[channel_id] = asyncio.create_task(self._serve(channel_id))

    def cancel(self) -> None:
        for task in self._posting.values():
            task.cancel()

    async def _serve(self, channel_id: int) -> None:
        try:
            # Until then, the servers and their languages are not known.
            await self._bot.wait_until_ready()
            async with self._next_in_line:
                await self._bot.pace.caught_up()
                # Read again: it may have changed, or been posted, since the list was read.
                schedule, now = await self._schedules.get(channel_id), self._bot.clock.now()
            if schedule and _is_due(schedule, now):
                await self._post(schedule, now)
        except Exception as error:
            self._paused_until[channel_id] = self._bot.clock.now() + _PAUSE_AFTER_FAILURE
            is_expected = isinstance(error, Undelivered | UserError)
            log.warning(
                "The daily post in channel %d failed, and will be tried again: %s",
                channel_id,
                error,
                exc_info=not is_expected,
            )
        finally:
            del self._posting[channel_id]
            if not self._posting:
                self._log_posts()

    def _log_posts(self) -> None:
        posted, self._unlogged = self._unlogged, []
        if posted:
            where = f"{len(posted)} channels" if posted[1:] else f"channel {posted[0]}"
            log.info("Posted the daily minesweeper in %s.", where)

    async def _post(self, schedule: Schedule, now: datetime) -> None:
        due, channel_id = schedule.next_post(now), schedule.channel_id
        language = self._bot.language_of(schedule.guild_id, schedule.language)
        # The puzzle of when it was due, or a late post could be the same as tomorrow's.
        day = due.astimezone(zone_info(await self._bot.servers.zone(schedule.guild_id))).date()
        puzzle = await self._bot.workers.quick.run_anyway(_daily_message, day, language)
        nonce = f"{channel_id:x}-{int(due.timestamp()) // 60:x}"
        try:
            earlier = await self._posted_earlier(schedule, due)
            if not any(find_code(old.content) == find_code(puzzle.text) for old in earlier):
                await self._schedules.record_attempt(channel_id, now)
                await self._post_card(schedule, now, f"{nonce}r", earlier, language)
                await self._send(channel_id, puzzle, nonce)
        except Undelivered as error:
            if not error.is_refusal:
                raise
            await self._refused(schedule, error, now)
        else:
            await self._schedules.record_post(channel_id, due)
            self._unlogged.append(channel_id)

    async def _post_card(
        self,
        schedule: Schedule,
        now: datetime,
        nonce: str,
        earlier: list[discord.Message],
        language: Language,
    ) -> None:
        """Post the morning's race card, unless there is no news of yesterday's race."""
        bot, place, channel_id = self._bot, schedule.guild_id, schedule.channel_id
        day, ends_at, _ = await Races(bot.database).today(place, now)
        news = await Standings(bot.database).morning_news(place, day, ends_at)
        if not any(news):
            return
        new_id = discord.utils.time_snowflake(now) | secrets.randbits(_SNOWFLAKE_LOW_BITS)
        race = await todays_race(bot, place, new_id, now)
        cards = (MorningButton.among(custom_ids_of(old)) for old in earlier)
        if race.id in (schedule.recapped_race, *(card.race for card in cards if card)):
            return
        try:
            card = await draw_card(bot, race.id, place, language, is_morning=True)
            posted = await self._send(channel_id, card, nonce)
        except Undelivered as error:
            # AutoMod may object to a player's name, which must not cost the channel its puzzle.
            if not error.is_refusal:
                raise
        else:
            await self._schedules.record_recap(channel_id, race.id)
            if posted:
                kept = PostedCard(channel_id, posted.id, language.code, has_recap=True)
                await Cards(bot.database).add(race.id, kept, is_editable=True)

    async def _send(self, channel_id: int, message: Message, nonce: str) -> discord.Message | None:
        channel = self._bot.get_partial_messageable(channel_id)
        return await post(channel, message, nonce, self._bot.pace)

    async def _refused(self, schedule: Schedule, refusal: Undelivered, now: datetime) -> None:
        channel_id = schedule.channel_id
        # A server that is only unavailable for now is still in the cache.
        if self._bot.get_guild(schedule.guild_id) is None:
            await self._bot.servers.mark_absent(schedule.guild_id, now)
            return
        if refusal.code == _UNKNOWN_CHANNEL:
            reason = "is gone"
        elif now - (schedule.refused_since or now) >= LONGEST_REFUSAL - _CLOCK_SLACK:
            reason = f"has refused my posts for {LONGEST_REFUSAL.days} days"
        else:
            await self._schedules.record_refusal(channel_id, now)
            log.warning(
                "The daily post in channel %d was refused, and will be tried again: %s",
                channel_id,
                refusal,
            )
            return
        await self._schedules.remove(channel_id)
        log.info("Channel %d %s, so its schedule has ended.", channel_id, reason)

    async def _posted_earlier(self, schedule: Schedule, due: datetime) -> list[discord.Message]:
        """Find the messages that an attempt posted before a crash kept it from recording them."""
        attempt = schedule.attempted_at
        if attempt is None or attempt < due:
            return []
        channel = self._bot.get_partial_messageable(schedule.channel_id)

        async def search() -> list[discord.Message]:
            return [
                old
                async for old in channel.history(limit=100, after=attempt - _CLOCK_SLACK)
                if old.author == self._bot.user and old.interaction_metadata is None
            ]

        try:
            return await self._bot.pace.run(search)
        except (discord.Forbidden, discord.NotFound):
            return []  # the nonce will have to do
        except REQUEST_ERRORS as error:
            raise Undelivered(error) from error


def _is_due(schedule: Schedule, now: datetime) -> bool:
    return not schedule.is_paused and schedule.next_try(now) <= now


@lru_cache(maxsize=32)
def _daily_message(day: date, language: Language) -> Message:
    return replace(daily_board(day, language), language=language)
