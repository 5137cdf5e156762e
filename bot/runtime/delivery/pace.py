"""Spaces out the requests that count toward Discord's global limit of 50 a second."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

T = TypeVar("T")

# The rest is slack for jitter, and for the requests that discord.py makes itself.
_PER_SECOND = 38


class Pace:
    """Spaces out requests.

    discord.py slows down only after a 429, and too many of those ban the host's address.
    """

    def __init__(self) -> None:
        self._free_at = 0.0

    async def run(self, request: Callable[[], Awaitable[T]]) -> T:
        now = asyncio.get_running_loop().time()
        turn = max(now, self._free_at)
        self._free_at = turn + 1 / _PER_SECOND
        await asyncio.sleep(turn - now)
        return await request()

    async def caught_up(self) -> None:
        """Wait until no request is queued. Background work does, so that answers go first."""
        await asyncio.sleep(self._free_at - asyncio.get_running_loop().time())
