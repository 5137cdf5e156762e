"""/play, and the buttons and form of a live game."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import discord
from discord import app_commands
from discord.ext import commands, tasks
from discord.utils import utcnow

from bot.app.choices import LOGIC_CHOICES, PLAY_SIZE_CHOICES
from bot.app.client import UNKNOWN_BUTTON, Cog, Route, Spoilsweeper
from bot.delivery import Reply
from bot.delivery.parts import submitted_text
from bot.game import UserError
from bot.inputs.options import BOARD_HELP, PlayOptions
from bot.live import display
from bot.live.match import Match, Person
from bot.live.start import Terms, start_match
from bot.render.markdown import one_line
from bot.store import Games, StoreUnavailable

OVER = "That game is over."
SKIPPED = "Nothing changed: those cells are already open, flagged or as you asked."


@dataclass
class _Screen:
    """One game's message, for as long as any click on it is being answered."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    showing: Match | None = None


class Play(Cog):
    def __init__(self, bot: Spoilsweeper) -> None:
        super().__init__(bot)
        self._games = Games(bot.database)
        self._screens: WeakValueDictionary[int, _Screen] = WeakValueDictionary()
        # A move edits a message and posts none, so it is free of the cooldown.
        bot.routes[display.MOVE_PREFIX] = Route(self._move, has_cooldown=False)
        bot.routes[display.HINT_PREFIX] = Route(self._hint)
        bot.routes[display.AGAIN_PREFIX] = Route(self._again)

    @app_commands.command(description="Start a live game with flags, for the whole channel")
    @app_commands.describe(
        size="Buttons to tap (the default), or a classic size as a picture",
        logic=BOARD_HELP["logic"],
        code="Play the board with this code, in place of size and logic",
        solo="Only you may move",
    )
    @app_commands.choices(size=PLAY_SIZE_CHOICES, logic=LOGIC_CHOICES)
    async def play(
        self,
        interaction: discord.Interaction,
        size: str | None = None,
        logic: str | None = None,
        code: str | None = None,
        solo: bool = False,
    ) -> None:
        async with self.bot.answering(interaction) as reply:
            options = PlayOptions.parse({"size": size, "logic": logic, "code": code, "solo": solo})
            await self._start(interaction, reply, Terms.asked(options))

    async def _again(
        self, interaction: discord.Interaction, _: discord.Message, terms: str
    ) -> None:
        async with self.bot.answering(interaction) as reply:
            await self._start(interaction, reply, Terms.read(terms))

    async def _start(self, interaction: discord.Interaction, reply: Reply, terms: Terms) -> None:
        lane = self.bot.workers.for_logic(terms.logic, terms.code)
        match = await lane.run(start_match, interaction.id, terms, _person(interaction), utcnow())
        await self._games.add(match)
        await reply.send([await self.bot.workers.quick.run(display.match_message, match)])

    async def _move(
        self, interaction: discord.Interaction, _: discord.Message, fields: str
    ) -> None:
        async with self.bot.answering(interaction, in_place=True) as reply:
            number, action, *details = fields.split(":")
            match_id = int(number)
            if action == "form":
                match = await self._games.get(match_id, utcnow())
                if match.game.outcome is None:
                    match.check_may_play(_person(interaction))
                    await reply.ask(display.move_form(match))
                else:
                    await self._show(reply, match_id)
                return
            changed = await self._games.change(
                match_id, utcnow(), _step(interaction, action, details)
            )
            shown = await self._show(reply, match_id)
            if action == "moves" and not changed:
                await reply.whisper(OVER if shown.game.outcome else SKIPPED)

    async def _show(self, reply: Reply, match_id: int) -> Match:
        """Edits go one at a time and each shows the newest state, so the last one is right."""
        screen = self._screens.setdefault(match_id, _Screen())
        async with screen.lock:
            match = await self._games.get(match_id, utcnow())
            if match != screen.showing:
                await reply.send([await self.bot.workers.quick.run(display.match_message, match)])
                screen.showing = match
        await reply.acknowledge()
        return match

    async def _hint(
        self, interaction: discord.Interaction, _: discord.Message, number: str
    ) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            match, person = await self._games.get(int(number), utcnow()), _person(interaction)
            match.check_may_play(person)
            if match.game.outcome:
                raise UserError(OVER)
            hint = await self.bot.workers.slow.run(display.live_hint, match.game)
            await self._games.change(match.id, utcnow(), lambda newest: newest.take_hint(person))
            await reply.send([hint])

    @commands.Cog.listener()
    async def on_connect(self) -> None:
        if not self._delete_old_games.is_running():
            self._delete_old_games.start()

    async def cog_unload(self) -> None:
        self._delete_old_games.cancel()

    @tasks.loop(hours=1)
    async def _delete_old_games(self) -> None:
        with contextlib.suppress(StoreUnavailable):
            await self._games.delete_old(utcnow())


def _person(interaction: discord.Interaction) -> Person:
    return Person(interaction.user.id, one_line(interaction.user.display_name))


def _step(
    interaction: discord.Interaction, action: str, details: list[str]
) -> Callable[[Match], Match]:
    """What a click or a form does to a match."""
    person = _person(interaction)
    if action == "tap":
        x, y, seen = details
        saw = {"saw_open": seen == "open", "saw_flag": seen == "flag"}
        return lambda match: match.tap_cell(person, (int(x), int(y)), **saw)
    if action == "moves":
        return lambda match: match.play_typed(person, submitted_text(interaction))
    if action == "mode":
        return lambda match: match.switch_mode(person)
    if action == "quit":
        return lambda match: match.give_up(person)
    raise UserError(UNKNOWN_BUTTON)


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Play(bot))
