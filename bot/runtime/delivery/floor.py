"""Keeps the split boards of one channel from interleaving."""

import asyncio


class Floor:
    """The right to post a split board in one channel."""

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.boards_begun = 0

    def mark(self) -> int | None:
        """The count of split boards begun so far, or None while one is being posted."""
        return None if self.lock.locked() else self.boards_begun
