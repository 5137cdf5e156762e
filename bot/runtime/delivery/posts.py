"""Posts in a channel, where there is no interaction to answer."""

from datetime import datetime, timedelta

import discord

from bot.chat.message import Message
from bot.runtime.delivery.pace import Pace
from bot.runtime.delivery.parts import for_sending
from bot.runtime.delivery.retry import REQUEST_ERRORS, UNKNOWN_MESSAGE, Undelivered, persist
from bot.text import ENGLISH

_CLOCK_SLACK = timedelta(minutes=1)


async def post(
    channel: discord.PartialMessageable, message: Message, nonce: str, pace: Pace
) -> discord.Message | None:
    """Post a message, or raise `Undelivered`. Discord drops a repeat with the same `nonce`."""
    return await persist(
        lambda: pace.run(
            lambda: channel.send(**for_sending(message, message.language or ENGLISH), nonce=nonce)
        ),
        done_if=UNKNOWN_MESSAGE,  # the nonce's post has since been deleted
    )


async def own_messages_since(
    bot: discord.Client, channel_id: int, moment: datetime, pace: Pace
) -> list[discord.Message] | None:
    """Find what the bot has posted in a channel lately. Returns None if it may not look."""

    async def search() -> list[discord.Message]:
        channel = bot.get_partial_messageable(channel_id)
        found = channel.history(limit=100, after=moment - _CLOCK_SLACK)
        return [old async for old in found if old.author == bot.user]

    try:
        return await pace.run(search)
    except (discord.Forbidden, discord.NotFound):
        return None
    except REQUEST_ERRORS as error:
        raise Undelivered(error) from error
