"""Keeps each live game's message showing its newest state."""

import asyncio
from dataclasses import dataclass, field, replace

import discord

from bot.chat.message import Message
from bot.game import Cell
from bot.handlers import Handler
from bot.live.display import game_screen
from bot.live.match import Match
from bot.live.modes import Display
from bot.race.mode import Try
from bot.race.tries import give_up_question, try_screen
from bot.runtime.client import Spoilsweeper
from bot.runtime.delivery import Reply
from bot.runtime.delivery.keyed import PerKey
from bot.runtime.delivery.parts import is_out_of_date
from bot.store import Duels, Standings
from bot.text.languages import language_for


@dataclass
class _Screen:
    """What one game's message shows, and the lock that its edits take."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    showing: tuple[Match, Cell | None] | None = None


class Screens(Handler):
    def __init__(self, bot: Spoilsweeper) -> None:
        super().__init__(bot)
        self._screens = PerKey(_Screen)

    async def load(self, reply: Reply, match_id: int) -> Match:
        match = await self.bot.games.get(match_id, self.bot.clock.now())
        match.check_may_see(reply.user_id)
        return match

    async def draw(
        self, match: Match, page: Cell | None = None, over: discord.Message | None = None
    ) -> Message:
        """The match as a message, which will replace the one that it goes `over`."""
        # A message from before there were windows can't hold one, so it keeps its menus.
        if over and not over.flags.components_v2 and match.view is Display.WINDOW:
            match = replace(match, view=Display.MENUS)
        # After a mine the message has a verdict, which takes the solver.
        lane = self.bot.workers.solver if match.game.hit else self.bot.workers.quick
        if isinstance(mode := match.mode, Try):
            now, finish, duel = self.bot.clock.now(), None, None
            if match.game.is_over:
                standings = Standings(self.bot.database)
                finish = await standings.finish(mode.race_id, match.starter.id, now)
                duel = await Duels(self.bot.database).find(mode.race_id)
            return await lane.run_anyway(try_screen, match, mode, now, page, finish, duel)
        message = await lane.run_anyway(game_screen, match, page)
        return replace(message, language=language_for(match.language))

    async def ask_to_give_up(self, reply: Reply, message: discord.Message, match: Match) -> None:
        screen = self._screens[message.id]
        async with screen.lock:
            await reply.send([give_up_question(match, window=message.flags.components_v2)])
            screen.showing = None

    async def show(
        self,
        reply: Reply,
        message: discord.Message,
        match_id: int,
        page: Cell | None = None,
        *,
        again: bool = False,
    ) -> Match:
        """Edits go one at a time and each shows the newest state, so the last one is right."""
        screen = self._screens[message.id]
        async with screen.lock:
            match = await self.load(reply, match_id)
            if again or (match, page) != screen.showing:
                await reply.send([await self.draw(match, page, message)])
                screen.showing = match, page
        await reply.acknowledge()
        return match

    async def refresh(self, reply: Reply, message: discord.Message, match: Match) -> None:
        if is_out_of_date(message, match.revision):
            await self.show(reply, message, match.id)

    async def untick(self, reply: Reply, message: discord.Message, match_id: int) -> None:
        """Clear a refused pick. It takes the lock, so that old menus never replace newer ones."""
        screen = self._screens[message.id]
        async with screen.lock:
            if not is_out_of_date(message, (await self.load(reply, match_id)).revision):
                await reply.untick()
                return
        await self.show(reply, message, match_id, again=True)
