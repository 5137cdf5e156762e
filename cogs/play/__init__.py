"""/play, and the screens and moves of every live game."""

from bot.runtime.client import Spoilsweeper
from cogs.play.cog import LiveGames


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(LiveGames(bot))
