"""One interaction's answer: acknowledged in time, in order, and seen by the right people."""

import asyncio
import contextlib
import sys
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar, cast

import discord

from bot.chat.message import Form, Message, Upload
from bot.game import UserError
from bot.runtime.delivery.cooldown import Cooldown
from bot.runtime.delivery.emoji import Fallback
from bot.runtime.delivery.floor import Floor
from bot.runtime.delivery.parts import as_modal, for_editing, for_sending, is_pick, same_controls
from bot.runtime.delivery.repeats import counted
from bot.runtime.delivery.retry import ALREADY_ACKNOWLEDGED, UNKNOWN_MESSAGE, Undelivered, persist
from bot.runtime.delivery.series import Series
from bot.text import Language, phrase

T = TypeVar("T")

# One response and five follow-ups.
USER_INSTALL_MESSAGES = 6
# Discord allows 3 s. The rest is for the network and for a busy event loop.
ACKNOWLEDGE_AFTER = 1.2

_USER_INSTALL = 1


class _Stage(Enum):
    UNANSWERED = auto()
    THINKING = auto()  # a placeholder is showing
    ANSWERED = auto()


class Reply:
    """The answer to one interaction. With `in_place`, it replaces the clicked message.

    It is in `language`. What only the caller sees beside it is in their `own_language`.
    """

    def __init__(
        self,
        interaction: discord.Interaction,
        floor: Floor,
        cooldown: Cooldown,
        *,
        private: bool,
        in_place: bool,
        max_messages: int,
        language: Language,
        waited: float = 0,
        own_language: Language,
    ) -> None:
        self._interaction = interaction
        self._floor = floor
        self._cooldown = cooldown
        self.language = language
        self._own_language = own_language
        self._waited = waited
        self._private = private
        self._in_place = in_place
        self._stage = _Stage.UNANSWERED
        self.has_begun = False  # to say more than that it is thinking
        self._has_edited = False
        self._speaking = asyncio.Lock()
        self._placeholder_mark: int | None = None
        self._max_messages = max_messages

    @property
    def user_id(self) -> int:
        return self._interaction.user.id

    @property
    def hard_limit(self) -> int:
        """The most messages that Discord lets this answer have."""
        return USER_INSTALL_MESSAGES if is_user_install(self._interaction) else sys.maxsize

    @property
    def limit(self) -> int:
        return min(self._max_messages, self.hard_limit)

    async def acknowledge_if_slow(self) -> None:
        """Acknowledge if the work beside this takes long. A quick answer needs no placeholder."""
        # Time in the queue counts, but quick work still gets a moment to finish.
        await self.acknowledge_after(max(ACKNOWLEDGE_AFTER - self._waited, ACKNOWLEDGE_AFTER / 4))

    async def acknowledge_after(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        # If this fails then so will the answer, and that gets logged.
        with contextlib.suppress(Undelivered):
            await self.acknowledge()

    async def acknowledge(self) -> None:
        async with self._speaking:
            if self._stage is _Stage.UNANSWERED:
                self._placeholder_mark = self._floor.mark()
                defer, thinking = self._interaction.response.defer, not self._in_place
                await _respond(lambda: defer(ephemeral=self._private, thinking=thinking))
                self._stage = _Stage.THINKING if thinking else _Stage.ANSWERED

    async def send(self, messages: Sequence[Message], fallback: Fallback | None = None) -> None:
        is_split = len(messages) > 1
        if is_split:
            # The first message was charged when the interaction was admitted.
            self._cooldown.charge(self.user_id, len(messages) - 1)
        async with self._floor.lock if is_split else contextlib.nullcontext(), self._speaking:
            if is_split:
                await self._begin_split(len(messages))
            if self._in_place:
                await self._edit(*messages)
            elif is_split or fallback:
                post = partial(self._post_and_get, private=self._private)
                series, has_room = (
                    Series(messages, post, self.language),
                    len(messages) < self.hard_limit,
                )
                if notice := await series.send(fallback, may_whisper=has_room):
                    await self._post(Message(notice), private=True)
            else:
                await self._post(*messages, private=self._private)

    async def publish(self, message: Message) -> discord.Message:
        """Post one message for everyone, and return it as Discord stored it."""
        async with self._speaking:
            # Filling a placeholder is an edit, and an edit notifies nobody.
            if self._stage is _Stage.THINKING and message.ping:
                await self._drop_placeholder()
            return await self._post_and_get(message, private=False)

    async def whisper(self, text: str | Message) -> None:
        """Say something to the caller alone, whoever the answer was meant for."""
        async with self._speaking:
            # A placeholder keeps its visibility, whatever fills it.
            if self._stage is _Stage.THINKING and not self._private:
                await self._drop_placeholder()
            await self._post(Message(text) if isinstance(text, str) else text, private=True)

    async def untick(self) -> None:
        """Clear a refused pick from a menu, by editing its message to the same."""
        shown = self._interaction.message
        async with self._speaking:
            if shown and is_pick(self._interaction) and not self._has_edited:
                await self._edit_to(lambda: {"view": same_controls(shown)})

    async def ask(self, form: Form | Upload) -> None:
        async with self._speaking:
            if self._stage is not _Stage.UNANSWERED:
                raise UserError(phrase("I was too slow to open the form. Please press that again."))
            await _respond(
                lambda: self._interaction.response.send_modal(as_modal(form, self._own_language))
            )
            self._stage = _Stage.ANSWERED

    async def _begin_split(self, parts: int) -> None:
        # A placeholder above or among another board's rows can't be this board's first part.
        if self._stage is _Stage.THINKING and self._placeholder_mark != self._floor.boards_begun:
            if parts >= self.hard_limit:
                raise UserError(
                    phrase("Another large board was being posted here. Please ask again.")
                )
            await self._drop_placeholder()
        self._floor.boards_begun += 1

    async def _post_and_get(self, message: Message, *, private: bool) -> discord.Message:
        posted = await self._post(message, private=private)
        return posted or cast(discord.Message, await persist(self._interaction.original_response))

    async def _drop_placeholder(self) -> None:
        # Fill it first, or the next follow-up would be taken for an edit of it.
        await self._edit(Message("…"))
        await persist(self._interaction.delete_original_response, done_if=UNKNOWN_MESSAGE)

    async def _post(self, message: Message, *, private: bool) -> discord.Message | None:
        """Post a message. Returns it as Discord stored it, if Discord's answer includes it."""
        response, followup = self._interaction.response, self._interaction.followup
        self.has_begun = True
        if private and message.language is None:
            message = replace(message, language=self._own_language)

        def parts() -> dict[str, Any]:
            return {**for_sending(message, self.language), "ephemeral": private}

        posted: object
        if self._stage is _Stage.UNANSWERED:
            callback = await _respond(lambda: response.send_message(**parts()))
            posted = callback and callback.resource
        elif self._stage is _Stage.THINKING:
            posted = await self._edit(message)
        else:
            posted = await persist(lambda: followup.send(**parts(), wait=True))
        self._stage = _Stage.ANSWERED
        return posted if isinstance(posted, discord.Message) else None

    async def _edit(self, message: Message) -> discord.Message | None:
        shown = self._interaction.message
        if self._in_place and shown and shown.flags.components_v2:
            message = replace(message, is_layout=True)  # as Discord won't turn it back
        return await self._edit_to(lambda: for_editing(message, self.language))

    async def _edit_to(self, parts: Callable[[], dict[str, Any]]) -> discord.Message | None:
        interaction, edited = self._interaction, None
        self.has_begun = True
        if self._stage is _Stage.UNANSWERED:
            await _respond(lambda: interaction.response.edit_message(**parts()))
        else:
            edited = await persist(lambda: interaction.edit_original_response(**parts()))
        self._stage, self._has_edited = _Stage.ANSWERED, True
        return edited


def is_user_install(interaction: discord.Interaction) -> bool:
    """Whether the bot is there only because someone added it to their account."""
    # discord.py's is_user_integration() is false for anyone but the one who added it.
    return list(interaction._integration_owners) == [_USER_INSTALL]


async def _respond(request: Callable[[], Awaitable[T]]) -> T | None:
    """Give the first response. Raises `Undelivered` if another copy of the bot has given it."""
    with counted() as sends:
        try:
            return await persist(request)
        except Undelivered as error:
            if error.code == ALREADY_ACKNOWLEDGED and sends.repeats:
                return None  # an earlier try got through after all
            raise
