"""One interaction's answer: acknowledged in time, in order, and seen by the right people."""

import asyncio
import contextlib
from collections.abc import Sequence
from enum import Enum, auto

import discord

from bot.cooldown import Cooldown
from bot.delivery.retry import Undelivered, persist
from bot.delivery.turns import Turn
from bot.game import UserError

# One response and five follow-ups.
USER_INSTALL_MESSAGES = 6
# Discord allows 3 s. The rest is for the network and for a busy event loop.
ACKNOWLEDGE_AFTER = 1.5

_ALREADY_ACKNOWLEDGED = 40060
_UNKNOWN_MESSAGE = 10008


class _Stage(Enum):
    UNANSWERED = auto()
    THINKING = auto()  # a placeholder is showing
    ANSWERED = auto()


class Reply:
    def __init__(
        self,
        interaction: discord.Interaction,
        turn: Turn,
        cooldown: Cooldown,
        *,
        private: bool,
        max_messages: int,
    ) -> None:
        self._interaction = interaction
        self._turn = turn
        self._cooldown = cooldown
        self._private = private
        self._stage = _Stage.UNANSWERED
        self._speaking = asyncio.Lock()
        self._placeholder_mark: int | None = None
        self._user_only = (
            interaction.is_user_integration() and not interaction.is_guild_integration()
        )
        self.limit = min(max_messages, USER_INSTALL_MESSAGES) if self._user_only else max_messages

    async def acknowledge_if_slow(self) -> None:
        """Run beside the work. A quick answer needs no placeholder, which saves a round trip."""
        await asyncio.sleep(ACKNOWLEDGE_AFTER)
        async with self._speaking:
            if self._stage is not _Stage.UNANSWERED:
                return
            self._placeholder_mark = self._turn.mark()
            response = self._interaction.response
            # If this fails then so will the answer, and that gets logged.
            with contextlib.suppress(Undelivered):
                await persist(
                    lambda: response.defer(ephemeral=self._private, thinking=True),
                    done_if=_ALREADY_ACKNOWLEDGED,
                )
                self._stage = _Stage.THINKING

    async def send(self, texts: Sequence[str]) -> None:
        is_split = len(texts) > 1
        # The first message was charged when the interaction was admitted.
        self._cooldown.charge(self._interaction.user.id, len(texts) - 1)
        async with self._turn.lock if is_split else contextlib.nullcontext(), self._speaking:
            if is_split:
                await self._begin_split(len(texts))
            for text in texts:
                await self._post(text, private=self._private)

    async def whisper(self, text: str) -> None:
        """Say something to the caller alone, whoever the answer was meant for."""
        async with self._speaking:
            # A placeholder keeps its visibility, whatever fills it.
            if self._stage is _Stage.THINKING and not self._private:
                await self._drop_placeholder()
            await self._post(text, private=True)

    async def _begin_split(self, parts: int) -> None:
        # A placeholder above or among another board's rows can't be this board's first part.
        if self._stage is _Stage.THINKING and self._placeholder_mark != self._turn.boards_begun:
            if self._user_only and parts >= USER_INSTALL_MESSAGES:
                raise UserError("Another large board was being posted here. Please ask again.")
            await self._drop_placeholder()
        self._turn.boards_begun += 1

    async def _drop_placeholder(self) -> None:
        # Fill it first, or the next follow-up would be taken for an edit of it.
        await self._post("…", private=self._private)
        await persist(self._interaction.delete_original_response, done_if=_UNKNOWN_MESSAGE)

    async def _post(self, text: str, *, private: bool) -> None:
        interaction = self._interaction
        if self._stage is _Stage.UNANSWERED:
            respond = interaction.response.send_message
            await persist(
                lambda: respond(text, ephemeral=private, suppress_embeds=True),
                done_if=_ALREADY_ACKNOWLEDGED,
            )
        elif self._stage is _Stage.THINKING:
            await persist(lambda: interaction.edit_original_response(content=text))
        else:
            follow_up = interaction.followup.send
            await persist(lambda: follow_up(text, ephemeral=private, suppress_embeds=True))
        self._stage = _Stage.ANSWERED
