"""Keeps each live game's message showing its newest state."""

import asyncio
from dataclasses import dataclass, field, replace

import discord

from bot.chat.message import Message
from bot.game import Cell
from bot.game.matches.match import Match
from bot.game.matches.modes import Display
from bot.runtime.client import Spoilsweeper
from bot.runtime.delivery import Reply
from bot.runtime.delivery.parts import is_out_of_date
from bot.runtime.keyed import PerKey
from bot.store import Games
from cogs.play.referee import Referees


@dataclass
class _Screen:
    """What one game's message shows, and the lock that its edits take."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    showing: tuple[Match, Cell | None] | None = None


class Screens:
    def __init__(self, bot: Spoilsweeper, games: Games, referees: Referees) -> None:
        self.bot, self._games, self._referees = bot, games, referees
        self._screens = PerKey(_Screen)

    async def load(self, reply: Reply, match_id: int) -> Match:
        match = await self._games.get(match_id, self.bot.clock.now())
        match.check_may_see(reply.user_id)
        return match

    async def draw(
        self, match: Match, page: Cell | None = None, over: discord.Message | None = None
    ) -> Message:
        """The match as a message, which will replace the one that it goes `over`."""
        # A message from before there were windows can't hold one, so it keeps its menus.
        if over and not over.flags.components_v2 and match.display is Display.WINDOW:
            match = replace(match, display=Display.MENUS)
        return await self._referees[type(match.mode)].draw(match, page)

    async def ask(self, reply: Reply, message: discord.Message, question: Message) -> None:
        """Put a question in the game's place."""
        screen = self._screens[message.id]
        async with screen.lock:
            await reply.send([question])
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
        """Redraw a game's message with its newest state. Edits go one at a time."""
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
