"""Released names of races, as adapters over today's."""

from datetime import date, datetime
from typing import Any, NamedTuple, Self

from bot.race.ids import RecapButton
from bot.race.mornings import News
from bot.race.tables import Period, Placing, Recap, recap_text
from bot.render.message import Button, Message
from bot.store import Standings
from bot.text import label


class Card(NamedTuple):
    """A race's card as it was released. It can stand wherever a `PostedCard` is wanted."""

    channel_id: int
    message_id: int
    language: str

    @property
    def has_recap(self) -> bool:
        return isinstance(self, MorningCard)


class MorningCard(Card):
    pass


class Standing(NamedTuple):
    """A leaderboard's line as it was released. It can stand wherever a `Placing` is wanted."""

    place: int
    user_id: int
    name: str
    points: int
    streak: int

    @property
    def seconds(self) -> float | None:
        return None

    @property
    def wins(self) -> int:
        return 0


class TimedStanding(Standing):
    seconds = 0.0

    def taking(self, seconds: float) -> Self:
        self.seconds = seconds
        return self


async def leaderboard(
    self: Standings, place_id: int, period: Period, user_id: int, now: datetime
) -> list[Standing]:
    return [*map(_as_standing, await self.placings(place_id, period, user_id, now))]


async def news(self: Standings, place_id: int, day: date, ends_at: datetime) -> News:
    recap, champion = await self.morning_news(place_id, day, ends_at)
    standing: Any = champion and _as_standing(champion)
    return News(recap, standing)


def _as_standing(line: Placing) -> Standing:
    standing = TimedStanding(line.place, line.user_id, line.name, line.points, line.streak)
    return standing.taking(line.seconds or 0)


rank = property(lambda result: (-(result.points or 0), result.points is None, result.seconds))


def recap_message(recap: Recap) -> Message:
    standings = Button(label("button", "Standings"), RecapButton(recap.race.id).custom_id)
    return Message(recap_text(recap, is_closed=True), [[standings]])
