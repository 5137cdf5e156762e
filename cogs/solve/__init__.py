"""/solve, Check board and Use my screenshot: help with a game that is shown to the bot."""

from bot.runtime.client import Spoilsweeper
from cogs.solve.cog import Checks
from cogs.solve.helper import Helper


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Helper(bot))
    await bot.add_cog(Checks(bot))
