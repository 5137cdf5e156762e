"""Registers the commands with Discord, and logs the links that install the bot."""

import asyncio
import logging

import discord
from discord.ext import commands

from bot.delivery.retry import REQUEST_ERRORS, describe

log = logging.getLogger(__name__)

_RETRY_SECONDS = (30, 120, 600, 3600)
# Answers need no permission. These are for posts that nobody has just asked for.
_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, read_message_history=True
)


async def register_commands(bot: commands.AutoShardedBot) -> None:
    """A failure is not fatal: the commands from the last start still work."""
    link = f"https://discord.com/oauth2/authorize?client_id={bot.application_id}"
    log.info(
        "Add me to a server: %s&scope=bot+applications.commands&permissions=%d",
        link,
        _PERMISSIONS.value,
    )
    log.info("Add me to an account: %s&integration_type=1&scope=applications.commands", link)

    for pause in (*_RETRY_SECONDS, None):
        try:
            await bot.tree.sync()
        except REQUEST_ERRORS as error:
            next_try = f"in {pause} s" if pause else "at the next start"
            log.warning(
                "Couldn't register the commands (%s). Trying again %s.", describe(error), next_try
            )
            await asyncio.sleep(pause or 0)
        else:
            log.info("Registered %d commands globally.", len(bot.tree.get_commands()))
            return
