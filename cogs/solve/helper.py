"""Gives the answer to a game, and acts on its buttons. A racer gets neither."""

import contextlib
from collections.abc import AsyncIterator, Mapping

import discord

from bot.chat.message import Message
from bot.game.view import View
from bot.reading.pictures import Sighting
from bot.runtime.cog import Cog
from bot.runtime.delivery import Reply
from bot.runtime.delivery.parts import submitted
from cogs.race.leaving import Leaving
from cogs.solve import answers, corrections
from cogs.solve.ids import HelpButton
from cogs.solve.recent import Recent, Shot, own_cells


class _Answered(Exception):
    """Ends a request that has had its refusal."""


class Helper(Cog):
    async def cog_load(self) -> None:
        self._recent = Recent()
        # Next and Correct post no message, so only Odds and Share are charged.
        self.bot.route(self._pressed, HelpButton, has_cooldown=False)

    async def refuse_a_racer(self, reply: Reply) -> None:
        if refusal := await self.bot.cog(Leaving).refusal_for(reply.user_id):
            await reply.whisper(refusal)
            raise _Answered

    @contextlib.asynccontextmanager
    async def helping(
        self, interaction: discord.Interaction, *, private: bool = True, in_place: bool = False
    ) -> AsyncIterator[Reply]:
        async with self.bot.answering(interaction, private=private, in_place=in_place) as reply:
            with contextlib.suppress(_Answered):
                yield reply

    async def answer(self, view: View, sighting: Sighting | None = None) -> Message:
        run = self.bot.workers.long.run
        shot = self._recent.keep_shot(await run(Shot.of, sighting)) if sighting else ""
        key = self._recent.keep(view, shot)
        return await run(lambda: answers.answer(view, key, own_cells(view, sighting)))

    async def after(self, button: HelpButton, form: Mapping[str, str]) -> Message:
        """The message that a button leads to. Correct takes the answers of its `form`."""
        view, run = self._recent.get(button.key), self.bot.workers.long.run
        if button.action == "share":
            return await run(answers.shared, view)
        if button.action == "next":
            view = await run(answers.after_the_move, view)
        elif button.action == "correct":
            view = corrections.corrected(view, form)
        key, shot = self._recent.keep(view, button.key), self._recent.shot(button.key)

        def drawn() -> Message:
            own = own_cells(view, shot.unpacked() if shot else None)
            is_odds = button.action == "odds"
            return answers.odds(view, own) if is_odds else answers.answer(view, key, own)

        return await run(drawn)

    async def _pressed(
        self, interaction: discord.Interaction, message: discord.Message, button: HelpButton
    ) -> None:
        action, is_a_form = button.action, interaction.type is discord.InteractionType.modal_submit
        in_place = action in ("next", "correct")
        async with self.helping(interaction, private=action != "share", in_place=in_place) as reply:
            await self.refuse_a_racer(reply)
            # A game that is gone opens no form, and is not charged.
            view = self._recent.get(button.key)
            if action == "correct" and not is_a_form:
                await reply.ask(corrections.form(button.custom_id, view))
                return
            if not in_place:
                self.bot.cooldown.admit(reply.user_id)
            answer = await self.after(button, submitted(interaction) if is_a_form else {})
            await reply.send([answer])
