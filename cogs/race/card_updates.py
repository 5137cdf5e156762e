"""Finds the daily race, and draws and updates cards, for clicks and scheduled posts alike."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import datetime

import discord

from bot.chat.message import Message, Ping
from bot.game import UserError
from bot.runtime.client import Spoilsweeper
from bot.runtime.delivery import is_user_install
from bot.runtime.delivery.merging import MergedEdits
from bot.runtime.delivery.parts import for_editing
from bot.runtime.delivery.retry import REQUEST_ERRORS
from bot.store import Cards, Races, Schedules, Standings, StoreUnavailable
from bot.store.races.cards import PostedCard
from bot.store.races.records import Race
from bot.store.schedules import Schedule
from bot.text import Language, lines
from bot.text.languages import language_for
from cogs.race import cards
from cogs.race.boards import daily_race
from cogs.race.mornings import morning_card

_EDITS = MergedEdits()


async def todays_race(bot: Spoilsweeper, place_id: int, new_id: int, now: datetime) -> Race:
    """Today's race in this place. It is dealt and stored when somebody first asks for it."""
    races = Races(bot.database)
    day, ends_at, race = await races.today(place_id, now)
    if race:
        return race
    # Sunday's board can take a second to deal, which would hold up hints.
    dealt = await bot.workers.long.run_anyway(daily_race, new_id, place_id, day, ends_at)
    return await races.add(dealt, now)


async def draw_card(
    bot: Spoilsweeper, race_id: int, place_id: int, language: Language, *, is_morning: bool = False
) -> Message:
    race, results = await Races(bot.database).standings(race_id, place_id)
    if is_morning and race.day:
        news = await Standings(bot.database).morning_news(place_id, race.day, race.ends_at)
        return morning_card(news, race, results, bot.clock.now(), language)
    return cards.card(race, results, bot.clock.now(), language)


def ping_of(bot: Spoilsweeper, schedule: Schedule) -> Ping | None:
    """The role that a schedule notifies, or None if it has none or that has been deleted."""
    role_id, guild = schedule.role_id, bot.get_guild(schedule.guild_id)
    if role_id is None or (guild and not guild.unavailable and not guild.get_role(role_id)):
        return None
    return Ping(role_id, is_role=True)


async def remember_card(
    bot: Spoilsweeper,
    interaction: discord.Interaction,
    race_id: int,
    message: discord.Message,
    language: str,
    *,
    has_recap: bool = False,
) -> None:
    """Note a card that was posted or pressed in this interaction, if everyone can see it."""
    is_hidden = interaction.guild_id and not interaction.app_permissions.view_channel
    is_editable = not (is_hidden or is_user_install(interaction))
    if not message.flags.ephemeral:
        card = PostedCard(message.channel.id, message.id, language, has_recap)
        with contextlib.suppress(StoreUnavailable):
            await Cards(bot.database).add(race_id, card, is_editable=is_editable)


async def update_card(
    bot: Spoilsweeper,
    race_id: int,
    place_id: int,
    card: PostedCard,
    edit: Callable[[Message], Awaitable[object]],
    showing: str | None = None,
) -> None:
    async def draw() -> Message:
        language = language_for(card.language)
        shown = await draw_card(bot, race_id, place_id, language, is_morning=card.has_recap)
        schedule = await Schedules(bot.database).get(card.channel_id) if card.has_recap else None
        # An edit notifies nobody. The mention stays so that people can see what called them.
        ping = ping_of(bot, schedule) if schedule else None
        return replace(shown, text=lines(ping.mention, shown.text)) if ping else shown

    await _EDITS.refresh(card.message_id, showing, draw, edit)


async def update_cards(
    bot: Spoilsweeper, race_id: int, place_id: int, but: int = 0, *, to: Message | None = None
) -> None:
    """Redraw a race's public cards, `but` one, or change them `to` a message.

    If an edit fails, the next click makes up for it.
    """
    store = Cards(bot.database)

    async def update(card: PostedCard) -> None:
        message = bot.get_partial_messageable(card.channel_id).get_partial_message(card.message_id)

        async def edit(shown: Message) -> None:
            await bot.pace.run(
                lambda: message.edit(**for_editing(shown, language_for(card.language)))
            )

        with contextlib.suppress(UserError, *REQUEST_ERRORS):
            try:
                await (edit(to) if to else update_card(bot, race_id, place_id, card, edit))
            except (discord.NotFound, discord.Forbidden) as refusal:
                is_gone = isinstance(refusal, discord.NotFound)
                await store.stop_editing(race_id, card.message_id, is_gone=is_gone)

    with contextlib.suppress(UserError):
        others = [card for card in await store.editable(race_id) if card.message_id != but]
        await asyncio.gather(*map(update, others))
