"""Help with any board: Check board, /solve and Use my screenshot."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.advice.verdict import check_whole
from bot.game import UserError
from bot.game.matches.modes import Try
from bot.reading.pictures import Sighting
from bot.reading.pictures.views import view_of
from bot.reading.text.choice import UnfinishedGame, read_text
from bot.reading.text.counts import with_count
from bot.runtime.cog import Cog
from bot.runtime.delivery import Reply
from bot.runtime.delivery.parts import custom_ids_of
from bot.store import Games
from bot.text import label, phrase
from cogs.play.cog import why_halted
from cogs.play.ids import ControlButton
from cogs.race.ids import CardButton, MorningButton, RecapButton, ShareButton, YesterdayButton
from cogs.race.tries import shows_a_try
from cogs.solve.attachments import File, text_of, uploaded
from cogs.solve.contents import files_in, text_in
from cogs.solve.helper import Helper
from cogs.solve.own_boards import hint_from_picture
from cogs.solve.queue import Pictures
from cogs.spoiler.cog import code_of
from cogs.spoiler.hints import screenshot_form
from cogs.spoiler.ids import ScreenshotButton

_NOT_IN_A_RACE = phrase(
    "I don't help with a race from here, as that would be unfair to the other players. Your try "
    "has its own **Hint**, which costs points."
)
_PRESS_HINT = phrase("That game is still being played here. Press its **Hint** for the next move.")
_UNDER_A_RACE = CardButton, MorningButton, YesterdayButton, RecapButton, ShareButton


class Checks(Cog):
    async def cog_load(self) -> None:
        self._pictures, self._helper = Pictures(), self.bot.cog(Helper)
        self.bot.route(self._use_my_screenshot, ScreenshotButton)
        # Translators: at most 32 characters, and the same as in the help.
        name = label("command", "Check board")
        # discord.py can't declare a context menu inside a cog.
        self.bot.tree.add_command(app_commands.ContextMenu(name=name, callback=self.check))

    async def cog_unload(self) -> None:
        await self._pictures.close()

    async def check(self, interaction: discord.Interaction, message: discord.Message) -> None:
        async with self._helper.helping(interaction) as reply:
            if message.author == self.bot.user:
                await self._refuse_our_own_games(message)
            text, files = text_in(message), files_in(message)
            try:
                await self._help_with_text(reply, text)
            except UserError as error:
                if not files or error.text == _NOT_IN_A_RACE:
                    raise
                await self._help_with_a_file(reply, files, text)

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
        mines_left: app_commands.Range[int, -2500, 2500] | None = None,
    ) -> None:
        async with self._helper.helping(interaction) as reply:
            await self._help_with_picture(reply, File.attached(screenshot), mines_left)

    async def _help_with_a_file(self, reply: Reply, files: list[File], caption: str) -> None:
        """Help with the first file that has a board, or say what is wrong with the very first."""
        faults = []
        for file in files:
            try:
                if file.is_text:
                    return await self._help_with_text(reply, await text_of(file), caption)
                return await self._help_with_picture(reply, file, caption=caption)
            except UserError as error:
                faults.append(error)
        raise faults[0]

    async def _help_with_text(self, reply: Reply, text: str, caption: str = "") -> None:
        run = self.bot.workers.solver.run
        if await run(shows_a_try, text):
            raise UserError(_NOT_IN_A_RACE)
        if isinstance(found := await run(read_text, text), UnfinishedGame):
            await self._helper.refuse_a_racer(reply)
            await reply.whisper(
                await self._helper.answer(with_count(found.view, caption.splitlines()))
            )
        else:
            await reply.whisper((await run(check_whole, found)).summary)

    async def _help_with_picture(
        self, reply: Reply, picture: File, mines_left: int | None = None, caption: str = ""
    ) -> None:
        sighting = await self._read(reply, picture)
        view = await self.bot.workers.long.run(view_of, sighting)
        # What the player says comes before what the picture shows.
        said = with_count(replace(view, total=None).with_count(mines_left), caption.splitlines())
        view = view if said.total is None else said
        await reply.whisper(await self._helper.answer(view, sighting))

    async def _use_my_screenshot(
        self, interaction: discord.Interaction, message: discord.Message, _: object
    ) -> None:
        async with self._helper.helping(interaction) as reply:
            code = code_of(message)
            if interaction.type is not discord.InteractionType.modal_submit:
                await reply.ask(screenshot_form(code))
                return
            sighting = await self._read(reply, uploaded(interaction))
            await reply.whisper(await self.bot.workers.long.run(hint_from_picture, code, sighting))

    async def _read(self, reply: Reply, picture: File) -> Sighting:
        await self._helper.refuse_a_racer(reply)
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
