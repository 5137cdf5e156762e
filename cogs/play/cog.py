"""Live games: starting one, and each click on it."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import replace
from datetime import timedelta

import discord
from discord import app_commands

from bot.game import UserError
from bot.game.live import Game
from bot.game.matches.match import Match
from bot.game.matches.modes import Mode, Solo
from bot.inputs.dealing import lane_to_deal
from bot.inputs.labels import LOGIC_LABELS, PLAY_SIZE_LABELS
from bot.inputs.options import PlayOptions
from bot.runtime.choices import choices
from bot.runtime.client import Spoilsweeper
from bot.runtime.cog import Cog
from bot.runtime.delivery import Reply, Undelivered
from bot.runtime.delivery.parts import is_pick, picked, submitted
from bot.store import Games, StoreUnavailable
from bot.text import label, phrase
from cogs.play import display
from cogs.play.clicks import Click, Played
from cogs.play.ids import (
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
from cogs.play.moves import Moves
from cogs.play.names import actor_of
from cogs.play.referee import Referee, Referees
from cogs.play.review import review
from cogs.play.screens import Screens
from cogs.play.start import Terms, start_match

OVER = phrase("That game is over.")
PAUSED = phrase("A mine went off, so the game waits until someone presses **Continue**.")
SKIPPED = phrase("Nothing changed: those cells are already open, flagged or as you asked.")


class LiveGames(Cog):
    def __init__(self, bot: Spoilsweeper) -> None:
        super().__init__(bot)
        self.games = Games(bot.database)
        self.referees: Referees = dict.fromkeys([Mode, Solo], Referee(bot, self.games))
        self.moves = Moves(bot, self.games, self.referees)
        self._screens = Screens(bot, self.games, self.referees)
        self.every(timedelta(hours=1), self.delete_old)

    async def cog_load(self) -> None:
        # A move edits a message and posts none, so it is free of the cooldown.
        self.bot.route(self._move, CellButton, ControlButton, has_cooldown=False)
        self.bot.route(self._move, CellMenu, has_cooldown=False)
        self.bot.route(self._turn_page, PageButton, has_cooldown=False)
        self.bot.route(self._move, WindowButton, has_cooldown=False)
        self.bot.route(self._hint, HintButton)
        self.bot.route(self._whole_board, WholeButton)
        self.bot.route(self._review, ReviewButton)
        self.bot.route(self._again, AgainButton)

    @app_commands.command(
        description=label("command", "Start a live game with flags, for the whole channel")
    )
    @app_commands.describe(
        size=label("command", "Buttons to tap (the default), or a larger board as a picture"),
        logic=label(
            "command", "The reasoning that the board needs (default easy, or fair with a size)"
        ),
        code=label("command", "Play the board with this code, in place of size and logic"),
        solo=label("command", "Only you may move"),
    )
    @app_commands.choices(size=choices(PLAY_SIZE_LABELS), logic=choices(LOGIC_LABELS))
    async def play(
        self,
        interaction: discord.Interaction,
        size: str | None = None,
        logic: str | None = None,
        code: str | None = None,
        solo: bool = False,
    ) -> None:
        given = {"size": size, "logic": logic, "code": code, "solo": solo}
        async with self.bot.answering(interaction) as reply:
            await self._start(interaction, reply, Terms.asked(PlayOptions.parse(given)))

    async def delete_old(self) -> None:
        if now := await self.bot.checked_time():
            await self.games.delete_old(now)

    async def _again(
        self, interaction: discord.Interaction, _: discord.Message, button: AgainButton
    ) -> None:
        async with self.bot.answering(interaction) as reply:
            await self._start(interaction, reply, Terms.behind(button))

    async def _start(self, interaction: discord.Interaction, reply: Reply, terms: Terms) -> None:
        lane = self.bot.workers[lane_to_deal(terms.size, terms.logic, terms.code)]
        match = await lane.run(
            start_match, interaction.id, terms, actor_of(interaction), self.bot.clock.now()
        )
        match = replace(match, language=reply.language.code)
        await self.games.add(match, interaction.guild_id)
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
                referee, window = self.referees[type(match.mode)], message.flags.components_v2
                question = referee.give_up_question(match, window=window)
                if question and not match.game.is_over:
                    await self._screens.ask(reply, message, question)
                    return
            typed = submitted(interaction)["text"] if control.action is Control.SEND_FORM else None
            click = Click(actor_of(interaction), control, picked(interaction), typed)
            moved = await self.moves.make(control.game, click.play)
            shown = await self._screens.show(reply, message, control.game)
            if moved.notice:
                await reply.whisper(moved.notice)
            elif click.is_a_batch and not moved.has_changed:
                await reply.whisper(why_halted(shown.game) or SKIPPED)
            if moved.has_ended:
                await self.referees[type(shown.mode)].after_the_end(interaction, reply, shown)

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
            counted = await self.moves.make(
                match.id, lambda newest: Played(newest.take_hint(person, cells))
            )
            try:
                await reply.whisper(hint)
            except Undelivered:
                if counted.has_changed:
                    await self.moves.make(match.id, lambda newest: Played(newest.return_hint()))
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
        match = await self.games.get(match_id, self.bot.clock.now())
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
