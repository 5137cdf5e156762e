"""Tells the time, which the host's own clock may have wrong by days or years."""

import contextlib
import logging
import time
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime

import aiohttp
import discord

log = logging.getLogger(__name__)

# An event that Discord sends again after a lost connection can be a few minutes old.
_TOLERANCE = timedelta(minutes=5)


class Clock:
    """The host's time while that agrees with Discord's, and otherwise Discord's."""

    def __init__(self) -> None:
        # Discord's time when the monotonic clock, which nobody sets, was at 0.
        self._origin: datetime | None = None
        self._known_error = timedelta()

    @property
    def is_checked(self) -> bool:
        return self._origin is not None and not self.has_jumped

    @property
    def has_jumped(self) -> bool:
        """Whether the host's clock was set, or the host slept, since Discord last told the time."""
        return abs(self._error() - self._known_error) > _TOLERANCE

    def now(self) -> datetime:
        return discord.utils.utcnow() - self._error()

    def hear(self, at_discord: datetime) -> None:
        """Take note of Discord's time, from an answer's header or a fresh ID."""
        origin = at_discord - timedelta(seconds=time.monotonic())
        if self._origin is None or abs(origin - self._origin) > _TOLERANCE:
            self._origin = origin
        if self.has_jumped:
            self._known_error = self._error()
            _log_error(self._known_error)

    def listener(self) -> aiohttp.TraceConfig:
        """Makes an HTTP session tell this clock the `Date` of each answer."""

        async def on_answer(_: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
            with contextlib.suppress(ValueError, TypeError):
                self.hear(parsedate_to_datetime(end.response.headers.get("Date", "")))

        config = aiohttp.TraceConfig()
        config.on_request_end.append(on_answer)
        return config

    def _error(self) -> timedelta:
        """How far the host's clock is ahead, or nothing if that is too little to matter."""
        if self._origin is None:
            return timedelta()
        error = discord.utils.utcnow() - self._origin - timedelta(seconds=time.monotonic())
        return error if abs(error) > _TOLERANCE else timedelta()


def _log_error(error: timedelta) -> None:
    if not error:
        log.info("This host's clock agrees with Discord's again.")
        return
    log.warning(
        "This host's clock is %s %s Discord's, so I am going by Discord's. Please set it.",
        timedelta(minutes=round(abs(error) / timedelta(minutes=1))),
        "ahead of" if error > timedelta() else "behind",
    )
