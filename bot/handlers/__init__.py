"""What the bot does for each command and click. The cogs only declare them to Discord."""

import contextlib

import discord

from bot.chat.markdown import one_line
from bot.live.people import Actor
from bot.runtime.client import Spoilsweeper
from bot.runtime.registration import invitation_link
from bot.store import Races, StoreUnavailable
from bot.text import phrase


class Handler:
    def __init__(self, bot: Spoilsweeper) -> None:
        self.bot = bot

    async def note_name(self, interaction: discord.Interaction) -> None:
        """Update the caller's name in the standings, which only their own clicks can do."""
        with contextlib.suppress(StoreUnavailable):
            await Races(self.bot.database).rename(place_of(interaction), actor_of(interaction))

    def invitation(self, interaction: discord.Interaction) -> str:
        """Advice for a server that has the commands but no bot user. Others get nothing."""
        if interaction.guild_id is None or self.bot.get_guild(interaction.guild_id):
            return ""
        return phrase(
            "My commands were added to this server, but I am not a member of it, so I can't post "
            "on a schedule. Invite me with this link: <{link}>",
            link=invitation_link(self.bot),
        )


def actor_of(interaction: discord.Interaction) -> Actor:
    is_moderator = interaction.guild_id is not None and interaction.permissions.manage_messages
    return Actor(interaction.user.id, one_line(interaction.user.display_name), is_moderator)


def place_of(interaction: discord.Interaction) -> int:
    """The ID of the server, or of the channel in a DM."""
    return interaction.guild_id or interaction.channel_id or 0
