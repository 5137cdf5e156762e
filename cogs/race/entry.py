"""What races and duels share: dealing a board, and giving each player their one try."""

import asyncio
import contextlib
from dataclasses import replace
from datetime import datetime

import discord

from bot.game.live import Game
from bot.game.matches.match import Match
from bot.game.matches.modes import Display, Try
from bot.game.matches.people import Actor, Player
from bot.inputs.dealing import lane_to_deal
from bot.inputs.options import PRESETS, RaceOptions
from bot.runtime.client import Spoilsweeper
from bot.runtime.delivery import Reply, Undelivered
from bot.runtime.keyed import PerKey
from bot.runtime.origin import place_of
from bot.store import Races, StoreUnavailable, Tries
from bot.store.races.races import RaceClosed
from bot.store.races.records import Race
from bot.text import lines, phrase
from bot.text.languages import language_for
from cogs.play.cog import LiveGames
from cogs.play.names import actor_of
from cogs.race.boards import one_off_race, turned, turned_window
from cogs.race.card_updates import draw_card, todays_race

# A race's tries begin one at a time, so each player gets the next way to turn the board.
_ENTERING = PerKey(asyncio.Lock)
_NOT_SPENT = phrase("I couldn't show you the board, so you still have your try.")
_MOVED_ON = phrase("That race has closed. Here is today's.")


async def enter(tries: Tries, race: Race, match_id: int, person: Actor, now: datetime) -> Match:
    """Return the person's try, which begins now unless they have one."""
    async with _ENTERING[race.id]:
        if had := await tries.try_of(race.id, person.id):
            return had.as_of(now)
        seat = await tries.next_seat(race, person.id, now)
        board, mode = turned(race.board, seat), Try(race.id, race.closes_at)
        display = mode.display_for(board)
        match = Match(
            id=match_id,
            game=Game.begin(board),
            logic=race.logic,
            mode=mode,
            display=display,
            window=turned_window(race.board, seat) if display is Display.WINDOW else (0, 0),
            players=(Player(person.id, person.name),),
            started_at=now,
            touched_at=now,
        )
        await tries.begin(race, match)
        return match


async def show_try(
    bot: Spoilsweeper, interaction: discord.Interaction, reply: Reply, race_id: int
) -> bool:
    """Show the player their try. Returns whether it has only now begun."""
    place, now = place_of(interaction), bot.clock.now()
    try:
        race = await Races(bot.database).find(race_id, place)
        match = await enter(Tries(bot.database), race, interaction.id, actor_of(interaction), now)
    except RaceClosed:
        today = await todays_race(bot, place, interaction.id, now)
        shown = await draw_card(bot, today.id, place, language_for(interaction.locale))
        await reply.acknowledge()
        await reply.whisper(replace(shown, text=lines(_MOVED_ON, shown.text)))
        return False
    try:
        await reply.acknowledge()
        await reply.whisper(await bot.cog(LiveGames).referees[Try].draw(match, None))
    except Exception:
        if match.id == interaction.id:  # else an earlier press has shown it
            await Tries(bot.database).withdraw(match.id)
            with contextlib.suppress(Undelivered):
                await reply.whisper(_NOT_SPENT)
        raise
    return match.id == interaction.id


async def deal_one_off(
    bot: Spoilsweeper, interaction: discord.Interaction, options: RaceOptions
) -> Race:
    """A one-off race, which is not yet stored."""
    lane = bot.workers[lane_to_deal(PRESETS[options.size], options.logic, options.code)]
    place, now = place_of(interaction), bot.clock.now()
    return await lane.run(one_off_race, interaction.id, place, options, now)


async def note_name(bot: Spoilsweeper, interaction: discord.Interaction) -> None:
    """Update the caller's name in the standings, which only their own clicks can do."""
    with contextlib.suppress(StoreUnavailable):
        await Tries(bot.database).rename(place_of(interaction), actor_of(interaction))
