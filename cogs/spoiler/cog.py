"""Spoiler boards and bubble wrap, and the buttons under them."""

from collections.abc import Mapping
from dataclasses import asdict

import discord
from discord import app_commands

from bot.chat.markdown import is_custom_emoji
from bot.chat.shapes import caption_ending
from bot.chat.spoilers import DEFAULT_MINE, Style
from bot.game import UserError
from bot.game.board import MAX_SIDE, MIN_SIDE
from bot.game.codes import read_layout
from bot.inputs.dealing import lane_to_deal
from bot.inputs.labels import LOGIC_LABELS, SIZE_LABELS
from bot.inputs.options import (
    BOARD_HELP,
    BUBBLE_HELP,
    DEFAULT_WORD,
    PRIVATE_HELP,
    BoardOptions,
    BubbleOptions,
    Size,
)
from bot.posts import board_post
from bot.runtime.choices import choices
from bot.runtime.client import Route
from bot.runtime.cog import Cog
from bot.runtime.delivery.emoji import Fallback, is_known_unusable
from bot.runtime.delivery.parts import custom_ids_of, picked
from bot.text import label, phrase
from cogs.spoiler import buttons, hints
from cogs.spoiler.ids import (
    BoardAction,
    BoardButton,
    JumpMenu,
    SeenButton,
    SheetButton,
    StepButton,
    StopButton,
)

_STYLES = {Style.EMOJI: label("command", "emoji"), Style.TEXT: label("command", "text")}
_EARLY_STOPS = 10
_USUAL_SIZE = BoardOptions().dimensions


class Boards(Cog):
    async def cog_load(self) -> None:
        self.bot.route(self._under_a_board, BoardButton)
        # These edit a private message and post none, so they are free of the cooldown.
        self.bot.route(self._under_a_hint, StopButton, has_cooldown=False)
        self.bot.route(self._under_a_hint, StepButton, has_cooldown=False)
        self.bot.route(self._after_a_picture, SeenButton, has_cooldown=False)
        for prefix in "step1", "shot1", "seen1":
            self.bot.routes[prefix] = Route(self._retired)
        self.bot.route(self._jump, JumpMenu)
        self.bot.route(self._under_a_sheet, SheetButton)

    @app_commands.command(description=label("command", "Post a minesweeper board to tap through"))
    @app_commands.describe(**BOARD_HELP, private=PRIVATE_HELP)
    @app_commands.choices(
        size=choices(SIZE_LABELS), logic=choices(LOGIC_LABELS), style=choices(_STYLES)
    )
    async def minesweeper(
        self,
        interaction: discord.Interaction,
        size: str | None = None,
        width: app_commands.Range[int, MIN_SIDE, MAX_SIDE] | None = None,
        height: app_commands.Range[int, MIN_SIDE, MAX_SIDE] | None = None,
        mines: int | None = None,
        density: int | None = None,
        logic: str | None = None,
        covered: bool = False,
        style: str | None = None,
        mine: str | None = None,
        code: str | None = None,
        private: bool = False,
    ) -> None:
        async with self.bot.answering(interaction, private=private) as reply:
            # The parameters declare the options to Discord; the namespace holds those given.
            options = BoardOptions.parse(dict(iter(interaction.namespace)))
            fallback = await self._fallback(interaction, options.mine, DEFAULT_MINE)
            lane = self.bot.workers[lane_to_deal(options.dimensions, options.logic, options.code)]
            if lane is self.bot.workers.quick and options.dimensions == _USUAL_SIZE:
                # Dealing this takes less time than handing it to a thread would.
                post = board_post(options, reply.limit, reply.language)
            else:
                post = await lane.run(board_post, options, reply.limit, reply.language)
            await reply.send(buttons.with_buttons(post), fallback)

    @app_commands.command(description=label("command", "Post a sheet of bubble wrap to pop"))
    @app_commands.describe(**BUBBLE_HELP, private=PRIVATE_HELP)
    async def bubblewrap(
        self,
        interaction: discord.Interaction,
        width: app_commands.Range[int, 1, MAX_SIDE] | None = None,
        height: app_commands.Range[int, 1, MAX_SIDE] | None = None,
        word: str | None = None,
        private: bool = False,
    ) -> None:
        given = {"width": width, "height": height, "word": word}
        await self._post_bubbles(interaction, given, private=private)

    async def _post_bubbles(
        self, interaction: discord.Interaction, given: Mapping[str, object], *, private: bool
    ) -> None:
        async with self.bot.answering(interaction, private=private) as reply:
            options = BubbleOptions.parse(given)
            fallback = await self._fallback(interaction, options.word, DEFAULT_WORD)
            sheet = await self.bot.workers.quick.run(
                buttons.new_sheet, options, reply.limit, reply.language
            )
            await reply.send(sheet, fallback)

    async def _under_a_sheet(
        self, interaction: discord.Interaction, message: discord.Message, button: SheetButton
    ) -> None:
        await self._post_bubbles(
            interaction, asdict(button), private=not _may_repeat_in_public(interaction, message)
        )

    async def _under_a_board(
        self, interaction: discord.Interaction, message: discord.Message, button: BoardButton
    ) -> None:
        private = not (
            button.action is BoardAction.NEW and _may_repeat_in_public(interaction, message)
        )
        workers = self.bot.workers
        async with self.bot.answering(interaction, private=private) as reply:
            code, fallback = buttons.code_in(message.content), None
            if button.action is BoardAction.NEW:
                fallback = await self._fallback(interaction, button.mine, DEFAULT_MINE)
                lane = workers[lane_to_deal(Size.of(read_layout(code)), button.logic, None)]
                answer = await lane.run(
                    buttons.new_board, code, button, reply.limit, reply.language
                )
            elif button.action is BoardAction.COPY:
                # The board was within MAX_MESSAGES when it was posted.
                answer = await workers.solver.run(
                    buttons.copy, code, button, reply.hard_limit, reply.language
                )
            elif button.action is BoardAction.SOLUTION:
                answer = [await workers.solver.run(buttons.solution, code, button.logic)]
            else:
                answer = [await workers.solver.run(hints.hint, code, 0)]
            await reply.send(answer, fallback)

    async def _under_a_hint(
        self,
        interaction: discord.Interaction,
        message: discord.Message,
        button: StopButton | StepButton,
    ) -> None:
        async with self.bot.answering(interaction, in_place=True) as reply:
            code = code_of(message)
            # After a restart, the walk to a late stop is made again from the start.
            lane = self.bot.workers.solver if button.stop < _EARLY_STOPS else self.bot.workers.long
            if isinstance(button, StopButton):
                button = StepButton(max(0, button.stop), None, 0)
            await reply.send([await lane.run(hints.step, code, button)])

    async def _after_a_picture(
        self, interaction: discord.Interaction, message: discord.Message, button: SeenButton
    ) -> None:
        async with self.bot.answering(interaction, in_place=True) as reply:
            run = self.bot.workers.solver.run
            await reply.send([await run(hints.step_from_picture, code_of(message), button)])

    async def _retired(self, interaction: discord.Interaction, *_: object) -> None:
        async with self.bot.answering(interaction) as reply:
            await reply.whisper(
                phrase("That hint is out of date. Press **Hint** under the board again.")
            )

    async def _jump(
        self, interaction: discord.Interaction, message: discord.Message, _: JumpMenu
    ) -> None:
        async with self.bot.answering(interaction, in_place=True) as reply:
            code = code_of(message)
            await reply.send(
                [await self.bot.workers.long.run(hints.jump, code, picked(interaction))]
            )

    async def _fallback(
        self, interaction: discord.Interaction, symbol: str, substitute: str
    ) -> Fallback | None:
        if not is_custom_emoji(symbol):
            return None
        if await is_known_unusable(interaction, symbol, self.bot.pace):
            raise UserError(
                phrase(
                    "I may not use that emoji here, as I lack **Use External Emojis**. "
                    "Pick another."
                )
            )
        notice = phrase(
            "Discord won't let me use that emoji here, so I used {other}.", other=substitute
        )
        return Fallback(symbol, substitute, notice)


def code_of(message: discord.Message) -> str:
    return buttons.code_in(message.content, custom_ids_of(message))


def _may_repeat_in_public(interaction: discord.Interaction, message: discord.Message) -> bool:
    """Whether a repeat of this board or sheet may be public.

    A split one would fill the channel, so only whoever asked for it may post another.
    """
    is_split = caption_ending(message.content.partition("\n")[0]) is not None
    asked = message.interaction_metadata
    is_theirs = asked is not None and asked.user.id == interaction.user.id
    return not message.flags.ephemeral and (is_theirs or not is_split)
