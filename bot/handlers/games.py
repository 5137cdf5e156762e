"""Live games: starting one, and each click on it."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import discord
from discord.utils import utcnow

from bot.app.client import UNKNOWN_BUTTON, Spoilsweeper
from bot.delivery import Reply
from bot.delivery.parts import is_out_of_date, submitted_text
from bot.game import Cell, UserError
from bot.handlers import Handler
from bot.inputs.options import PlayOptions
from bot.live import display
from bot.live.ids import AgainButton, CellButton, Control, ControlButton, HintButton, Seen
from bot.live.match import Match, Person
from bot.live.start import Terms, start_match
from bot.render.markdown import one_line
from bot.store import Games, StoreUnavailable
from bot.text import phrase

OVER = phrase("That game is over.")
SKIPPED = phrase("Nothing changed: those cells are already open, flagged or as you asked.")


@dataclass
class _Screen:
    """One game's message, for as long as any click on it is being answered."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    showing: Match | None = None


class LiveGames(Handler):
    def __init__(self, bot: Spoilsweeper) -> None:
        super().__init__(bot)
        self._games = Games(bot.database)
        self._screens: WeakValueDictionary[int, _Screen] = WeakValueDictionary()

    def add_routes(self) -> None:
        # A move edits a message and posts none, so it is free of the cooldown.
        self.bot.route(self._move, CellButton, ControlButton, has_cooldown=False)
        self.bot.route(self._hint, HintButton)
        self.bot.route(self._again, AgainButton)

    async def play(self, interaction: discord.Interaction, given: Mapping[str, object]) -> None:
        async with self.bot.answering(interaction) as reply:
            await self._start(interaction, reply, Terms.asked(PlayOptions.parse(given)))

    async def delete_old(self) -> None:
        with contextlib.suppress(StoreUnavailable):
            await self._games.delete_old(utcnow())

    async def _again(
        self, interaction: discord.Interaction, _: discord.Message, button: AgainButton
    ) -> None:
        async with self.bot.answering(interaction) as reply:
            await self._start(interaction, reply, Terms.behind(button))

    async def _start(self, interaction: discord.Interaction, reply: Reply, terms: Terms) -> None:
        lane = self.bot.workers.for_logic(terms.logic, terms.code, terms.size)
        match = await lane.run(start_match, interaction.id, terms, _person(interaction), utcnow())
        await self._games.add(match)
        await reply.send([await self.bot.workers.quick.run_anyway(display.match_message, match)])

    async def _move(
        self,
        interaction: discord.Interaction,
        message: discord.Message,
        button: CellButton | ControlButton,
    ) -> None:
        async with (
            self.bot.answering(interaction, in_place=True) as reply,
            self._keeping_current(reply, message, button.game),
        ):
            if button.action is Control.OPEN_FORM:
                match = await self._games.get(button.game, utcnow())
                if match.game.outcome is None:
                    match.check_may_play(_person(interaction))
                    await reply.ask(display.move_form(match))
                if match.game.outcome or is_out_of_date(message, match.revision):
                    await self._show(reply, message, match.id)
                return
            flagged: list[Cell] = []
            step = _step(interaction, button, flagged)
            changed = await self._games.change(button.game, utcnow(), step)
            shown = await self._show(reply, message, button.game)
            if flagged:
                await reply.whisper(display.stopped_by_flags(flagged))
            elif button.action is Control.SEND_FORM and not changed:
                await reply.whisper(OVER if shown.game.outcome else SKIPPED)

    async def _hint(
        self, interaction: discord.Interaction, message: discord.Message, button: HintButton
    ) -> None:
        async with self.bot.answering(interaction, in_place=True) as reply:
            match, person = await self._games.get(button.game, utcnow()), _person(interaction)
            if is_out_of_date(message, match.revision):
                await self._show(reply, message, match.id)
            match.check_may_play(person)
            if match.game.outcome:
                raise UserError(OVER)
            hint = await self.bot.workers.solver.run(display.live_hint, match.game)
            await self._games.change(match.id, utcnow(), lambda newest: newest.take_hint(person))
            await reply.whisper(hint)

    @contextlib.asynccontextmanager
    async def _keeping_current(
        self, reply: Reply, message: discord.Message, match_id: int
    ) -> AsyncIterator[None]:
        """A crash can leave a saved move unshown, so even a click that is refused redraws."""
        try:
            yield
        except UserError as refusal:
            if not isinstance(refusal, StoreUnavailable):
                match = await self._games.get(match_id, utcnow())
                if is_out_of_date(message, match.revision):
                    await self._show(reply, message, match_id)
            raise

    async def _show(self, reply: Reply, message: discord.Message, match_id: int) -> Match:
        """Edits go one at a time and each shows the newest state, so the last one is right."""
        screen = self._screens.setdefault(message.id, _Screen())
        async with screen.lock:
            match = await self._games.get(match_id, utcnow())
            if match != screen.showing:
                await reply.send(
                    [await self.bot.workers.quick.run_anyway(display.match_message, match)]
                )
                screen.showing = match
        await reply.acknowledge()
        return match


def _person(interaction: discord.Interaction) -> Person:
    return Person(interaction.user.id, one_line(interaction.user.display_name))


def _step(
    interaction: discord.Interaction, button: CellButton | ControlButton, flagged: list[Cell]
) -> Callable[[Match], Match]:
    """What a click or a form does to a match. Digs that a flag stops are added to `flagged`."""
    person = _person(interaction)

    def step(match: Match) -> Match:
        if isinstance(button, CellButton):
            if button.cell not in match.game.board.grid:
                raise UserError(UNKNOWN_BUTTON)
            saw = {"saw_open": button.seen is Seen.OPEN, "saw_flag": button.seen is Seen.FLAG}
            return match.tap_cell(person, button.cell, **saw)
        if button.action is Control.SEND_FORM:
            moves = match.read_typed(submitted_text(interaction))
            flagged.extend(match.game.stopped_by_flags(moves))
            return match.play(person, moves)
        if button.action is Control.SWITCH_MODE:
            return match.switch_mode(person)
        return match.give_up(person)

    return step
