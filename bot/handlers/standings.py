"""The leaderboard, and a player's own figures."""

import discord

from bot.handlers import Handler, place_of
from bot.inputs.validation import choice
from bot.learn.lessons import lesson_reached
from bot.race import tables
from bot.race.history import with_history
from bot.race.tables import Period
from bot.store import Learners, Standings
from bot.text import option


class Ranking(Handler):
    async def leaderboard(
        self, interaction: discord.Interaction, asked: str, *, private: bool
    ) -> None:
        async with self.bot.answering(interaction, private=private) as reply:
            period = Period(choice(option("period"), asked, tuple(Period)))
            await self.note_name(interaction)
            store, user_id = Standings(self.bot.database), interaction.user.id
            standings = await store.placings(
                place_of(interaction), period, user_id, self.bot.clock.now()
            )
            await reply.send([tables.leaderboard(period, standings, user_id)])

    async def stats(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            await self.note_name(interaction)
            store = Standings(self.bot.database)
            whose = place_of(interaction), reply.user_id, self.bot.clock.now()
            figures, history = await store.figures(*whose), await store.history(*whose)
            lesson = lesson_reached(await Learners(self.bot.database).get(reply.user_id))
            stats = tables.stats(figures, history.wins)
            await reply.send(
                [await self.bot.workers.quick.run(with_history, stats, history, lesson)]
            )
