"""Runs heavy work off the event loop, and refuses more than can be done soon."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from bot.game import Logic, UserError
from bot.text import phrase

P = ParamSpec("P")
T = TypeVar("T")


class Lane:
    """One thread and a bounded queue. More threads would only take turns with the event loop."""

    def __init__(self, name: str, capacity: int) -> None:
        self.capacity = capacity
        self._jobs = 0
        self._refusal: str | None = None
        self._thread = ThreadPoolExecutor(1, name)

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._jobs >= self.capacity:
            raise UserError(
                phrase("I'm busy with other boards right now. Try again in a few seconds.")
            )
        self._jobs += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(
                self._thread, self._begin, partial(job, *args, **kwargs)
            )
        finally:
            self._jobs -= 1

    def refuse_all(self, reason: str) -> None:
        """Jobs that have not begun raise `UserError(reason)`."""
        self._refusal = reason

    def _begin(self, job: Callable[[], T]) -> T:
        if self._refusal:
            raise UserError(self._refusal)
        return job()

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


class Workers:
    """Searches that may take a second have their own lane, so that they delay nothing else."""

    def __init__(self) -> None:
        self.quick = Lane("quick", capacity=500)
        self.slow = Lane("slow", capacity=50)

    def for_logic(self, logic: str, code: str | None = None) -> Lane:
        # These levels may not exist, and a code's board may be hard to grade.
        return self.slow if code or logic in (Logic.MEDIUM, Logic.HARD) else self.quick

    def close(self) -> None:
        self.quick.close()
        self.slow.close()
