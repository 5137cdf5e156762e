"""Help with any board: Check board, /solve and Use my screenshot."""

import contextlib
from collections.abc import Iterator

import discord

from bot.game import UserError
from bot.handlers import Handler
from bot.handlers.games import why_halted
from bot.live.ids import ControlButton
from bot.race.ids import CardButton, MorningButton, RecapButton, ShareButton, YesterdayButton
from bot.race.tries import shows_a_try
from bot.reading.pictures import Sighting
from bot.reading.text import UnfinishedGame, answer_for, read_text
from bot.runtime.delivery import Reply
from bot.runtime.delivery.attachments import pictures_in, uploaded
from bot.runtime.delivery.parts import custom_ids_of
from bot.screenshots import answer_to_picture, hint_from_picture
from bot.spoiler.buttons import code_in
from bot.spoiler.hints import SCREENSHOT_FORM
from bot.spoiler.ids import ScreenshotButton
from bot.store import Races, StoreUnavailable
from bot.text import phrase

_NOT_IN_A_RACE = phrase(
    "I don't help with a race from here, as that would be unfair to the other players. Your try "
    "has its own **Hint**, which costs points."
)
_WHILE_RACING = phrase(
    "You have a try at a race under way, so I can't help with any game until it ends. That keeps "
    "the race fair."
)
_PRESS_HINT = phrase("That game is still being played here. Press its **Hint** for the next move.")
_UNDER_A_RACE = CardButton, MorningButton, YesterdayButton, RecapButton, ShareButton


class Checks(Handler):
    def add_routes(self) -> None:
        self.bot.route(self._use_my_screenshot, ScreenshotButton)

    async def check(self, interaction: discord.Interaction, message: discord.Message) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            text = "\n".join(_texts(message))
            if message.author == self.bot.user:
                await self._refuse_our_own_games(message)
            if await self.bot.workers.solver.run(shows_a_try, text):
                raise UserError(_NOT_IN_A_RACE)
            try:
                found = await self.bot.workers.solver.run(read_text, text)
            except UserError:
                if not (pictures := pictures_in(message)):
                    raise
                await self._help_with(reply, pictures[0])
                return
            if isinstance(found, UnfinishedGame):
                await self._refuse_a_racer(reply.user_id)
            for answer in await self.bot.workers.solver.run(answer_for, found):
                await reply.whisper(answer)

    async def solve(
        self, interaction: discord.Interaction, picture: discord.Attachment, mines_left: int | None
    ) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            await self._help_with(reply, picture, mines_left)

    async def _help_with(
        self, reply: Reply, picture: discord.Attachment, mines_left: int | None = None
    ) -> None:
        sighting = await self._read(reply, picture)
        for answer in await self.bot.workers.long.run(answer_to_picture, sighting, mines_left):
            await reply.whisper(answer)

    async def _use_my_screenshot(
        self, interaction: discord.Interaction, message: discord.Message, _: ScreenshotButton
    ) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            code = code_in(message.content)
            if interaction.type is not discord.InteractionType.modal_submit:
                await reply.ask(SCREENSHOT_FORM)
                return
            sighting = await self._read(reply, uploaded(interaction))
            for answer in await self.bot.workers.long.run(hint_from_picture, code, sighting):
                await reply.whisper(answer)

    async def _read(self, reply: Reply, picture: discord.Attachment) -> Sighting:
        await self._refuse_a_racer(reply.user_id)
        return await self.bot.pictures.read(picture, reply.user_id)

    async def _refuse_our_own_games(self, message: discord.Message) -> None:
        ids = custom_ids_of(message)
        if any(kind.among(ids) for kind in _UNDER_A_RACE):
            raise UserError(_NOT_IN_A_RACE)
        if button := ControlButton.among(ids):
            match = await self.bot.games.get(button.game, self.bot.clock.now())
            if not match.mode.allows_outside_help:
                raise UserError(_NOT_IN_A_RACE)
            raise UserError(why_halted(match.game) or _PRESS_HINT)

    async def _refuse_a_racer(self, user_id: int) -> None:
        # With the store down no try can be played, and this help needs no database.
        with contextlib.suppress(StoreUnavailable):
            if await Races(self.bot.database).has_a_try_under_way(user_id, self.bot.clock.now()):
                raise UserError(_WHILE_RACING)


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
