"""The one way that messages reach Discord in answer to an interaction."""

import asyncio
from collections.abc import Sequence
from enum import Enum, auto

import discord

# One response and five follow-ups.
USER_INSTALL_MESSAGES = 6
# Discord allows 3 s. The rest is for the network and for a busy event loop.
ACKNOWLEDGE_AFTER = 1.5


class _Stage(Enum):
    UNANSWERED = auto()
    THINKING = auto()
    ANSWERED = auto()


class Reply:
    """The answer to one interaction."""

    def __init__(
        self, interaction: discord.Interaction, *, private: bool, max_messages: int
    ) -> None:
        self._interaction = interaction
        self._private = private
        self._stage = _Stage.UNANSWERED
        self._speaking = asyncio.Lock()
        user_only = interaction.is_user_integration() and not interaction.is_guild_integration()
        self.limit = min(max_messages, USER_INSTALL_MESSAGES) if user_only else max_messages

    async def acknowledge_if_slow(self) -> None:
        """Run beside the work. A quick answer needs no placeholder, which saves a round trip."""
        await asyncio.sleep(ACKNOWLEDGE_AFTER)
        async with self._speaking:
            if self._stage is _Stage.UNANSWERED:
                await self._interaction.response.defer(ephemeral=self._private, thinking=True)
                self._stage = _Stage.THINKING

    async def send(self, texts: Sequence[str]) -> None:
        async with self._speaking:
            for text in texts:
                await self._post(text, private=self._private)

    async def whisper(self, text: str) -> None:
        """Say something to the caller alone, whoever the answer was meant for."""
        async with self._speaking:
            if self._stage is _Stage.THINKING and not self._private:
                # A placeholder keeps its visibility, whatever fills it.
                # Fill it first, or the next follow-up would be taken for an edit of it.
                await self._interaction.edit_original_response(content="…")
                await self._interaction.delete_original_response()
                self._stage = _Stage.ANSWERED
            await self._post(text, private=True)

    async def _post(self, text: str, *, private: bool) -> None:
        interaction = self._interaction
        if self._stage is _Stage.UNANSWERED:
            await interaction.response.send_message(text, ephemeral=private, suppress_embeds=True)
        elif self._stage is _Stage.THINKING:
            await interaction.edit_original_response(content=text)
        else:
            await interaction.followup.send(text, ephemeral=private, suppress_embeds=True)
        self._stage = _Stage.ANSWERED
