"""New board, Hint, Solution and Copy, and the Back and Next under a hint."""

import discord

from bot.app.client import UNKNOWN_BUTTON, Cog, Route, Spoilsweeper
from bot.game import UserError
from bot.spoiler import buttons


class BoardButtons(Cog):
    async def cog_load(self) -> None:
        self.bot.routes[buttons.BOARD_PREFIX] = Route(self._under_a_board)
        self.bot.routes[buttons.HINT_PREFIX] = Route(self._under_a_hint)

    async def _under_a_board(
        self, interaction: discord.Interaction, message: discord.Message, fields: str
    ) -> None:
        action, _, fields = fields.partition(":")
        private = action != "new" or message.flags.ephemeral
        workers = self.bot.workers
        async with self.bot.answering(interaction, private=private) as reply:
            code, request = buttons.code_in(message.content), buttons.Request.read(fields)
            if action == "new":
                lane = workers.for_logic(request.logic)
                answer = await lane.run(buttons.new_board, code, request, reply.limit)
            elif action == "copy":
                # The board was within MAX_MESSAGES when it was posted.
                answer = await workers.quick.run(buttons.copy, code, request, reply.hard_limit)
            elif action == "solution":
                answer = [await workers.quick.run(buttons.solution, code)]
            elif action == "hint":
                answer = [await workers.slow.run(buttons.hint, code, 0)]
            else:
                raise UserError(UNKNOWN_BUTTON)
            await reply.send(answer)

    async def _under_a_hint(
        self, interaction: discord.Interaction, message: discord.Message, number: str
    ) -> None:
        async with self.bot.answering(interaction, in_place=True) as reply:
            code = buttons.code_in(message.content)
            await reply.send([await self.bot.workers.slow.run(buttons.hint, code, int(number))])


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(BoardButtons(bot))
