"""/race, duels, /leaderboard and /stats."""

from bot.runtime.client import Spoilsweeper
from cogs.race.duelling import Duelling
from cogs.race.leaving import Leaving
from cogs.race.racing import Racing
from cogs.race.ranking import Ranking


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Racing(bot))
    await bot.add_cog(Duelling(bot))
    await bot.add_cog(Leaving(bot))
    await bot.add_cog(Ranking(bot))
