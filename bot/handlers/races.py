"""Races: posting a card, and its buttons."""

import asyncio
import contextlib
from collections.abc import Mapping
from dataclasses import replace

import discord

from bot.game import UserError
from bot.handlers import Handler, actor_of, place_of
from bot.handlers.screens import Screens
from bot.inputs.options import PRESETS, RaceOptions
from bot.race import cards
from bot.race.boards import one_off_race
from bot.race.ids import (
    CardAction,
    CardButton,
    MorningButton,
    RecapButton,
    ShareButton,
    TodayButton,
    YesterdayButton,
)
from bot.race.luck import story
from bot.race.mornings import past_board
from bot.race.rules import Race
from bot.runtime.client import Spoilsweeper
from bot.runtime.delivery import Reply, Undelivered
from bot.runtime.delivery.keyed import PerKey
from bot.runtime.race_cards import draw_card, remember_card, todays_race, update_card, update_cards
from bot.store import Cards, Races
from bot.store.cards import PostedCard
from bot.store.races import RaceClosed
from bot.text import lines, phrase
from bot.text.languages import language_for

# Two people who ask at once must not both post a card.
_POSTING = PerKey(asyncio.Lock)
_NOT_SPENT = phrase("I couldn't show you the board, so you still have your try.")
_MOVED_ON = phrase("That race has closed. Here is today's.")
_SHARED = phrase("You have already shared this result.")


class Racing(Handler):
    def __init__(self, bot: Spoilsweeper) -> None:
        super().__init__(bot)
        self._races = Races(bot.database)
        self._cards = Cards(bot.database)

    def add_routes(self) -> None:
        self.bot.route(self._on_a_card, CardButton)
        self.bot.route(self._on_a_card, MorningButton)
        self.bot.route(self._past_board, YesterdayButton)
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
            await self.note_name(interaction)
            race = await self._asked_for(interaction, RaceOptions.parse(given))
            channel_id = interaction.channel_id or 0
            async with _POSTING[race.id, channel_id]:
                is_repeat = private or await self._cards.is_in(race.id, channel_id)
                language = language_for(interaction.locale) if is_repeat else reply.language
                shown = await draw_card(self.bot, race.id, race.place_id, language)
                if not is_repeat:
                    posted = await reply.publish(shown)
                    await remember_card(self.bot, interaction, race.id, posted, language.code)
            if is_repeat:
                await reply.whisper(shown)

    async def refresh_card(self, interaction: discord.Interaction, race_id: int) -> None:
        """Update the cards of a race in which a try has just ended."""
        await self.note_name(interaction)
        await update_cards(self.bot, race_id, place_of(interaction))

    async def deal(self, interaction: discord.Interaction, options: RaceOptions) -> Race:
        """A one-off race, which is not yet stored."""
        lane = self.bot.workers.for_logic(options.logic, options.code, PRESETS[options.size])
        place, now = place_of(interaction), self.bot.clock.now()
        return await lane.run(one_off_race, interaction.id, place, options, now)

    async def _asked_for(self, interaction: discord.Interaction, options: RaceOptions) -> Race:
        place, now = place_of(interaction), self.bot.clock.now()
        if not options.model_fields_set:
            return await todays_race(self.bot, place, interaction.id, now)
        return await self._races.add(await self.deal(interaction, options), now)

    async def _todays(
        self, interaction: discord.Interaction, _: discord.Message, __: TodayButton
    ) -> None:
        await self.post(interaction, {}, private=True)

    async def _on_a_card(
        self, interaction: discord.Interaction, message: discord.Message, button: CardButton
    ) -> None:
        """Answer the player, and then update the card, which can take seconds if it is old."""
        place, has_recap = place_of(interaction), isinstance(button, MorningButton)
        card = PostedCard(message.channel.id, message.id, button.language, has_recap)
        async with self.bot.answering(interaction, in_place=True) as reply:
            await self.note_name(interaction)
            has_begun = False
            if button.action is CardAction.STANDINGS:
                found = await self._races.standings(button.race, place)
                await reply.acknowledge()
                await reply.whisper(
                    cards.standings(*found, interaction.user.id, self.bot.clock.now())
                )
            else:
                has_begun = await self.play(interaction, reply, button.race)
            # The race may be gone, or the edit refused. The player has had their answer.
            with contextlib.suppress(UserError, Undelivered):
                await remember_card(
                    self.bot,
                    interaction,
                    button.race,
                    message,
                    button.language,
                    has_recap=has_recap,
                )
                await update_card(
                    self.bot,
                    button.race,
                    place,
                    card,
                    lambda shown: reply.send([shown]),
                    message.content,
                )
            if has_begun:
                await update_cards(self.bot, button.race, place, but=message.id)

    async def play(self, interaction: discord.Interaction, reply: Reply, race_id: int) -> bool:
        """Show the player their try. Returns whether it has only now begun."""
        place, now = place_of(interaction), self.bot.clock.now()
        try:
            race = await self._races.find(race_id, place)
            match = await self._races.enter(race, interaction.id, actor_of(interaction), now)
        except RaceClosed:
            today = await todays_race(self.bot, place, interaction.id, now)
            shown = await draw_card(self.bot, today.id, place, language_for(interaction.locale))
            await reply.acknowledge()
            await reply.whisper(replace(shown, text=lines(_MOVED_ON, shown.text)))
            return False
        try:
            await reply.acknowledge()
            await reply.whisper(await Screens(self.bot).draw(match))
        except Exception:
            if match.id == interaction.id:  # else an earlier press has shown it
                await self._races.withdraw(match.id)
                with contextlib.suppress(Undelivered):
                    await reply.whisper(_NOT_SPENT)
            raise
        return match.id == interaction.id

    async def _past_board(
        self, interaction: discord.Interaction, _: discord.Message, button: YesterdayButton
    ) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            race, results = await self._races.standings(button.race, place_of(interaction))
            lane = self.bot.workers.quick
            await reply.whisper(
                await lane.run(past_board, race, results, reply.user_id, self.bot.clock.now())
            )

    async def _under_a_recap(
        self, interaction: discord.Interaction, _: discord.Message, button: RecapButton
    ) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            found = await self._races.standings(button.race, place_of(interaction))
            await reply.whisper(cards.standings(*found, interaction.user.id, self.bot.clock.now()))

    async def _share(
        self, interaction: discord.Interaction, _: discord.Message, button: ShareButton
    ) -> None:
        async with self.bot.answering(interaction) as reply:
            await self.note_name(interaction)
            found = await self._races.standings(button.race, place_of(interaction))
            attempt = await self._races.try_of(button.race, reply.user_id)
            told = await self.bot.workers.long.run(story, attempt) if attempt else []
            result = cards.shared(*found, reply.user_id, told)
            if not await self._races.mark_shared(button.race, reply.user_id, is_shared=True):
                raise UserError(_SHARED)
            try:
                await reply.send([result])
            except Undelivered:
                await self._races.mark_shared(button.race, reply.user_id, is_shared=False)
                raise
