"""Lets interactions in as fast as they can be answered, and drops those that have expired."""

import asyncio
import gc
import logging
import math
import time
from datetime import datetime

from bot.runtime.rush import Rush

log = logging.getLogger(__name__)

# Of the 3 s that Discord allows, the rest is for the answer to get there.
LONGEST_WAIT = 2.3
_AT_ONCE = 100
_MOST_WAITING = 1500
# An answer that takes longer than this is waiting for something, so another may begin.
_LONGEST_STAY = 0.5
# Dropping is so quick that no queue grows this long. A longer delay is a clock's doing.
_LONGEST_BACKLOG = 10
_CLOCK_CATCH_UP = 0.1
_WARN_EVERY = 60
_FLOOD = 200
# How many new objects set off a collection of garbage.
_USUAL_OBJECTS, _OBJECTS_IN_A_FLOOD = gc.get_threshold()[0], 50_000


class Intake:
    """Admits a few interactions at a time, as starting a whole burst would make all late."""

    def __init__(self) -> None:
        self.rush = Rush()
        self._room = asyncio.Semaphore(_AT_ONCE)
        self._waiting = 0
        self._inside: dict[int, tuple[asyncio.TimerHandle, float]] = {}
        self._least_delay = math.inf
        self._last_arrival = 0.0
        self._warned_at = -math.inf

    async def enter(self, interaction_id: int, created_at: datetime) -> bool:
        """Wait for room. Returns False if the interaction expires first, and must be dropped."""
        began = time.monotonic() - self._time_on_the_way(created_at)
        if self._waiting >= _MOST_WAITING:
            return self._drop()
        self._waiting += 1
        self._note_crowd()
        try:
            await self._room.acquire()
        finally:
            self._waiting -= 1
        waited = time.monotonic() - began
        if waited > LONGEST_WAIT:
            self._room.release()
            self._note_crowd()
            return self._drop()
        timer = asyncio.get_running_loop().call_later(_LONGEST_STAY, self.leave, interaction_id)
        self._inside[interaction_id] = timer, waited
        return True

    def waited(self, interaction_id: int) -> float:
        return self._inside[interaction_id][1] if interaction_id in self._inside else 0

    def leave(self, interaction_id: int) -> None:
        if stay := self._inside.pop(interaction_id, None):
            stay[0].cancel()
            self._room.release()
            self._note_crowd()

    def _note_crowd(self) -> None:
        self.rush.note(self._waiting + len(self._inside))
        # Going through a long queue for garbage again and again would take a sixth of the time.
        gc.set_threshold(_OBJECTS_IN_A_FLOOD if self._waiting > _FLOOD else _USUAL_OBJECTS)

    def _time_on_the_way(self, created_at: datetime) -> float:
        """How much longer this interaction took to arrive than the quickest recent one."""
        now = time.monotonic()
        delay = now - created_at.timestamp()
        if delay - self._least_delay > _LONGEST_BACKLOG:
            self._least_delay = delay
        self._least_delay = min(
            delay, self._least_delay + (now - self._last_arrival) * _CLOCK_CATCH_UP
        )
        self._last_arrival = now
        return delay - self._least_delay

    def _drop(self) -> bool:
        if time.monotonic() - self._warned_at > _WARN_EVERY:
            self._warned_at = time.monotonic()
            log.warning(
                "More requests are coming than I can answer in time, so some get no answer."
            )
        return False
