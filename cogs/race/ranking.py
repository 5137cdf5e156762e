"""/leaderboard and /stats."""

import discord
from discord import app_commands

from bot.inputs.options import PRIVATE_HELP
from bot.inputs.validation import choice
from bot.runtime.choices import choices
from bot.runtime.cog import Cog
from bot.runtime.origin import place_of
from bot.store import Duels, Standings
from bot.store.races.standings import Period
from bot.text import label, option
from cogs.learn.learners import Learners
from cogs.learn.progress import lesson_reached
from cogs.race import tables
from cogs.race.entry import note_name
from cogs.race.history import with_history

_PERIODS = {
    Period.TODAY: label("command", "today"),
    Period.WEEK: label("command", "week (the last 7 days)"),
    Period.MONTH: label("command", "month (the last 30 days)"),
    Period.ALL: label("command", "all (all time)"),
}


class Ranking(Cog):
    @app_commands.command(
        description=label("command", "Show who has the most points in the daily race here")
    )
    @app_commands.describe(
        period=label("command", "Which days count (default: the last 7)"), private=PRIVATE_HELP
    )
    @app_commands.choices(period=choices(_PERIODS))
    async def leaderboard(
        self, interaction: discord.Interaction, period: str = "week", private: bool = False
    ) -> None:
        async with self.bot.answering(interaction, private=private) as reply:
            days = Period(choice(option("period"), period, tuple(Period)))
            await note_name(self.bot, interaction)
            store, user_id = Standings(self.bot.database), interaction.user.id
            standings = await store.placings(
                place_of(interaction), days, user_id, self.bot.clock.now()
            )
            await reply.send([tables.leaderboard(days, standings, user_id)])

    @app_commands.command(
        description=label("command", "Show your races, streaks and best times here")
    )
    async def stats(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            await note_name(self.bot, interaction)
            store = Standings(self.bot.database)
            whose = place_of(interaction), reply.user_id, self.bot.clock.now()
            figures, history = await store.figures(*whose), await store.history(*whose)
            lesson = lesson_reached(await Learners(self.bot.database).get(reply.user_id))
            stats = tables.stats(
                figures, history.wins, await Duels(self.bot.database).record_of(*whose)
            )
            await reply.send(
                [await self.bot.workers.quick.run(with_history, stats, history, lesson)]
            )
