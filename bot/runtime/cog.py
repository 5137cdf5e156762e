"""The base of every cog: it holds the bot, and repeats chores for as long as that runs."""

import contextlib
import logging
from asyncio import Task, create_task, sleep
from collections.abc import Callable, Coroutine
from datetime import timedelta

from discord.ext import commands

from bot.runtime.client import Spoilsweeper
from bot.store import StoreUnavailable

log = logging.getLogger(__name__)

Chore = Callable[[], Coroutine[None, None, object]]


class Cog(commands.Cog):
    def __init__(self, bot: Spoilsweeper) -> None:
        self.bot = bot
        self._chores: list[tuple[timedelta, Chore]] = []
        self._running: list[Task[None]] = []

    def every(self, interval: timedelta, chore: Chore) -> None:
        """Run the chore when the bot connects, and then after each interval."""
        self._chores.append((interval, chore))

    @commands.Cog.listener()
    async def on_connect(self) -> None:
        self._running = self._running or [create_task(_repeat(*each)) for each in self._chores]

    async def cog_unload(self) -> None:
        for task in self._running:
            task.cancel()


async def _repeat(interval: timedelta, chore: Chore) -> None:
    # A loop from discord.ext.tasks aims at a date, and so stalls when the host's clock is set.
    while True:
        try:
            with contextlib.suppress(StoreUnavailable):  # the store logs its own faults
                await chore()
        except Exception:
            log.exception("Unexpected error in %s", chore.__name__)
        await sleep(interval.total_seconds())
