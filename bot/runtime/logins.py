"""Rations logins to the gateway. Discord allows 1,000 a day, and then resets the token."""

from http import HTTPStatus

import discord

_PLENTY = 100
_NEVER_SPENT = 10


class LoginsLow(Exception):
    """Ends the connection, so that a fresh client can wait with no socket open."""


async def login_pause(bot: discord.AutoShardedClient) -> tuple[float, int]:
    """The seconds to wait so that the allowance lasts until it is renewed, and what is left."""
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
