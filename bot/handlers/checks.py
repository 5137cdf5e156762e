"""Check board."""

from collections.abc import Iterator

import discord

from bot.checker import check_text
from bot.handlers import Handler


class Checks(Handler):
    async def check(self, interaction: discord.Interaction, message: discord.Message) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            verdict = await self.bot.workers.solver.run(check_text, "\n".join(_texts(message)))
            await reply.whisper(verdict.summary)


def _texts(message: discord.Message) -> Iterator[str]:
    """Every place where a bot may have put a board, in forwarded messages too."""
    sources: list[discord.Message | discord.MessageSnapshot] = [message, *message.message_snapshots]
    for source in sources:
        yield source.content
        for embed in source.embeds:
            yield from filter(None, (embed.title, embed.description))
            for field in embed.fields:
                yield from filter(None, (field.name, field.value))
        for component in source.components:
            yield from _component_texts(component)


def _component_texts(component: discord.Component) -> Iterator[str]:
    if isinstance(component, discord.TextDisplay):
        yield component.content
    for child in getattr(component, "children", ()):
        yield from _component_texts(child)
