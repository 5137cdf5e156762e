"""Counts how often a request was really sent, as discord.py repeats some without saying so."""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from http import HTTPStatus

import aiohttp


@dataclass
class Sends:
    count: int = 0

    @property
    def repeats(self) -> int:
        """How many earlier tries Discord may have taken, though it did not say so."""
        return max(0, self.count - 1)


_SENDS: ContextVar[Sends | None] = ContextVar("sends", default=None)


@contextlib.contextmanager
def counted() -> Iterator[Sends]:
    """Count the POST requests of this task, but for those that an inner block counts."""
    token = _SENDS.set(sends := Sends())
    try:
        yield sends
    finally:
        _SENDS.reset(token)


def count_requests_of(session: aiohttp.TraceConfig) -> aiohttp.TraceConfig:
    async def on_start(_: object, __: object, start: aiohttp.TraceRequestStartParams) -> None:
        if (sends := _SENDS.get()) and start.method == "POST":
            sends.count += 1

    async def on_end(_: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        if (sends := _SENDS.get()) and end.method == "POST":
            sends.count -= end.response.status == HTTPStatus.TOO_MANY_REQUESTS

    session.on_request_start.append(on_start)
    session.on_request_end.append(on_end)
    return session
