"""/learn: eight lessons, their puzzles, and each person's progress."""

from bot.runtime.client import Spoilsweeper
from cogs.learn.cog import Learning


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Learning(bot))
