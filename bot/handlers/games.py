"""Live games: starting one, and each click on it."""

import contextlib
from collections.abc import AsyncIterator, Mapping
from dataclasses import replace

import discord

from bot.game import UserError
from bot.game.live import Game
from bot.handlers import Handler, actor_of
from bot.handlers.duels import Duelling
from bot.handlers.moves import Moves
from bot.handlers.races import Racing
from bot.handlers.screens import Screens
from bot.inputs.options import PlayOptions
from bot.live import display
from bot.live.clicks import Click, Played
from bot.live.ids import (
    AgainButton,
    CellButton,
    CellMenu,
    Control,
    ControlButton,
    HintButton,
    PageButton,
    ReviewButton,
    WholeButton,
    WindowButton,
)
from bot.live.match import Match
from bot.live.review import review
from bot.live.start import Terms, start_match
from bot.runtime.client import Spoilsweeper
from bot.runtime.delivery import Reply, Undelivered
from bot.runtime.delivery.parts import is_pick, picked, submitted_text
from bot.store import StoreUnavailable
from bot.text import phrase

OVER = phrase("That game is over.")
PAUSED = phrase("A mine went off, so the game waits until someone presses **Continue**.")
SKIPPED = phrase("Nothing changed: those cells are already open, flagged or as you asked.")


class LiveGames(Handler):
    def __init__(self, bot: Spoilsweeper) -> None:
        super().__init__(bot)
        self._moves = Moves(bot)
        self._screens = Screens(bot)

    def add_routes(self) -> None:
        # A move edits a message and posts none, so it is free of the cooldown.
        self.bot.route(self._move, CellButton, ControlButton, has_cooldown=False)
        self.bot.route(self._move, CellMenu, has_cooldown=False)
        self.bot.route(self._turn_page, PageButton, has_cooldown=False)
        self.bot.route(self._move, WindowButton, has_cooldown=False)
        self.bot.route(self._hint, HintButton)
        self.bot.route(self._whole_board, WholeButton)
        self.bot.route(self._review, ReviewButton)
        self.bot.route(self._again, AgainButton)

    async def play(self, interaction: discord.Interaction, given: Mapping[str, object]) -> None:
        async with self.bot.answering(interaction) as reply:
            await self._start(interaction, reply, Terms.asked(PlayOptions.parse(given)))

    async def delete_old(self) -> None:
        if now := await self.bot.checked_time():
            await self.bot.games.delete_old(now)

    async def _again(
        self, interaction: discord.Interaction, _: discord.Message, button: AgainButton
    ) -> None:
        async with self.bot.answering(interaction) as reply:
            await self._start(interaction, reply, Terms.behind(button))

    async def _start(self, interaction: discord.Interaction, reply: Reply, terms: Terms) -> None:
        lane = self.bot.workers.for_logic(terms.logic, terms.code, terms.size)
        match = await lane.run(
            start_match, interaction.id, terms, actor_of(interaction), self.bot.clock.now()
        )
        match = replace(match, language=reply.language.code)
        await self.bot.games.add(match, interaction.guild_id)
        await reply.send([await self._screens.draw(match)])

    async def _move(
        self,
        interaction: discord.Interaction,
        message: discord.Message,
        control: CellButton | CellMenu | ControlButton | WindowButton,
    ) -> None:
        async with self._clicked(interaction, message, control.game) as reply:
            if control.action is Control.OPEN_FORM:
                match = await self._playable(interaction, control.game)
                await reply.ask(display.move_form(match))
                await self._screens.refresh(reply, message, match)
                return
            if control.action is Control.GIVE_UP:
                match = await self._screens.load(reply, control.game)
                if match.mode.asks_before_giving_up and not match.game.is_over:
                    await self._screens.ask_to_give_up(reply, message, match)
                    return
            typed = submitted_text(interaction) if control.action is Control.SEND_FORM else None
            click = Click(actor_of(interaction), control, picked(interaction), typed)
            moved = await self._moves.make(control.game, click.play)
            shown = await self._screens.show(reply, message, control.game)
            if moved.notice:
                await reply.whisper(moved.notice)
            elif click.is_a_batch and not moved.has_changed:
                await reply.whisper(why_halted(shown.game) or SKIPPED)
            if moved.score:
                await Racing(self.bot).refresh_card(interaction, moved.score.race_id)
                await Duelling(self.bot).after_a_try(reply, moved.score.race_id)

    async def _turn_page(
        self, interaction: discord.Interaction, message: discord.Message, button: PageButton
    ) -> None:
        async with self._clicked(interaction, message, button.game) as reply:
            await self._playable(interaction, button.game)
            await self._screens.show(reply, message, button.game, (button.x, button.y))

    async def _hint(
        self, interaction: discord.Interaction, message: discord.Message, button: HintButton
    ) -> None:
        async with self._clicked(interaction, message, button.game) as reply:
            match, person = await self._playable(interaction, button.game), actor_of(interaction)
            await self._screens.refresh(reply, message, match)
            hint, cells = await self.bot.workers.solver.run(display.hint_and_its_cells, match.game)
            counted = await self._moves.make(
                match.id, lambda newest: Played(newest.take_hint(person, cells))
            )
            try:
                await reply.whisper(hint)
            except Undelivered:
                if counted.has_changed:
                    await self._moves.make(match.id, lambda newest: Played(newest.return_hint()))
                raise

    async def _whole_board(
        self, interaction: discord.Interaction, message: discord.Message, button: WholeButton
    ) -> None:
        async with self._clicked(interaction, message, button.game) as reply:
            match = await self._screens.load(reply, button.game)
            await self._screens.refresh(reply, message, match)
            await reply.whisper(await self.bot.workers.quick.run(display.whole_board, match.game))

    async def _review(
        self, interaction: discord.Interaction, _: discord.Message, button: ReviewButton
    ) -> None:
        is_open = button.number is not None
        async with self.bot.answering(interaction, private=True, in_place=is_open) as reply:
            match = await self._screens.load(reply, button.game)
            if not (match.game.outcome or is_open):
                raise UserError(phrase("That game is going on again. Review it when it ends."))
            await reply.send(
                [await self.bot.workers.long.run(review, match, max(0, button.number or 0))]
            )

    async def _playable(self, interaction: discord.Interaction, match_id: int) -> Match:
        match = await self.bot.games.get(match_id, self.bot.clock.now())
        if refusal := why_halted(match.game):
            raise UserError(refusal)
        match.check_may_play(actor_of(interaction))
        return match

    @contextlib.asynccontextmanager
    async def _clicked(
        self, interaction: discord.Interaction, message: discord.Message, match_id: int
    ) -> AsyncIterator[Reply]:
        """Answer a click in place. A refused one redraws too, as a crash may have hidden a move."""
        async with self.bot.answering(interaction, in_place=True) as reply:
            try:
                yield reply
            except UserError as refusal:
                if not isinstance(refusal, StoreUnavailable):
                    match = await self._screens.load(reply, match_id)
                    if is_pick(interaction):
                        await self._screens.untick(reply, message, match_id)
                    else:
                        await self._screens.refresh(reply, message, match)
                raise


def why_halted(game: Game) -> str:
    return OVER if game.is_over else PAUSED if game.outcome else ""
