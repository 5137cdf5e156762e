"""/daily"""

import discord
from discord import app_commands

from bot.app.client import Cog, Spoilsweeper
from bot.inputs.options import PRIVATE_HELP
from bot.spoiler.buttons import with_buttons
from bot.spoiler.posts import daily_post


class Daily(Cog):
    @app_commands.command(description="Post today's puzzle, the same on every server")
    @app_commands.describe(private=PRIVATE_HELP)
    async def daily(self, interaction: discord.Interaction, private: bool = False) -> None:
        async with self.bot.answering(interaction, private=private) as reply:
            post = await self.bot.workers.quick.run(daily_post, discord.utils.utcnow().date())
            await reply.send(with_buttons(post))


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Daily(bot))
