"""The one way that messages reach Discord in answer to an interaction."""

from collections.abc import Sequence

import discord

# One response and five follow-ups.
USER_INSTALL_MESSAGES = 6


class Reply:
    """The answer to one interaction."""

    def __init__(
        self, interaction: discord.Interaction, *, private: bool, max_messages: int
    ) -> None:
        self._interaction = interaction
        self._private = private
        user_only = interaction.is_user_integration() and not interaction.is_guild_integration()
        self.limit = min(max_messages, USER_INSTALL_MESSAGES) if user_only else max_messages

    async def send(self, texts: Sequence[str]) -> None:
        for text in texts:
            await self._post(text, private=self._private)

    async def whisper(self, text: str) -> None:
        await self._post(text, private=True)

    async def _post(self, text: str, *, private: bool) -> None:
        response = self._interaction.response
        if response.is_done():
            await self._interaction.followup.send(text, ephemeral=private, suppress_embeds=True)
        else:
            await response.send_message(text, ephemeral=private, suppress_embeds=True)
