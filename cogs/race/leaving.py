"""A try under way blocks all other help. This names it, and lets its player give it up."""

import contextlib

import discord

from bot.chat.markdown import as_name, dotted, relative_time
from bot.chat.message import Button, Message
from bot.game import UserError
from bot.runtime.cog import Cog
from bot.store import Duels, Races, StoreUnavailable, Tries
from bot.text import label, lines, phrase
from cogs.play.clicks import Played
from cogs.play.cog import OVER, LiveGames
from cogs.play.names import actor_of
from cogs.race.card_updates import update_cards
from cogs.race.cards import heading
from cogs.race.duelling import Duelling
from cogs.race.ids import LeaveButton

_WHILE_RACING = phrase(
    "You have a try at a race under way, so I can't help with any game until it ends. That keeps "
    "the race fair."
)
_THE_PRICE = phrase(
    "If you give up, you get no points and no second try. The clock is still running."
)
_LEFT = phrase("You gave up that try. Now ask me again.")


class Leaving(Cog):
    async def cog_load(self) -> None:
        self.bot.route(self._leave, LeaveButton, has_cooldown=False)

    async def refusal_for(self, user_id: int) -> Message | None:
        """What to tell a user in place of help, if they have a try under way."""
        database = self.bot.database
        # With the store down no try can be played, and help needs no database.
        with contextlib.suppress(StoreUnavailable):
            for attempt in await Tries(database).under_way(user_id, self.bot.clock.now()):
                race = await Races(database).find(attempt.race_id, attempt.place_id)
                is_duel = await Duels(database).find(race.id)
                server = self.bot.get_guild(attempt.place_id)
                which = dotted(
                    phrase("⚔️ **Duel**") if is_duel else heading(race),
                    as_name(server.name) if server else "",
                    phrase("begun {when}", when=relative_time(attempt.started_at)),
                )
                custom_id = LeaveButton(attempt.match_id).custom_id
                leave = Button(label("button", "Give up that try"), custom_id, colour="red")
                return Message(lines(_WHILE_RACING, which, _THE_PRICE), [[leave]])
        return None

    async def _leave(
        self, interaction: discord.Interaction, _: discord.Message, button: LeaveButton
    ) -> None:
        async with self.bot.answering(interaction, private=True, in_place=True) as reply:
            tries = await Tries(self.bot.database).under_way(reply.user_id, self.bot.clock.now())
            if not (attempt := next((t for t in tries if t.match_id == button.game), None)):
                raise UserError(OVER)
            player, moves = actor_of(interaction), self.bot.cog(LiveGames).moves
            await moves.make(button.game, lambda match: Played(match.give_up(player)))
            await reply.send([await self.refusal_for(reply.user_id) or Message(_LEFT)])
            # The race may be in another server, so its news goes by the bot's own messages.
            await update_cards(self.bot, attempt.race_id, attempt.place_id)
            await self.bot.cog(Duelling).post_results_now()
