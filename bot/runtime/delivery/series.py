"""Posts the messages of one board in order, and mends what Discord spoils on the way."""

import contextlib
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

import discord

from bot.chat.markdown import MAX_CHARACTERS
from bot.chat.message import Message
from bot.runtime.delivery.emoji import Fallback
from bot.runtime.delivery.parts import for_editing
from bot.runtime.delivery.repeats import counted
from bot.runtime.delivery.retry import Undelivered, persist
from bot.text import Language, lines, phrase

CUT_SHORT = phrase("Discord didn't take all of my answer, so I stopped. Please try again.")
_MAY_REPEAT = phrase("If the message above has the same rows, skip this one.")
_NO_MORE_FOLLOW_UPS = 40094


class Series:
    def __init__(
        self,
        messages: Sequence[Message],
        post: Callable[[Message], Awaitable[discord.Message]],
        language: Language,
    ) -> None:
        self._messages, self._post, self._language = messages, post, language
        self._posted: list[discord.Message] = []
        # For each try that Discord may have taken without saying so, its message's index.
        self._in_doubt: list[int] = []

    async def send(self, fallback: Fallback | None, *, may_whisper: bool) -> str:
        """Post every message. Returns any notice that the caller should give in private."""
        notice = ""
        for number in range(len(self._messages)):
            if not await self._post_part(number):
                break
            if fallback and fallback.is_lost(self._messages[number], self._posted[number].content):
                self._messages = [*map(fallback.applied_to, self._messages)]
                notice, fallback = fallback.notice, None
                await self._annotate(number, "" if may_whisper else notice)
            elif number in self._in_doubt:
                await self._annotate(number, _MAY_REPEAT)
        return notice if may_whisper else ""

    async def _post_part(self, number: int) -> bool:
        """Post one message. Returns False if it had to go in place of an earlier one."""
        try:
            with counted() as sends:
                self._posted.append(await self._post(self._messages[number]))
        except Undelivered as error:
            self._in_doubt += [number] * sends.repeats
            is_full = error.code == _NO_MORE_FOLLOW_UPS
            if is_full and len(self._in_doubt) == 1 and number == len(self._messages) - 1:
                # So the one in doubt is there twice. The parts after it each move up.
                for earlier in range(self._in_doubt[0], number):
                    await self._edit(earlier, self._messages[earlier + 1])
                return False
            if number and (is_full or not error.is_refusal):
                last = self._messages[-1]
                with contextlib.suppress(Undelivered):
                    await self._edit(number - 1, replace(last, text=last.if_cut_short or CUT_SHORT))
            raise
        self._in_doubt += [number] * sends.repeats
        return True

    async def _annotate(self, number: int, note: str) -> None:
        """Put a message up again, with as much of the note as fits under its first line."""
        message = self._messages[number]
        title, _, rest = message.text.partition("\n")
        fitting = self._language(note)[: max(0, MAX_CHARACTERS - len(message.text) - 1)]
        await self._edit(number, replace(message, text=lines(title, fitting, rest)))

    async def _edit(self, number: int, message: Message) -> None:
        await persist(lambda: self._posted[number].edit(**for_editing(message, self._language)))
