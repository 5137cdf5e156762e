"""Races: posting a card, and its buttons."""

import asyncio
import contextlib
from collections.abc import Mapping
from weakref import WeakValueDictionary

import discord
from discord.utils import utcnow

from bot.app.client import Spoilsweeper
from bot.delivery import Reply, Undelivered, is_user_install
from bot.delivery.parts import for_editing
from bot.delivery.retry import REQUEST_ERRORS
from bot.game import UserError
from bot.handlers import Handler, person_of, place_of
from bot.handlers.screens import Screens
from bot.inputs.options import PRESETS, RaceOptions
from bot.race import cards
from bot.race.boards import daily_race, one_off_race
from bot.race.ids import CardAction, CardButton, RecapButton, ShareButton, TodayButton
from bot.race.rules import Race, Result
from bot.render.message import Message
from bot.store import Races
from bot.store.races import Card
from bot.text import Language, phrase
from bot.text.languages import language_for

# A card's edits go one at a time and each reads the newest standings, so the last one is right.
_CARD_LOCKS: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
_NOT_SPENT = phrase("I couldn't show you the board, so you still have your try.")


class Racing(Handler):
    def __init__(self, bot: Spoilsweeper) -> None:
        super().__init__(bot)
        self._races = Races(bot.database)

    def add_routes(self) -> None:
        self.bot.route(self._on_a_card, CardButton)
        self.bot.route(self._under_a_recap, RecapButton)
        self.bot.route(self._share, ShareButton)
        self.bot.route(self._todays, TodayButton)

    async def post(
        self,
        interaction: discord.Interaction,
        given: Mapping[str, object],
        *,
        private: bool = False,
    ) -> None:
        async with self.bot.answering(interaction, private=private) as reply:
            race = await self._asked_for(interaction, RaceOptions.parse(given))
            await reply.send([await self._card(race.id, race.place_id, reply.language)])

    async def refresh_card(self, interaction: discord.Interaction, race_id: int) -> None:
        """After a finish, which happens in another message. The next press mends a failure."""
        if is_user_install(interaction) or (
            interaction.guild_id and not interaction.app_permissions.view_channel
        ):
            return
        with contextlib.suppress(UserError, *REQUEST_ERRORS):
            if card := await self._races.card_of(race_id, interaction.user.id):
                message = self.bot.get_partial_messageable(card.channel_id).get_partial_message(
                    card.message_id
                )
                async with _CARD_LOCKS.setdefault(card.message_id, asyncio.Lock()):
                    shown = await self._card(
                        race_id, place_of(interaction), language_for(card.language)
                    )
                    await self.bot.pace.run(lambda: message.edit(**for_editing(shown)))

    async def _asked_for(self, interaction: discord.Interaction, options: RaceOptions) -> Race:
        place, now, workers = place_of(interaction), utcnow(), self.bot.workers
        if options.model_fields_set:
            lane = workers.for_logic(options.logic, options.code, PRESETS[options.size])
            dealt = await lane.run(one_off_race, interaction.id, place, options, now)
        else:
            day, ends_at, race = await self._races.today(place, now)
            if race:
                return race
            dealt = await workers.solver.run(daily_race, interaction.id, place, day, ends_at)
        return await self._races.add(dealt, now)

    async def _todays(
        self, interaction: discord.Interaction, message: discord.Message, _: TodayButton
    ) -> None:
        await self.post(interaction, {}, private=message.flags.ephemeral)

    async def _on_a_card(
        self, interaction: discord.Interaction, message: discord.Message, button: CardButton
    ) -> None:
        async with self.bot.answering(interaction, in_place=True) as reply:
            race = await self._races.find(button.race, place_of(interaction))
            if button.action is CardAction.STANDINGS:
                results = await self._redraw(reply, message, race, button)
                await reply.whisper(cards.standings(race, results, interaction.user.id, utcnow()))
                return
            card = (
                None
                if message.flags.ephemeral
                else Card(message.channel.id, message.id, button.language)
            )
            try:
                match = await self._races.enter(
                    race, interaction.id, person_of(interaction), card, utcnow()
                )
            except UserError:
                await self._redraw(reply, message, race, button)
                raise
            try:
                # The clock is running, so the try must not wait in line for the card.
                await reply.acknowledge()
                await reply.whisper(await Screens(self.bot).draw(match))
            except Exception:
                if match.id == interaction.id:  # else an earlier press has shown it
                    await self._races.withdraw(match.id)
                    with contextlib.suppress(Undelivered):
                        await reply.whisper(_NOT_SPENT)
                raise
            await self._redraw(reply, message, race, button)

    async def _under_a_recap(
        self, interaction: discord.Interaction, _: discord.Message, button: RecapButton
    ) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            found = await self._races.standings(button.race, place_of(interaction))
            await reply.whisper(cards.standings(*found, interaction.user.id, utcnow()))

    async def _share(
        self, interaction: discord.Interaction, _: discord.Message, button: ShareButton
    ) -> None:
        async with self.bot.answering(interaction) as reply:
            found = await self._races.standings(button.race, place_of(interaction))
            await reply.send([cards.shared(*found, interaction.user.id)])

    async def _redraw(
        self, reply: Reply, message: discord.Message, race: Race, button: CardButton
    ) -> list[Result]:
        """Returns the standings that the card now shows."""
        async with _CARD_LOCKS.setdefault(message.id, asyncio.Lock()):
            race, results = await self._races.standings(race.id, race.place_id)
            await reply.send([cards.card(race, results, utcnow(), language_for(button.language))])
            return results

    async def _card(self, race_id: int, place_id: int, language: Language) -> Message:
        return cards.card(*await self._races.standings(race_id, place_id), utcnow(), language)
