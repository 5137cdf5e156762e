"""Rations logins to the gateway. Discord allows 1,000 a day, and then resets the token."""

import asyncio
import logging
from http import HTTPStatus
from typing import Any

import discord
from discord.ext import commands
from yarl import URL

log = logging.getLogger(__name__)

_PLENTY = 100
_NEVER_SPENT = 10


class LoginsLow(Exception):
    """Ends the connection, so that a fresh client can wait with no socket open."""


class RationedBot(commands.AutoShardedBot):
    """A bot that looks at its allowance before each login, and waits when little is left."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._launched = False
        self._shards_tried: set[int] = set()

    async def launch_shards(self) -> None:
        pause, left = await _login_pause(self)
        if pause:
            log.warning(
                "Only %d logins are left today, and Discord resets the token if they run out. "
                "Waiting %d s. Does this bot keep crashing or losing its connection?",
                left,
                pause,
            )
            await asyncio.sleep(pause)
        await super().launch_shards()
        self._launched = True

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if self._launched and (await _login_pause(self))[0]:
            raise LoginsLow
        await super().before_identify_hook(shard_id, initial=initial)

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        # discord.py retries by calling this again, with no back-off, until the stack overflows.
        if shard_id in self._shards_tried:
            raise discord.GatewayNotFound
        self._shards_tried.add(shard_id)
        await super().launch_shard(gateway, shard_id, initial=initial)


async def _login_pause(bot: discord.AutoShardedClient) -> tuple[float, int]:
    """Return the seconds to wait so that the allowance lasts, and the logins that are left.

    Raises `discord.LoginFailure` if the token has been reset.
    """
    try:
        shards, _, allowance = await bot.http.get_bot_gateway()
    except discord.GatewayNotFound as error:
        cause = error.__cause__
        if isinstance(cause, discord.HTTPException) and cause.status == HTTPStatus.UNAUTHORIZED:
            # discord.py would take a reset token for an outage, and try again for ever.
            raise discord.LoginFailure from error
        raise
    left = allowance["remaining"]
    if left - shards >= _PLENTY:
        return 0, left
    starts_left = max(1, (left - _NEVER_SPENT) // shards)
    return allowance["reset_after"] / 1000 / starts_left, left
