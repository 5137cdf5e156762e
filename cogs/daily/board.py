"""The daily minesweeper, as /daily and a schedule post it."""

import contextlib
from dataclasses import replace
from datetime import date

import discord
from discord import app_commands

from bot.chat.message import Message
from bot.inputs.options import PRIVATE_HELP
from bot.posts import daily_post
from bot.runtime.cog import Cog
from bot.runtime.origin import place_of
from bot.store import Races, StoreUnavailable
from bot.text import Language, label, lines, phrase
from cogs.race.cards import RACE_BUTTON
from cogs.spoiler.buttons import with_buttons

_INVITATION = phrase("Want points? Press **Race** for today's secret board.")


class Daily(Cog):
    @app_commands.command(
        description=label("command", "Post the daily minesweeper, the same on every server")
    )
    @app_commands.describe(private=PRIVATE_HELP)
    async def daily(self, interaction: discord.Interaction, private: bool = False) -> None:
        async with self.bot.answering(interaction, private=private) as reply:
            now = self.bot.clock.now()
            day = now.date()
            with contextlib.suppress(StoreUnavailable):
                day = (await Races(self.bot.database).today(place_of(interaction), now)).day
            post = await self.bot.workers.quick.run(daily_post, day, reply.language)
            await reply.send(with_buttons(post, RACE_BUTTON))


def scheduled_board(day: date, language: Language) -> Message:
    """The daily minesweeper. On a quiet server it is the only way in to the race."""
    (message,) = with_buttons(daily_post(day, language), RACE_BUTTON)
    title, _, rest = message.text.partition("\n")
    return replace(message, text=language(lines(title, _INVITATION, rest)))
