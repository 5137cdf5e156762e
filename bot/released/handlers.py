"""Released names of the handlers and cogs, as adapters over today's."""

import contextlib

import discord

from bot.app.client import Cog
from bot.handlers import Handler, actor_of
from bot.handlers.privacy import Privacy
from bot.released.games import Moderator, Person
from bot.released.servers import remove
from bot.store import StoreUnavailable


def person_of(interaction: discord.Interaction) -> Person:
    actor = actor_of(interaction)
    return (Moderator if actor.is_moderator else Person)(actor.id, actor.name)


async def forget_server(self: Handler, guild_id: int) -> None:
    with contextlib.suppress(StoreUnavailable):
        await remove(self.bot.servers, guild_id)


async def on_guild_remove(self: Cog, guild: discord.Guild) -> None:
    await Privacy(self.bot).note_removal(guild.id)
