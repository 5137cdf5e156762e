"""Where an interaction came from."""

import discord


def place_of(interaction: discord.Interaction) -> int:
    """The ID of the server, or of the channel in a DM."""
    return interaction.guild_id or interaction.channel_id or 0
