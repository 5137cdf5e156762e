"""What the bot does for each command and click. The cogs only declare them to Discord."""

import discord

from bot.app.client import Spoilsweeper
from bot.live.match import Moderator, Person
from bot.render.markdown import one_line


class Handler:
    def __init__(self, bot: Spoilsweeper) -> None:
        self.bot = bot


def person_of(interaction: discord.Interaction) -> Person:
    is_moderator = interaction.guild_id is not None and interaction.permissions.manage_messages
    kind = Moderator if is_moderator else Person
    return kind(interaction.user.id, one_line(interaction.user.display_name))


def place_of(interaction: discord.Interaction) -> int:
    """The server, or else the DM."""
    return interaction.guild_id or interaction.channel_id or 0
