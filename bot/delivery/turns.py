"""Keeps the split boards of one channel from interleaving."""

import asyncio

from bot.delivery.keyed import PerKey


class Turn:
    """The right to post a split board in one channel."""

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.boards_begun = 0

    def mark(self) -> int | None:
        """The count of split boards begun so far, or None while one is being posted."""
        return None if self.lock.locked() else self.boards_begun


class Turns:
    """A channel's turn lasts as long as some reply holds on to it."""

    def __init__(self) -> None:
        self._by_channel = PerKey(Turn)

    def of(self, channel_id: int | None) -> Turn:
        return self._by_channel[channel_id]
