"""The one way that messages reach Discord in answer to an interaction."""

from collections.abc import Sequence

import discord

# One response and five follow-ups.
USER_INSTALL_MESSAGES = 6


def message_limit(interaction: discord.Interaction, configured: int) -> int:
    if interaction.is_user_integration() and not interaction.is_guild_integration():
        return min(configured, USER_INSTALL_MESSAGES)
    return configured


async def send(interaction: discord.Interaction, messages: Sequence[str], *, private: bool) -> None:
    for text in messages:
        if interaction.response.is_done():
            await interaction.followup.send(text, ephemeral=private, suppress_embeds=True)
        else:
            await interaction.response.send_message(text, ephemeral=private, suppress_embeds=True)
