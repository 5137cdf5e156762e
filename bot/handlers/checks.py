"""Check board."""

import re
from collections.abc import Iterator

import discord
from discord.utils import utcnow

from bot.checker import answer_to
from bot.delivery.parts import controls_of
from bot.game import UserError
from bot.handlers import Handler
from bot.race.tries import shows_a_try
from bot.store import Games
from bot.text import phrase

_NOT_IN_A_RACE = phrase(
    "I don't help with a race from here, as that would be unfair to the other players. Your try "
    "has its own **Hint**, which costs points."
)
_PRESS_HINT = phrase("That game is still being played here. Press its **Hint** for the next move.")
_RACE_CONTROL = re.compile("(race1|morning1|raced1|recap1|share1):")
_GAME_CONTROL = re.compile("play(?:hint)?1:([0-9]+)(?!.*:tap:)")


class Checks(Handler):
    async def check(self, interaction: discord.Interaction, message: discord.Message) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            text = "\n".join(_texts(message))
            if message.author == self.bot.user:
                await self._refuse_our_own_games(message)
            if shows_a_try(text):
                raise UserError(_NOT_IN_A_RACE)
            for answer in await self.bot.workers.solver.run(answer_to, text):
                await reply.whisper(answer)

    async def _refuse_our_own_games(self, message: discord.Message) -> None:
        ids = [getattr(control, "custom_id", None) or "" for control in controls_of(message)]
        if any(map(_RACE_CONTROL.match, ids)):
            raise UserError(_NOT_IN_A_RACE)
        if game := next(filter(None, map(_GAME_CONTROL.match, ids)), None):
            match = await Games(self.bot.database).get(int(game[1]), utcnow())
            raise UserError(_NOT_IN_A_RACE if match.entry else _PRESS_HINT)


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
