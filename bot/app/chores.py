"""Work that a cog repeats for as long as the bot runs."""

import contextlib
import logging
from collections.abc import Callable, Coroutine
from datetime import datetime, timedelta
from typing import Any

import discord
from discord.ext import commands, tasks
from discord.utils import MISSING

from bot.app.client import Cog, Spoilsweeper
from bot.store import StoreUnavailable

log = logging.getLogger(__name__)

Chore = Callable[[], Coroutine[None, None, object]]


class _Timer(tasks.Loop[Chore]):
    """A loop that always waits its interval.

    A plain loop aims at a date, and stalls if the clock is set.
    """

    def _try_sleep_until(self, dt: datetime) -> Any:
        interval = timedelta(seconds=self.seconds or 0)
        return super()._try_sleep_until(discord.utils.utcnow() + interval)


class CogWithChores(Cog):
    def __init__(self, bot: Spoilsweeper) -> None:
        super().__init__(bot)
        self._timers: list[tasks.Loop[Chore]] = []

    def every(self, interval: timedelta, chore: Chore) -> None:
        """Run the chore when the bot connects, and then after each interval."""

        async def attempt() -> None:
            # An exception would end the timer for good. The store logs its own faults.
            try:
                with contextlib.suppress(StoreUnavailable):
                    await chore()
            except Exception:
                log.exception("Unexpected error in %s", chore.__name__)

        self._timers.append(
            _Timer(
                attempt, interval.total_seconds(), 0, 0, MISSING, None, reconnect=True, name=None
            )
        )

    @commands.Cog.listener()
    async def on_connect(self) -> None:
        for timer in self._timers:
            if not timer.is_running():
                timer.start()

    async def cog_unload(self) -> None:
        for timer in self._timers:
            timer.cancel()
