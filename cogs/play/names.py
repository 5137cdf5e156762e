"""Who is behind a click, and how a player's name is shown."""

import discord

from bot.chat.markdown import as_name, one_line
from bot.game.matches.people import Actor, Player
from bot.text import phrase


def name_of(player: Player) -> str:
    # Translators: stands for the name of a player who deleted their data.
    return as_name(player.name) or phrase("Someone")


def actor_of(interaction: discord.Interaction) -> Actor:
    is_moderator = interaction.guild_id is not None and interaction.permissions.manage_messages
    return Actor(interaction.user.id, one_line(interaction.user.display_name), is_moderator)
