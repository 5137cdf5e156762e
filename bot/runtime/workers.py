"""Runs heavy work off the event loop, shares it fairly, and refuses more than can be done soon."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextvars import ContextVar
from functools import partial
from typing import Any, Literal, ParamSpec, TypeVar

from bot.game import UserError
from bot.game.solving import BETWEEN_STRETCHES
from bot.runtime.rush import Rush
from bot.text import phrase

P = ParamSpec("P")
T = TypeVar("T")

# The user whom the current task is answering. Their jobs share one place in each lane's rotation.
ASKER: ContextVar[int | None] = ContextVar("asker", default=None)
# Called, in that task, when it has to wait for heavy work.
BEFORE_HEAVY_WORK: ContextVar[Callable[[], None]] = ContextVar("heavy", default=lambda: None)

BUSY = phrase("I'm busy with other boards right now. Try again in a few seconds.")
BUSY_WITH_YOURS = phrase("I'm still busy with your other boards. Try again when they are done.")
_SHARE_OF_A_LANE = 5


class Lane:
    """One thread, at which users take turns. More threads would only slow the event loop.

    A lane that is given the `rush` is for heavy work, and gives way to it.
    """

    def __init__(self, name: str, capacity: int, rush: Rush | None = None) -> None:
        self._rush = rush
        self._is_closed = False
        self.capacity = capacity
        self._jobs = 0
        self._thread = ThreadPoolExecutor(1, name)
        self._queues: dict[int | None, deque[tuple[Callable[[], Any], Future[Any]]]] = {}
        self._lock = threading.Lock()

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._jobs >= self.capacity:
            raise UserError(BUSY)
        asker = ASKER.get()
        if asker and len(self._queues.get(asker, ())) * _SHARE_OF_A_LANE >= self.capacity:
            raise UserError(BUSY_WITH_YOURS)
        return await self.run_anyway(job, *args, **kwargs)

    async def run_anyway(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a job however full the lane is, as for showing a move that has been saved."""
        result: Future[T] = Future()
        with self._lock:
            self._queues.setdefault(ASKER.get(), deque()).append(
                (partial(job, *args, **kwargs), result)
            )
        self._jobs += 1
        if self._rush:
            BEFORE_HEAVY_WORK.get()()
        try:
            # Each job buys the thread one turn, which goes to whichever job is next.
            asyncio.get_running_loop().run_in_executor(self._thread, self._take_a_turn)
            return await asyncio.wrap_future(result)
        finally:
            self._jobs -= 1

    def close(self) -> None:
        """Stop the lane. A search that is under way is ended, so that the process can exit."""
        self._is_closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _between_stretches(self) -> None:
        if self._rush:
            self._rush.give_way()
        if self._is_closed:
            raise CancelledError

    def _take_a_turn(self) -> None:
        with self._lock:
            asker, queue = next(iter(self._queues.items()))
        job, result = queue[0]
        if result.set_running_or_notify_cancel():
            try:
                BETWEEN_STRETCHES.set(self._between_stretches)
                self._between_stretches()
                result.set_result(job())
            except Exception as error:
                result.set_exception(error)
        # Only now go to the back, behind whoever came while the job ran.
        with self._lock:
            queue.popleft()
            del self._queues[asker]
            if queue:
                self._queues[asker] = queue


class Workers:
    """The bot's worker threads. Work that may take long has lanes of its own."""

    def __init__(self, rush: Rush | None = None) -> None:
        self.quick = Lane("quick", capacity=500)
        self.solver = Lane("solver", 200, rush)  # hints, and the grading of given boards
        self.long = Lane("long", 50, rush)  # clicks that go through a whole game
        self.slow = Lane("slow", 50, rush)  # searches for boards that may not exist

    def __getitem__(self, name: Literal["quick", "solver", "slow"]) -> Lane:
        return {"quick": self.quick, "solver": self.solver, "slow": self.slow}[name]

    def close(self) -> None:
        for lane in self.quick, self.solver, self.long, self.slow:
            lane.close()
