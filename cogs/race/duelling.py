"""Duels: the challenge, its buttons and the telling of the result."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

import discord

from bot.chat.markdown import as_name, one_line
from bot.chat.message import Message, Ping
from bot.game import UserError
from bot.inputs.options import RaceOptions
from bot.runtime.client import Spoilsweeper
from bot.runtime.cog import Cog
from bot.runtime.delivery import Reply, Undelivered, is_user_install
from bot.runtime.delivery.parts import custom_ids_of
from bot.runtime.delivery.permissions import is_shut_out
from bot.runtime.delivery.posts import own_messages_since, post
from bot.runtime.keyed import PerKey
from bot.runtime.origin import place_of
from bot.store import Duels, Tries
from bot.store.races.duels import Duel, Duellist
from bot.store.races.records import Race
from bot.text import lines, phrase
from cogs.play.names import actor_of
from cogs.race import duel_cards
from cogs.race.boards import another_like
from cogs.race.card_updates import remember_card, update_cards
from cogs.race.duel_cards import NO_CONTEST
from cogs.race.entry import deal_one_off, note_name, show_try
from cogs.race.ids import DuelButton

log = logging.getLogger(__name__)

# Two people can act at once, and the channel must get one challenge and one result.
_CHALLENGING = PerKey(asyncio.Lock)
_TELLING = PerKey(asyncio.Lock)
_LONGEST_IDLE = timedelta(minutes=15)
_BEGUN = phrase("You two already have a new duel. Press its **Play**.")
_UNSEEN = phrase("This server lets only you see my answers, so I can't challenge anyone here.")


class Duelling(Cog):
    def __init__(self, bot: Spoilsweeper) -> None:
        super().__init__(bot)
        self._duels = Duels(bot.database)
        self._idle_until: datetime | None = None

    async def cog_load(self) -> None:
        self.bot.route(self._pressed, DuelButton)
        self.every(timedelta(minutes=1), self.post_results)

    async def challenge(
        self, interaction: discord.Interaction, opponent: discord.User, given: Mapping[str, object]
    ) -> None:
        async with self.bot.answering(interaction) as reply:
            if opponent.id == reply.user_id:
                raise UserError(phrase("You can't duel yourself. Choose someone else."))
            if opponent.bot:
                raise UserError(phrase("Bots can't play. Choose a person."))
            await self._check_is_here(interaction, opponent, opponent.display_name)
            options = RaceOptions.parse(given)
            if options.code is not None:
                raise UserError(
                    phrase("A duel needs a board that neither of you knows, so leave out `code`.")
                )
            race = await deal_one_off(self.bot, interaction, options)
            side = Duellist(opponent.id, one_line(opponent.display_name))
            async with _CHALLENGING[frozenset((reply.user_id, side.id))]:
                await self._begin(interaction, reply, race, side)

    async def post_results_now(self) -> None:
        self._idle_until = None
        await self.post_results()

    async def post_results(self) -> None:
        """Tell each channel of a duel that has closed, or whose result did not get through."""
        now = await self.bot.checked_time()
        if now is None or (self._idle_until and now < self._idle_until):
            return
        untold = await self._duels.untold()
        times = (at for duel in untold for at in (duel.race.ends_at, duel.race.closes_at))
        self._idle_until = min([now + _LONGEST_IDLE, *(at for at in times if at > now)])
        for duel in (each for each in untold if each.has_lapsed(now)):
            await self._show_on_the_card(duel, Message(NO_CONTEST))
            await self._duels.leave_to_the_card(duel.race.id)
        for duel in (each for each in untold if each.has_a_result(now)):
            channel, race_id = self.bot.get_partial_messageable(duel.channel_id), duel.race.id
            try:
                await self.announce(
                    race_id, partial(post, channel, nonce=f"duel-{race_id:x}", pace=self.bot.pace)
                )
            except Undelivered as error:
                log.warning("A duel's result in channel %d was not posted: %s", channel.id, error)
                if error.is_refusal:
                    await self._duels.leave_to_the_card(race_id)

    async def _begin(
        self, interaction: discord.Interaction, reply: Reply, race: Race, opponent: Duellist
    ) -> None:
        caller, channel_id = actor_of(interaction), interaction.channel_id or 0
        duel = Duel(race, channel_id, reply.language.code, Duellist(*caller[:2]), opponent)
        is_repeat = any(
            each.opponent.id == opponent.id and not each.opponent.has_begun
            for each in await self._rivalry(duel)
            if each.is_open(self.bot.clock.now())
        )
        card = replace(duel_cards.challenge(duel), ping=None if is_repeat else Ping(opponent.id))
        await self._duels.add(duel, may_post=not is_user_install(interaction))
        try:
            if (posted := await reply.publish(card)).flags.ephemeral:
                raise UserError(_UNSEEN)
        except (Undelivered, UserError):
            await self._duels.withdraw(race.id)
            raise
        await self._duels.mark_posted(race.id)
        await remember_card(self.bot, interaction, race.id, posted, duel.language)

    async def _check_is_here(
        self, interaction: discord.Interaction, person: discord.abc.Snowflake, name: str
    ) -> None:
        if await is_shut_out(interaction, person, self.bot.pace):
            raise UserError(
                phrase(
                    "{name} can't see this channel. Challenge them in one that you are both in.",
                    name=as_name(name),
                )
            )

    async def _pressed(
        self, interaction: discord.Interaction, _: discord.Message, button: DuelButton
    ) -> None:
        async with self.bot.answering(interaction, in_place=button.action == "play") as reply:
            await note_name(self.bot, interaction)
            duel = await self._duels.find(button.race, place_of(interaction))
            if button.action == "play":
                await self._play(interaction, reply, button.race, duel)
            elif duel:
                await self._rematch(interaction, reply, duel)
            else:
                raise UserError(NO_CONTEST)

    async def _play(
        self, interaction: discord.Interaction, reply: Reply, race_id: int, duel: Duel | None
    ) -> None:
        now = self.bot.clock.now()
        if duel and not (duel.is_over(now) or duel.has_lapsed(now)):
            duel.as_seen_by(reply.user_id)
        else:
            is_public = not (interaction.message and interaction.message.flags.ephemeral)

            async def on_the_card(text: Message) -> None:
                await reply.send([duel_cards.as_card(text, race_id)])

            if not (is_public and await self.announce(race_id, on_the_card)):
                told = await self._result(duel) if duel and duel.has_a_result(now) else None
                await on_the_card(told or Message(NO_CONTEST))
            if not await Tries(self.bot.database).try_of(race_id, reply.user_id):
                return
        await show_try(self.bot, interaction, reply, race_id)

    async def _rematch(self, interaction: discord.Interaction, reply: Reply, duel: Duel) -> None:
        _, other = duel.as_seen_by(reply.user_id)
        async with _CHALLENGING[frozenset((reply.user_id, other.id))]:
            now = self.bot.clock.now()
            for each in await self._rivalry(duel):
                if each.race.id > duel.race.id and each.is_open(now):
                    # Its card may have been deleted, so this is a way in too.
                    card = duel_cards.challenge(each)
                    await reply.whisper(replace(card, text=lines(_BEGUN, card.text), language=None))
                    return
            await self._check_is_here(interaction, discord.Object(other.id), other.name)
            race = await self.bot.workers.slow.run(another_like, duel.race, interaction.id, now)
            await self._begin(interaction, reply, race, Duellist(other.id, other.name))

    async def announce(self, race_id: int, send: Callable[[Message], Awaitable[object]]) -> bool:
        """Tell the channel a duel's result through `send`, once. Returns whether this call did."""
        async with _TELLING[race_id]:
            duel = await self._duels.find(race_id)
            now = self.bot.clock.now()
            if not duel or duel.is_told or not duel.has_a_result(now):
                return False
            result = await self._result(duel)
            if is_news := not await self._may_have_been_told(duel):
                await self._duels.record_attempt(race_id, duel.tried_at or now)
                try:
                    posted = await send(result)
                except Undelivered as error:
                    if error.is_refusal:
                        await self._duels.record_attempt(race_id, None)
                        await self._show_on_the_card(duel, result)
                    raise
                if isinstance(posted, discord.Message) and posted.flags.ephemeral:
                    await self._duels.record_attempt(race_id, None)  # as only one player saw it
                    self._idle_until = None
                    return False
            await self._show_on_the_card(duel, result)
            await self._duels.mark_told(race_id)
            return is_news

    async def _show_on_the_card(self, duel: Duel, told: Message) -> None:
        card = duel_cards.as_card(told, duel.race.id)
        await update_cards(self.bot, duel.race.id, duel.race.place_id, to=card)

    async def _may_have_been_told(self, duel: Duel) -> bool:
        """Look for a result that went out just before a crash. In doubt, the card will give it."""
        if duel.tried_at is None:
            return False
        found = await own_messages_since(self.bot, duel.channel_id, duel.tried_at, self.bot.pace)
        rematch = DuelButton(duel.race.id, "rematch").custom_id
        return found is None or any(rematch in custom_ids_of(old) for old in found)

    async def _result(self, duel: Duel) -> Message:
        return duel_cards.result(duel, await self._rivalry(duel), self.bot.clock.now())

    async def _rivalry(self, duel: Duel) -> list[Duel]:
        return await self._duels.between(duel.race.place_id, duel.challenger.id, duel.opponent.id)
