"""Registers the commands with Discord, and logs the links that install the bot."""

import asyncio
import logging

import discord
from discord.app_commands import AppInstallationType
from discord.ext import commands

from bot.chat.markdown import one_line
from bot.runtime.delivery.retry import REQUEST_ERRORS, describe, is_passing
from bot.text import phrase

log = logging.getLogger(__name__)

_RETRY_SECONDS = (30, 120, 600, 3600)
_ENTRY_POINT_COMMAND = 50240
_LONGEST_REASON = 1000
# Answers need no permission. These are for posts that nobody has just asked for.
_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, read_message_history=True
)


async def register_commands(bot: commands.AutoShardedBot) -> None:
    """Send the commands to Discord. If that fails, those of the last start still work."""
    _offer_supported_installs(bot)
    for pause in (*_RETRY_SECONDS, None):
        try:
            await bot.tree.sync()
        except REQUEST_ERRORS as error:
            if isinstance(error, discord.HTTPException) and not is_passing(error):
                _log_refusal(error)
                return
            next_try = f"in {pause} s" if pause else "at the next start"
            log.warning(
                "Couldn't register the commands (%s). Trying again %s.", describe(error), next_try
            )
            await asyncio.sleep(pause or 0)
        else:
            log.info("Registered %d commands globally.", len(bot.tree.get_commands()))
            return


def invitation_link(bot: commands.AutoShardedBot) -> str:
    """The link that adds the bot user to a server, as well as the commands."""
    return f"{_link(bot)}&scope=bot+applications.commands&permissions={_PERMISSIONS.value}"


def invitation(bot: commands.AutoShardedBot, guild_id: int | None) -> str:
    """Advice for a server that has the commands but no bot user. Others get nothing."""
    if guild_id is None or bot.get_guild(guild_id):
        return ""
    return phrase(
        "My commands were added to this server, but I am not a member of it, so I can't post "
        "on a schedule. Invite me with this link: <{link}>",
        link=invitation_link(bot),
    )


def _link(bot: commands.AutoShardedBot) -> str:
    return f"https://discord.com/oauth2/authorize?client_id={bot.application_id}"


def _offer_supported_installs(bot: commands.AutoShardedBot) -> None:
    """Offer only the kinds of install that the application has, and log their links.

    Discord refuses every command if one names an install type that the application lacks.
    """
    application = bot.application
    to_servers = bool(application and application.guild_integration_config)
    to_accounts = bool(application and application.user_integration_config)
    if not (to_servers or to_accounts):  # Discord did not say
        to_servers = to_accounts = True
    bot.tree.allowed_installs = AppInstallationType(guild=to_servers, user=to_accounts)

    if to_servers:
        log.info("Add me to a server: %s", invitation_link(bot))
    else:
        for command in bot.tree.get_commands():
            if command.allowed_installs and not command.allowed_installs.user:
                bot.tree.remove_command(command.name)
    if to_accounts:
        log.info(
            "Add me to an account: %s&integration_type=1&scope=applications.commands", _link(bot)
        )
    else:
        bot.tree.allowed_contexts.private_channel = False
        log.info(
            "To use me anywhere, tick User Install on the portal's Installation page and "
            "restart me."
        )


def _log_refusal(error: discord.HTTPException) -> None:
    advice = "The next start tries again."
    if error.code == _ENTRY_POINT_COMMAND:
        advice = (
            "This application has an Activity, whose Entry Point command I would have removed. "
            "Give me an application of my own."
        )
    reason = one_line(error.text)[:_LONGEST_REASON]
    log.error(
        "Couldn't register the commands (%s): %s. %s", describe(error), reason.rstrip("."), advice
    )
