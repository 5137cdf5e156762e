"""Merges the edits of a message that many people's clicks change."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import timedelta

from discord.utils import snowflake_time, utcnow

from bot.chat.message import Message
from bot.runtime.keyed import PerKey
from bot.text import ENGLISH

# Discord takes about three edits in six seconds to a message that is older than this.
_OLD = timedelta(hours=1)
_PAUSE_WHEN_OLD = 2


@dataclass
class _Line:
    """The queue of requests to edit one message."""

    showing: str | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    asked: int = 0
    served: int = 0


class MergedEdits:
    def __init__(self) -> None:
        self._lines = PerKey(_Line)

    async def refresh(
        self,
        message_id: int,
        showing: str | None,
        draw: Callable[[], Awaitable[Message]],
        edit: Callable[[Message], Awaitable[object]],
    ) -> None:
        """Returns once the message is as new as this call. `showing` is its text, if known."""
        line = self._lines[message_id]
        if not line.asked:
            line.showing = showing
        line.asked += 1
        ticket, is_busy = line.asked, line.lock.locked()
        async with line.lock:
            if line.served >= ticket:
                return
            if is_busy and utcnow() - snowflake_time(message_id) > _OLD:
                await asyncio.sleep(_PAUSE_WHEN_OLD)
            asked, newest = line.asked, await draw()
            if (text := (newest.language or ENGLISH)(newest.text)) != line.showing:
                await edit(newest)
            line.served, line.showing = asked, text
