"""Applies a change to a stored game: load, play, score, save."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bot.game.matches.match import Match
from bot.runtime.client import Spoilsweeper
from bot.runtime.keyed import PerKey
from bot.store import Games
from cogs.play.clicks import Played
from cogs.play.referee import Referees


class Moved(NamedTuple):
    has_changed: bool
    notice: str = ""
    has_ended: bool = False


class Moves:
    def __init__(self, bot: Spoilsweeper, games: Games, referees: Referees) -> None:
        self.bot, self._games, self._referees = bot, games, referees
        self._locks = PerKey(asyncio.Lock)

    async def make(self, match_id: int, play: Callable[[Match], Played]) -> Moved:
        """Play one move and store it. A game's moves go in order, and never think under a lock.

        If something else changes the game meanwhile, the move is played again on the new state.
        """
        now, games = self.bot.clock.now(), self._games
        async with self._locks[match_id]:
            while not (before := await games.get(match_id, now)).game.is_over:
                after, notice = await self.bot.workers.quick.run_anyway(play, before)
                if after == before:
                    return Moved(False, notice)
                after = replace(after, touched_at=now)
                if await self._referees[type(after.mode)].save(before, after):
                    return Moved(True, notice, after.game.is_over)
        return Moved(False)
