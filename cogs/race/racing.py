"""/race, and the buttons on a race's card."""

import asyncio
import contextlib
from collections.abc import Mapping

import discord
from discord import app_commands

from bot.game import UserError
from bot.game.matches.modes import Try
from bot.inputs.labels import LOGIC_LABELS, SIZE_LABELS
from bot.inputs.options import RaceOptions
from bot.runtime.choices import choices
from bot.runtime.client import Spoilsweeper
from bot.runtime.cog import Cog
from bot.runtime.delivery import Undelivered
from bot.runtime.keyed import PerKey
from bot.runtime.origin import place_of
from bot.store import Cards, Races, Tries
from bot.store.races.cards import PostedCard
from bot.store.races.records import Race
from bot.text import label, phrase
from bot.text.languages import language_for
from cogs.play.cog import LiveGames
from cogs.race import cards
from cogs.race.card_updates import draw_card, remember_card, todays_race, update_card, update_cards
from cogs.race.duelling import Duelling
from cogs.race.entry import deal_one_off, note_name, show_try
from cogs.race.ids import (
    CardAction,
    CardButton,
    MorningButton,
    RecapButton,
    ShareButton,
    TodayButton,
    YesterdayButton,
)
from cogs.race.luck import story
from cogs.race.mornings import past_board
from cogs.race.referee import TryReferee

# Two people who ask at once must not both post a card.
_POSTING = PerKey(asyncio.Lock)
_UNSEEN = phrase("This server lets only you see my answers, so nobody else saw that.")
_SHARED = phrase("You have already shared this result.")


class Racing(Cog):
    def __init__(self, bot: Spoilsweeper) -> None:
        super().__init__(bot)
        self._races = Races(bot.database)
        self._tries = Tries(bot.database)
        self._cards = Cards(bot.database)

    async def cog_load(self) -> None:
        live = self.bot.cog(LiveGames)
        live.referees[Try] = TryReferee(self.bot, live.games)
        self.bot.route(self._on_a_card, CardButton)
        self.bot.route(self._on_a_card, MorningButton)
        self.bot.route(self._past_board, YesterdayButton)
        self.bot.route(self._under_a_recap, RecapButton)
        self.bot.route(self._share, ShareButton)
        self.bot.route(self._todays, TodayButton)

    @app_commands.command(
        description=label(
            "command", "Join the daily race: a secret board and one try each, against the clock"
        )
    )
    @app_commands.describe(
        size=label("command", "Start a one-off race of this size"),
        logic=label("command", "Start a one-off race that needs this reasoning"),
        code=label("command", "Start a one-off race on the board with this code"),
        opponent=label("command", "Challenge this person to a duel: a race for you two alone"),
    )
    @app_commands.choices(size=choices(SIZE_LABELS), logic=choices(LOGIC_LABELS))
    async def race(
        self,
        interaction: discord.Interaction,
        size: str | None = None,
        logic: str | None = None,
        code: str | None = None,
        opponent: discord.User | None = None,
    ) -> None:
        given = {"size": size, "logic": logic, "code": code}
        if opponent:
            await self.bot.cog(Duelling).challenge(interaction, opponent, given)
        else:
            await self._post(interaction, given)

    async def _post(
        self,
        interaction: discord.Interaction,
        given: Mapping[str, object],
        *,
        private: bool = False,
    ) -> None:
        async with self.bot.answering(interaction, private=private) as reply:
            await note_name(self.bot, interaction)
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

    async def _asked_for(self, interaction: discord.Interaction, options: RaceOptions) -> Race:
        place, now = place_of(interaction), self.bot.clock.now()
        if not options.model_fields_set:
            return await todays_race(self.bot, place, interaction.id, now)
        return await self._races.add(await deal_one_off(self.bot, interaction, options), now)

    async def _todays(
        self, interaction: discord.Interaction, _: discord.Message, __: TodayButton
    ) -> None:
        await self._post(interaction, {}, private=True)

    async def _on_a_card(
        self, interaction: discord.Interaction, message: discord.Message, button: CardButton
    ) -> None:
        """Answer the player, and then update the card, which can take seconds if it is old."""
        place, has_recap = place_of(interaction), isinstance(button, MorningButton)
        card = PostedCard(message.channel.id, message.id, button.language, has_recap)
        async with self.bot.answering(interaction, in_place=True) as reply:
            await note_name(self.bot, interaction)
            has_begun = False
            if button.action is CardAction.STANDINGS:
                found = await self._races.standings(button.race, place)
                await reply.acknowledge()
                await reply.whisper(
                    cards.standings(*found, interaction.user.id, self.bot.clock.now())
                )
            else:
                has_begun = await show_try(self.bot, interaction, reply, button.race)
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
            await note_name(self.bot, interaction)
            found = await self._races.standings(button.race, place_of(interaction))
            attempt = await self._tries.try_of(button.race, reply.user_id)
            told = await self.bot.workers.long.run(story, attempt) if attempt else []
            result = cards.shared(*found, reply.user_id, told)
            if not await self._tries.mark_shared(button.race, reply.user_id, is_shared=True):
                raise UserError(_SHARED)
            try:
                if (await reply.publish(result)).flags.ephemeral:
                    raise UserError(_UNSEEN)
            except (Undelivered, UserError):
                await self._tries.mark_shared(button.race, reply.user_id, is_shared=False)
                raise
