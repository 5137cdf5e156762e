"""Spoiler boards and bubble wrap, and the buttons under them."""

from collections.abc import Mapping

import discord

from bot.game.codes import read_layout
from bot.handlers import Handler
from bot.inputs.options import BoardOptions, BubbleOptions, Size
from bot.render.message import as_messages
from bot.spoiler import buttons
from bot.spoiler.ids import BoardAction, BoardButton, StopButton
from bot.spoiler.posts import board_post, bubble_messages, daily_post


class Boards(Handler):
    def add_routes(self) -> None:
        self.bot.route(self._under_a_board, BoardButton)
        self.bot.route(self._under_a_hint, StopButton)

    async def post(
        self, interaction: discord.Interaction, given: Mapping[str, object], *, private: bool
    ) -> None:
        async with self.bot.answering(interaction, private=private) as reply:
            options = BoardOptions.parse(given)
            lane = self.bot.workers.for_logic(options.logic, options.code, options.dimensions)
            post = await lane.run(board_post, options, reply.limit, language=reply.language)
            await reply.send(buttons.with_buttons(post))

    async def post_daily(self, interaction: discord.Interaction, *, private: bool) -> None:
        async with self.bot.answering(interaction, private=private) as reply:
            post = await self.bot.workers.quick.run(
                daily_post, discord.utils.utcnow().date(), reply.language
            )
            await reply.send(buttons.with_buttons(post))

    async def post_bubbles(
        self, interaction: discord.Interaction, given: Mapping[str, object], *, private: bool
    ) -> None:
        async with self.bot.answering(interaction, private=private) as reply:
            options = BubbleOptions.parse(given)
            texts = await self.bot.workers.quick.run(
                bubble_messages, options, reply.limit, reply.language
            )
            await reply.send(as_messages(texts))

    async def _under_a_board(
        self, interaction: discord.Interaction, message: discord.Message, button: BoardButton
    ) -> None:
        private = button.action is not BoardAction.NEW or message.flags.ephemeral
        workers = self.bot.workers
        async with self.bot.answering(interaction, private=private) as reply:
            code = buttons.code_in(message.content)
            if button.action is BoardAction.NEW:
                lane = workers.for_logic(button.logic, size=Size.of(read_layout(code)))
                answer = await lane.run(
                    buttons.new_board, code, button, reply.limit, reply.language
                )
            elif button.action is BoardAction.COPY:
                # The board was within MAX_MESSAGES when it was posted.
                answer = await workers.solver.run(
                    buttons.copy, code, button, reply.hard_limit, reply.language
                )
            elif button.action is BoardAction.SOLUTION:
                answer = [await workers.solver.run(buttons.solution, code)]
            else:
                answer = [await workers.solver.run(buttons.hint, code, 0)]
            await reply.send(answer)

    async def _under_a_hint(
        self, interaction: discord.Interaction, message: discord.Message, button: StopButton
    ) -> None:
        async with self.bot.answering(interaction, in_place=True) as reply:
            code = buttons.code_in(message.content)
            await reply.send([await self.bot.workers.solver.run(buttons.hint, code, button.stop)])
