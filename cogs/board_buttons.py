"""New board, Hint, Solution and Copy, and the Back and Next under a hint."""

from bot.handlers.boards import Boards
from bot.runtime.client import Cog, Spoilsweeper


class BoardButtons(Cog):
    async def cog_load(self) -> None:
        Boards(self.bot).add_routes()


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(BoardButtons(bot))
