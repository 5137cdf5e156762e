"""Applies a change to a stored game: load, play, score, save."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bot.handlers import Handler
from bot.live.clicks import Played
from bot.live.match import Match
from bot.race.mode import Try
from bot.race.scores import Score, score_of
from bot.runtime.client import Spoilsweeper
from bot.runtime.delivery.keyed import PerKey

# A board with more cells than this can be tangled enough to hold up other people's hints.
_QUICK_TO_JUDGE = 100


class Moved(NamedTuple):
    has_changed: bool
    notice: str = ""
    score: Score | None = None  # of the try that it ended


class Moves(Handler):
    def __init__(self, bot: Spoilsweeper) -> None:
        super().__init__(bot)
        self._locks = PerKey(asyncio.Lock)

    async def make(self, match_id: int, play: Callable[[Match], Played]) -> Moved:
        """One game's moves go in order, and no thinking is done while the database is locked.

        If something else changes the game meanwhile, the move is played again on the new state.
        """
        now, games = self.bot.clock.now(), self.bot.games
        async with self._locks[match_id]:
            while not (before := await games.get(match_id, now)).game.is_over:
                after, notice = await self.bot.workers.quick.run_anyway(play, before)
                if after == before:
                    return Moved(False, notice)
                after = replace(after, touched_at=now)
                score = await self._score(after)
                if await games.save(before, after, score):
                    return Moved(True, notice, score)
        return Moved(False)

    async def _score(self, match: Match) -> Score | None:
        if not (match.game.is_over and isinstance(match.mode, Try)):
            return None
        board, workers = match.game.board, self.bot.workers
        lane = workers.solver if board.width * board.height <= _QUICK_TO_JUDGE else workers.long
        return await lane.run_anyway(score_of, match, match.mode.race_id)
