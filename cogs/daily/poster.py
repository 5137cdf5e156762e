"""Decides when each scheduled channel gets its posts: once for each local day."""

import asyncio
import logging
from datetime import datetime, timedelta

from bot.game import UserError
from bot.runtime.client import Spoilsweeper
from bot.runtime.delivery.retry import Undelivered
from bot.store import Schedules
from bot.store.schedules import Schedule
from cogs.daily.due import LONGEST_REFUSAL, is_hopeless, next_post, next_try
from cogs.daily.morning import Morning

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL = 10003
_PAUSE_AFTER_FAILURE = timedelta(minutes=10)
_LONGEST_IDLE = timedelta(minutes=10)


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
        """Check a channel's schedule at once, as it has just been set."""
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
        self._idle_until = min([now + _LONGEST_IDLE, *(next_try(each, now) for each in schedules)])

        self._paused_until = {key: end for key, end in self._paused_until.items() if end > now}
        for schedule in schedules:
            channel_id = schedule.channel_id
            is_taken = channel_id in self._posting or channel_id in self._paused_until
            if not is_taken and self._is_due(schedule, now):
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
            if schedule and self._is_due(schedule, now):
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

    def _is_due(self, schedule: Schedule, now: datetime) -> bool:
        # A server that is only unavailable for now is still in the cache.
        is_away = self._bot.is_ready() and self._bot.get_guild(schedule.guild_id) is None
        return not (is_away or schedule.is_paused) and next_try(schedule, now) <= now

    def _log_posts(self) -> None:
        posted, self._unlogged = self._unlogged, []
        if posted:
            where = f"{len(posted)} channels" if posted[1:] else f"channel {posted[0]}"
            log.info("Posted the daily minesweeper in %s.", where)

    async def _post(self, schedule: Schedule, now: datetime) -> None:
        due, channel_id = next_post(schedule, now), schedule.channel_id
        try:
            await Morning(self._bot, schedule, due, now).post()
        except Undelivered as error:
            if not error.is_refusal:
                raise
            await self._refused(schedule, error, now)
        else:
            await self._schedules.record_post(channel_id, due, self._bot.application_id)
            self._unlogged.append(channel_id)

    async def _refused(self, schedule: Schedule, refusal: Undelivered, now: datetime) -> None:
        channel_id = schedule.channel_id
        if not self._is_due(schedule, now):  # the bot has just been removed
            return
        if refusal.code == _UNKNOWN_CHANNEL:
            reason = "is gone"
        elif schedule.bot_id not in (None, self._bot.application_id):
            raise refusal  # the application that set it may still have the permissions
        elif is_hopeless(schedule, now):
            reason = f"has refused my posts for {LONGEST_REFUSAL.days} days"
        else:
            await self._schedules.record_refusal(channel_id, now)
            log.warning(
                "The daily post in channel %d was refused, and will be tried again: %s",
                channel_id,
                refusal,
            )
            return
        await self._schedules.end(channel_id, now, was_refused=refusal.code != _UNKNOWN_CHANNEL)
        log.info("Channel %d %s, so its schedule has ended.", channel_id, reason)
