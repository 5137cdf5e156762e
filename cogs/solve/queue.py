"""The queue for the screenshot reader, at which users take turns."""

import asyncio
import contextlib
from collections import Counter

from bot.game import UserError
from bot.reading.pictures import MAX_BYTES, Problem, Reader, Sighting, Unreadable
from bot.runtime.keyed import PerKey
from bot.runtime.workers import BEFORE_HEAVY_WORK, BUSY, BUSY_WITH_YOURS
from cogs.solve.attachments import File, pieces_of

_MOST_WAITING, _MOST_OF_ONE_USER = 30, 5


class Pictures:
    def __init__(self) -> None:
        self._reader = Reader()
        self._waiting = Counter[int]()
        # A user has one picture at the reader at a time, so other users get their turns between.
        self._own_turn = PerKey(asyncio.Lock)

    async def read(self, file: File, user_id: int) -> Sighting:
        if file.attachment and file.attachment.size > MAX_BYTES:
            raise Unreadable(Problem.TOO_LARGE)
        if self._waiting[user_id] >= _MOST_OF_ONE_USER:
            raise UserError(BUSY_WITH_YOURS)
        if self._waiting.total() >= _MOST_WAITING:
            raise UserError(BUSY)
        BEFORE_HEAVY_WORK.get()()
        self._waiting += Counter([user_id])
        try:
            async with self._own_turn[user_id], contextlib.aclosing(pieces_of(file)) as pieces:
                return await self._reader.read(pieces)
        finally:
            self._waiting -= Counter([user_id])

    async def close(self) -> None:
        await self._reader.stop()
