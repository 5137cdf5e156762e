"""Finds the daily race and draws cards, for clicks and for scheduled posts alike."""

from datetime import datetime

from bot.app.client import Spoilsweeper
from bot.race import cards
from bot.race.boards import daily_race
from bot.race.mornings import morning_card
from bot.race.rules import Race
from bot.render.message import Message
from bot.store import Races, Standings
from bot.text import Language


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
