"""/learn, and each click on it."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

import discord
from cachetools import LRUCache
from discord import app_commands

from bot.advice.lessons import MIX
from bot.chat.ids import UNKNOWN_BUTTON
from bot.game import UserError
from bot.runtime.client import Spoilsweeper
from bot.runtime.cog import Cog
from bot.runtime.delivery import Reply, Undelivered
from bot.runtime.delivery.parts import picked
from bot.runtime.delivery.retry import UPLOADS_LIMITED
from bot.runtime.keyed import PerKey
from bot.store import StoreUnavailable
from bot.text import label, lines
from cogs.learn.growth import next_puzzle
from cogs.learn.ids import LessonButton, LessonMenu, PuzzleCell, PuzzleHint
from cogs.learn.learners import Learners
from cogs.learn.progress import Attempt, Progress
from cogs.learn.screens import NOT_KEPT, lesson_screen, puzzle_hint

_MOST_UNSAVED = 1000
_Step = Callable[[Progress], Progress]


class Learning(Cog):
    def __init__(self, bot: Spoilsweeper) -> None:
        super().__init__(bot)
        self._learners = Learners(bot.database)
        self._unsaved = LRUCache[int, Progress](_MOST_UNSAVED)  # while the store is down
        # One person's clicks go one at a time, so the last edit shows them all.
        self._locks = PerKey(asyncio.Lock)

    async def cog_load(self) -> None:
        self.bot.route(self._tap, PuzzleCell, has_cooldown=False)
        self.bot.route(self._go, LessonButton, has_cooldown=False)
        self.bot.route(self._pick, LessonMenu, has_cooldown=False)
        self.bot.route(self._hint, PuzzleHint)

    @app_commands.command(
        description=label("command", "Learn minesweeper in eight short lessons, in private")
    )
    async def learn(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            known = await self._known(reply.user_id)
            fresh = await self._deal(interaction, known, known.lesson)
            await self._show(reply, fresh.lesson, lambda progress: progress.resumed(fresh))

    async def _tap(
        self, interaction: discord.Interaction, _: discord.Message, button: PuzzleCell
    ) -> None:
        async with self.bot.answering(interaction, private=True, in_place=True) as reply:
            seen, cell = button.attempt, (button.x, button.y)
            await self._show(reply, seen.lesson, lambda progress: progress.tapped(seen, cell))

    async def _hint(
        self, interaction: discord.Interaction, _: discord.Message, button: PuzzleHint
    ) -> None:
        async with self.bot.answering(interaction, private=True, in_place=True) as reply:
            seen = button.attempt
            after = await self._show(reply, seen.lesson, lambda progress: progress.hinted_at(seen))
            hint = await self.bot.workers.quick.run_anyway(puzzle_hint, after.attempt or seen)
            with _unless_uploads_are_limited():
                await reply.whisper(hint)
                return
            await reply.whisper(replace(hint, picture=None))

    async def _go(
        self, interaction: discord.Interaction, _: discord.Message, button: LessonButton
    ) -> None:
        in_place = button.action != "practise"
        async with self.bot.answering(interaction, private=True, in_place=in_place) as reply:
            if not in_place:
                self.bot.cooldown.admit(reply.user_id)
            await self._open(interaction, reply, button.lesson, at_puzzle=button.action == "puzzle")

    async def _pick(
        self, interaction: discord.Interaction, _: discord.Message, __: LessonMenu
    ) -> None:
        async with self.bot.answering(interaction, private=True, in_place=True) as reply:
            lessons = {str(number): number for number in range(1, MIX + 1)}
            if not (lesson := lessons.get("".join(picked(interaction)))):
                raise UserError(UNKNOWN_BUTTON)
            await self._open(interaction, reply, lesson, at_puzzle=False)

    async def _open(
        self, interaction: discord.Interaction, reply: Reply, lesson: int, *, at_puzzle: bool
    ) -> None:
        known = await self._known(reply.user_id)
        if at_puzzle or (lesson == MIX and not known.would_end_a_run(MIX)):
            fresh = await self._deal(interaction, known, lesson)
            await self._show(reply, lesson, lambda progress: progress.at_puzzle(fresh))
        else:
            await self._show(reply, lesson, lambda progress: progress.looking_at(lesson), lesson)

    async def _known(self, user_id: int) -> Progress:
        stored = None
        with contextlib.suppress(StoreUnavailable):
            stored = await self._learners.get(user_id)
        return stored or self._unsaved.get(user_id, Progress())

    async def _deal(
        self, interaction: discord.Interaction, known: Progress, lesson: int
    ) -> Attempt:
        run = known.at_example(lesson).run
        puzzle = await self.bot.workers.quick.run(next_puzzle, lesson, run, Random())
        return Attempt(interaction.id, lesson, puzzle)

    async def _show(
        self, reply: Reply, lesson: int, step: _Step, example: int | None = None
    ) -> Progress:
        """Apply a step and show the result. A person with no progress yet begins at `lesson`."""
        user_id, note = reply.user_id, ""
        async with self._locks[user_id]:
            try:
                progress = await self._learners.change(user_id, self.bot.clock.now(), step)
                self._unsaved.pop(user_id, None)
            except StoreUnavailable:
                progress, note = step(self._unsaved.pop(user_id, Progress(lesson))), NOT_KEPT
                self._unsaved[user_id] = progress

            async def send(*, has_pictures: bool) -> Progress:
                lane = self.bot.workers.quick
                screen = await lane.run_anyway(
                    lesson_screen, progress, has_pictures=has_pictures, example=example
                )
                await reply.send([replace(screen, text=lines(screen.text, note))])
                return progress

            with _unless_uploads_are_limited():
                return await send(has_pictures=True)
            return await send(has_pictures=False)


@contextlib.contextmanager
def _unless_uploads_are_limited() -> Iterator[None]:
    """Swallows Discord's refusal of an upload, so that the caller can try without the picture."""
    try:
        yield
    except Undelivered as error:
        if error.code != UPLOADS_LIMITED:
            raise
