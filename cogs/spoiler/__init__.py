"""/minesweeper and /bubblewrap, with their buttons and hints."""

from bot.runtime.client import Spoilsweeper
from cogs.spoiler.cog import Boards


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Boards(bot))
