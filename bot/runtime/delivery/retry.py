"""Tells passing faults from refusals, and retries the faults that discord.py does not."""

import asyncio
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import TypeVar

import aiohttp
import discord

T = TypeVar("T")

REQUEST_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
UNKNOWN_MESSAGE = 10008
ALREADY_ACKNOWLEDGED = 40060
UPLOADS_LIMITED = 400001

_PAUSES = (0.1, 0.4, 1.0, 2.0)
_LONGEST_WAIT = 30


class Undelivered(Exception):
    """Discord refused a request or stayed out of reach. The text is safe to log."""

    def __init__(self, cause: BaseException) -> None:
        super().__init__(describe(cause))
        self.code = cause.code if isinstance(cause, discord.HTTPException) else 0
        self.is_refusal = isinstance(cause, discord.HTTPException) and not is_passing(cause)


def describe(error: BaseException) -> str:
    """Describe an error for the log. A URL or a body could hold a token, so it has neither."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, Discord's code {error.code}"
    return type(error).__name__


def is_passing(error: BaseException) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status == HTTPStatus.TOO_MANY_REQUESTS or error.status >= 500
    return isinstance(error, REQUEST_ERRORS)


def asked_wait(error: BaseException) -> float:
    """The seconds that a rate limit asks for, else 0."""
    headers = getattr(getattr(error, "response", None), "headers", {})
    try:
        return float(headers.get("Retry-After", 0))
    except ValueError:
        return 0


async def persist(request: Callable[[], Awaitable[T]], *, done_if: int | None = None) -> T | None:
    """Make a request, again if need be. Raises `Undelivered`.

    `done_if` is the error code which means that an earlier try got through after all.
    """
    for pause in (*_PAUSES, None):
        try:
            async with asyncio.timeout(_LONGEST_WAIT):
                return await request()
        except REQUEST_ERRORS as error:
            if isinstance(error, discord.HTTPException) and error.code == done_if:
                break
            if pause is None or not is_passing(error) or asked_wait(error) > _LONGEST_WAIT:
                raise Undelivered(error) from error
            await asyncio.sleep(max(pause, asked_wait(error)))
    return None
