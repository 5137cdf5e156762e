"""Help with any board: Check board, /solve and Use my screenshot."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace

import discord
from discord import app_commands

from bot.chat.message import Message
from bot.game import UserError
from bot.game.matches.modes import Try
from bot.game.view import View
from bot.reading.pictures import Sighting
from bot.reading.pictures.views import view_of
from bot.reading.text.choice import UnfinishedGame, read_text
from bot.reading.verdict import check_whole
from bot.runtime.cog import Cog
from bot.runtime.delivery import Reply
from bot.runtime.delivery.parts import custom_ids_of, submitted
from bot.store import Games, StoreUnavailable, Tries
from bot.text import label, phrase
from cogs.play.cog import why_halted
from cogs.play.ids import ControlButton
from cogs.race.ids import CardButton, MorningButton, RecapButton, ShareButton, YesterdayButton
from cogs.race.tries import shows_a_try
from cogs.solve import answers, corrections
from cogs.solve.attachments import pictures_in, uploaded
from cogs.solve.ids import HelpButton
from cogs.solve.own_boards import hint_from_picture
from cogs.solve.queue import Pictures
from cogs.solve.recent import Recent
from cogs.spoiler.buttons import code_in
from cogs.spoiler.hints import SCREENSHOT_FORM
from cogs.spoiler.ids import ScreenshotButton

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


class Checks(Cog):
    async def cog_load(self) -> None:
        self._pictures, self._recent = Pictures(), Recent()
        # Next and Correct post no message, so only Odds and Share are charged.
        self.bot.route(self._pressed, HelpButton, has_cooldown=False)
        self.bot.route(self._use_my_screenshot, ScreenshotButton)
        # Translators: at most 32 characters, and the same as in the help.
        name = label("command", "Check board")
        # discord.py can't declare a context menu inside a cog.
        self.bot.tree.add_command(app_commands.ContextMenu(name=name, callback=self.check))

    async def cog_unload(self) -> None:
        await self._pictures.close()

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
                await reply.whisper(await self._answer(found.view))
            else:
                await reply.whisper((await self.bot.workers.solver.run(check_whole, found)).summary)

    @app_commands.command(
        description=label("command", "Stuck in any minesweeper game? Get the next move, in private")
    )
    @app_commands.describe(
        screenshot=label("command", "A picture of your game"),
        mines_left=label("command", "The number on the game's mine counter, for the best guess"),
    )
    async def solve(
        self,
        interaction: discord.Interaction,
        screenshot: discord.Attachment,
        mines_left: app_commands.Range[int, 0, 2500] | None = None,
    ) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            await self._help_with(reply, screenshot, mines_left)

    async def _help_with(
        self, reply: Reply, picture: discord.Attachment, mines_left: int | None = None
    ) -> None:
        sighting = await self._read(reply, picture)
        view = await self.bot.workers.long.run(view_of, sighting)
        await reply.whisper(await self._answer(view.with_mines_left(mines_left), sighting))

    async def _answer(self, view: View, sighting: Sighting | None = None) -> Message:
        key, own = self._recent.keep(view), sighting.tiles() if sighting else None
        return await self.bot.workers.long.run(answers.answer, view, key, own)

    async def _pressed(
        self, interaction: discord.Interaction, message: discord.Message, button: HelpButton
    ) -> None:
        action, run = button.action, self.bot.workers.long.run
        in_place = action in ("next", "correct")
        async with self.bot.answering(
            interaction, private=action != "share", in_place=in_place
        ) as reply:
            await self._refuse_a_racer(reply.user_id)
            view = self._recent.get(button.key)
            if not in_place:
                self.bot.cooldown.admit(reply.user_id)
                await reply.send(
                    [await run(answers.odds if action == "odds" else answers.shared, view)]
                )
                return
            if action == "next":
                view = await run(answers.after_the_move, view)
            elif interaction.type is discord.InteractionType.modal_submit:
                view = corrections.corrected(view, submitted(interaction))
            else:
                await reply.ask(corrections.form(button.custom_id))
                return
            answer = await self._answer(view)
            is_layout = answer.is_layout or message.flags.components_v2
            await reply.send([replace(answer, is_layout=is_layout)])

    async def _use_my_screenshot(
        self, interaction: discord.Interaction, message: discord.Message, _: ScreenshotButton
    ) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            code = code_in(message.content)
            if interaction.type is not discord.InteractionType.modal_submit:
                await reply.ask(SCREENSHOT_FORM)
                return
            sighting = await self._read(reply, uploaded(interaction))
            await reply.whisper(await self.bot.workers.long.run(hint_from_picture, code, sighting))

    async def _read(self, reply: Reply, picture: discord.Attachment) -> Sighting:
        await self._refuse_a_racer(reply.user_id)
        return await self._pictures.read(picture, reply.user_id)

    async def _refuse_our_own_games(self, message: discord.Message) -> None:
        ids = custom_ids_of(message)
        if any(kind.among(ids) for kind in _UNDER_A_RACE):
            raise UserError(_NOT_IN_A_RACE)
        if button := ControlButton.among(ids):
            match = await Games(self.bot.database).get(button.game, self.bot.clock.now())
            if isinstance(match.mode, Try):
                raise UserError(_NOT_IN_A_RACE)
            raise UserError(why_halted(match.game) or _PRESS_HINT)

    async def _refuse_a_racer(self, user_id: int) -> None:
        # With the store down no try can be played, and this help needs no database.
        with contextlib.suppress(StoreUnavailable):
            if await Tries(self.bot.database).has_a_try_under_way(user_id, self.bot.clock.now()):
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
