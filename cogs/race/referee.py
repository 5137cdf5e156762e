"""Makes a live game a try: it has its own screen, earns points and updates the race's cards."""

import contextlib
from typing import cast

import discord

from bot.chat.message import Message
from bot.game import Cell
from bot.game.matches.match import Match
from bot.game.matches.modes import Try
from bot.runtime.delivery import Reply, Undelivered
from bot.runtime.origin import place_of
from bot.store import Duels, Standings
from cogs.play.referee import Referee
from cogs.race.card_updates import update_cards
from cogs.race.duelling import Duelling
from cogs.race.entry import note_name
from cogs.race.scores import score_of
from cogs.race.tries import give_up_question, try_screen

# A board with more cells than this can be tangled enough to hold up other people's hints.
_QUICK_TO_JUDGE = 100


class TryReferee(Referee):
    async def draw(self, match: Match, page: Cell | None) -> Message:
        now, mode, finish, duel = self.bot.clock.now(), cast(Try, match.mode), None, None
        if match.game.is_over:
            finish = await Standings(self.bot.database).finish(mode.race_id, match.starter.id, now)
            duel = await Duels(self.bot.database).find(mode.race_id)
        lane = self.lane_to_draw(match)
        return await lane.run_anyway(try_screen, match, mode, now, page, finish, duel)

    def give_up_question(self, match: Match, *, window: bool) -> Message:
        return give_up_question(match, window=window)

    async def save(self, before: Match, after: Match) -> bool:
        score, board, workers = None, after.game.board, self.bot.workers
        if after.game.is_over:
            lane = workers.solver if board.width * board.height <= _QUICK_TO_JUDGE else workers.long
            score = await lane.run_anyway(score_of, after, cast(Try, after.mode).race_id)
        return await self.games.save(before, after, score)

    async def after_the_end(
        self, interaction: discord.Interaction, reply: Reply, match: Match
    ) -> None:
        race_id = cast(Try, match.mode).race_id
        await note_name(self.bot, interaction)
        if not await Duels(self.bot.database).find(race_id):
            await update_cards(self.bot, race_id, place_of(interaction))
            return
        # An answer needs no permission in the channel, so it is the best way to tell a result.
        with contextlib.suppress(Undelivered):
            await self.bot.cog(Duelling).announce(race_id, reply.publish)
