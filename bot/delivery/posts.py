"""Posts in a channel, where there is no interaction to answer."""

import discord

from bot.delivery.pace import Pace
from bot.delivery.parts import for_sending
from bot.delivery.retry import UNKNOWN_MESSAGE, persist
from bot.render.message import Message


async def post(
    channel: discord.PartialMessageable, message: Message, nonce: str, pace: Pace
) -> discord.Message | None:
    """Post a message, or raise `Undelivered`. Discord drops a repeat with the same `nonce`."""
    return await persist(
        lambda: pace.run(lambda: channel.send(**for_sending(message), nonce=nonce)),
        done_if=UNKNOWN_MESSAGE,  # the nonce's post has since been deleted
    )
