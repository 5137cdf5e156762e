"""/daily, and /schedule, which posts the day's board and race in a channel."""

from bot.runtime.client import Spoilsweeper
from cogs.daily.board import Daily
from cogs.daily.scheduling import Scheduling


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Daily(bot))
    await bot.add_cog(Scheduling(bot))
