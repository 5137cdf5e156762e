"""How to play."""

import discord

from bot.chat.manual import TopicMenu, manual_page
from bot.handlers import Handler
from bot.runtime.delivery.parts import picked


class Manual(Handler):
    def add_routes(self) -> None:
        self.bot.route(self._turn_to, TopicMenu, has_cooldown=False)

    async def show(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction) as reply:
            await reply.whisper(manual_page())

    async def _turn_to(
        self, interaction: discord.Interaction, _: discord.Message, __: TopicMenu
    ) -> None:
        async with self.bot.answering(interaction, in_place=True) as reply:
            await reply.send([manual_page(*picked(interaction)[:1])])
