"""A custom emoji that the bot may not use arrives as `:name:`, whose width gives the mines away."""

from dataclasses import dataclass, replace

import discord

from bot.chat.message import Message
from bot.runtime.delivery.pace import Pace
from bot.runtime.delivery.retry import REQUEST_ERRORS


@dataclass(frozen=True)
class Fallback:
    """What to show, and to say, if Discord turns `emoji` into text."""

    emoji: str
    substitute: str  # no longer than the emoji, so that each message still fits
    notice: str

    def is_lost(self, sent: Message, arrived: str) -> bool:
        return self.emoji in sent.text and f":{_id_of(self.emoji)}>" not in arrived

    def applied_to(self, message: Message) -> Message:
        rows = [
            [replace(b, custom_id=b.custom_id.replace(self.emoji, self.substitute)) for b in row]
            for row in message.button_rows
        ]
        return replace(
            message, text=message.text.replace(self.emoji, self.substitute), button_rows=rows
        )


async def is_known_unusable(interaction: discord.Interaction, emoji: str, pace: Pace) -> bool:
    """Whether the emoji is another server's, and the bot lacks Use External Emojis."""
    if interaction.app_permissions.external_emojis:
        return False
    guild = interaction.guild
    if guild is None:
        return True
    if not interaction.is_guild_integration() and not interaction.client.get_guild(guild.id):
        return False  # only a member can look at a server's emoji
    try:
        await pace.run(lambda: guild.fetch_emoji(_id_of(emoji)))
    except REQUEST_ERRORS as error:
        return isinstance(error, discord.NotFound)
    return False


def _id_of(emoji: str) -> int:
    return int(emoji.rpartition(":")[2].removesuffix(">"))
