"""Makes one day's posts in one channel, and repeats none that an earlier attempt made."""

import secrets
from dataclasses import replace
from datetime import date, datetime
from functools import lru_cache

import discord

from bot.chat.message import Message, Ping
from bot.chat.shapes import find_code
from bot.runtime.client import Spoilsweeper
from bot.runtime.delivery.parts import custom_ids_of
from bot.runtime.delivery.posts import own_messages_since, post
from bot.runtime.delivery.retry import Undelivered
from bot.store import Cards, Races, Schedules, Standings
from bot.store.races.cards import PostedCard
from bot.store.schedules import Post, Schedule
from bot.text import Language
from bot.text.zones import zone_info
from cogs.daily.board import scheduled_board
from cogs.race.card_updates import draw_card, ping_of, todays_race
from cogs.race.ids import MorningButton

_SNOWFLAKE_LOW_BITS = 22


class Morning:
    def __init__(self, bot: Spoilsweeper, schedule: Schedule, due: datetime, now: datetime) -> None:
        self._bot, self._schedule, self._due, self._now = bot, schedule, due, now
        self._schedules = Schedules(bot.database)
        self._channel = bot.get_partial_messageable(schedule.channel_id)
        self._language = bot.language_of(schedule.guild_id, schedule.language)
        self._nonce = f"{schedule.channel_id:x}-{int(due.timestamp()) // 60:x}"

    async def post(self) -> None:
        """Make the day's posts, or raise `Undelivered`."""
        earlier, ping = await self._posted_earlier(), ping_of(self._bot, self._schedule)
        board = None if self._schedule.post is Post.RACE else await self._board()
        if board and any(find_code(old.content) == find_code(board.text) for old in earlier):
            return
        await self._schedules.record_attempt(self._channel.id, self._now)
        try:
            if await self._is_card_wanted():
                await self._post_card(earlier, ping)
                ping = None
        except Undelivered as error:
            # AutoMod may object to a player's name, which must not cost the channel its board.
            if not (board and error.is_refusal):
                raise
        if board:
            await post(self._channel, replace(board, ping=ping), self._nonce, self._bot.pace)

    async def _board(self) -> Message:
        """The board of the day when the post was due, so that a late one is not tomorrow's."""
        zone = zone_info(await self._bot.servers.zone(self._schedule.guild_id))
        day = self._due.astimezone(zone).date()
        return await self._bot.workers.quick.run_anyway(_daily_message, day, self._language)

    async def _is_card_wanted(self) -> bool:
        if self._schedule.post is not Post.BOTH:
            return self._schedule.post is Post.RACE
        database, place = self._bot.database, self._schedule.guild_id
        day, ends_at, _ = await Races(database).today(place, self._now)
        return any(await Standings(database).morning_news(place, day, ends_at))

    async def _post_card(self, earlier: list[discord.Message], ping: Ping | None) -> None:
        bot, place = self._bot, self._schedule.guild_id
        new_id = discord.utils.time_snowflake(self._now) | secrets.randbits(_SNOWFLAKE_LOW_BITS)
        race = await todays_race(bot, place, new_id, self._now)
        cards = (MorningButton.among(custom_ids_of(old)) for old in earlier)
        if race.id not in (self._schedule.recapped_race, *(card.race for card in cards if card)):
            card = await draw_card(bot, race.id, place, self._language, is_morning=True)
            card = replace(card, ping=ping)
            posted = await post(self._channel, card, f"{self._nonce}r", bot.pace)
            await self._schedules.record_recap(self._channel.id, race.id)
            if posted:
                kept = PostedCard(self._channel.id, posted.id, self._language.code, has_recap=True)
                await Cards(bot.database).add(race.id, kept, is_editable=True)

    async def _posted_earlier(self) -> list[discord.Message]:
        """Find the messages that an attempt posted before a crash kept it from recording them."""
        attempt = self._schedule.attempted_at
        if attempt is None or attempt < self._due:
            return []
        # If the bot may not look, the nonce will have to do.
        found = await own_messages_since(self._bot, self._channel.id, attempt, self._bot.pace)
        return [old for old in found or () if old.interaction_metadata is None]


@lru_cache(maxsize=32)
def _daily_message(day: date, language: Language) -> Message:
    return replace(scheduled_board(day, language), language=language)
