"""Reads a place's daily results together."""

import calendar
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from bot.store.database import Database
from bot.store.races.history import History, history_in
from bot.store.races.races import Today, race_in, results_of, today_in
from bot.store.races.records import Race, Result, rank_of
from bot.store.races.streaks import Streak, midday, streak_of
from bot.store.races.wins import wins_in

LONGEST_TABLE = 10
_SECONDS_IN_A_POINT = 10**6  # more than any week's tries take
_ALL_TIME = """
    SELECT user_id, points, seconds FROM racers WHERE place_id = :place AND points IS NOT NULL
"""
# CROSS JOIN makes SQLite go player by player, and read only the end of each one's results.
_RECENT = """
    SELECT racers.user_id, sum(results.points) AS points, sum(results.seconds) AS seconds
    FROM racers CROSS JOIN results USING (place_id, user_id)
    WHERE place_id = :place AND day >= :since AND results.points IS NOT NULL
    GROUP BY racers.user_id
"""
# One number orders days by points and then by time, and its sum gives back the sums of both.
_BEST_DAYS = """
    SELECT user_id, (
        SELECT sum(score) FROM (
            SELECT points * :worth - seconds AS score FROM results
            WHERE place_id = :place AND user_id = racers.user_id AND day BETWEEN :since AND :until
                AND points IS NOT NULL
            ORDER BY score DESC LIMIT :days)
    ) FROM racers WHERE place_id = :place
"""
_FIGURES = """
    SELECT count(*), total(points > 0) FROM results WHERE place_id = ? AND user_id = ? AND day > 0
"""
_CLEARS = """
    SELECT results.day, started_at, ends_at FROM results JOIN races ON races.id = race_id
    WHERE results.place_id = ? AND user_id = ? AND results.day > 0 AND points > 0
    ORDER BY results.day
"""
_PLAYERS = """
    SELECT count(*) FROM racers WHERE place_id = :place AND EXISTS (
        SELECT 1 FROM results
        WHERE place_id = :place AND user_id = racers.user_id AND day > :before)
"""
_YESTERDAY = "SELECT * FROM races WHERE place_id = ? AND day = ?"
_CLEARED_DAYS = """
    SELECT day, cleared_at, ends_at FROM races
    WHERE place_id = ? AND day BETWEEN 1 AND ? AND cleared_at IS NOT NULL ORDER BY day
"""


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"


DAYS = {Period.TODAY: 1, Period.WEEK: 7, Period.MONTH: 30}
BEST_DAYS = 5  # of the week's seven
_WINS_BREAK_TIES = Period.MONTH, Period.ALL


class Placing(NamedTuple):
    """One player's line on a leaderboard."""

    place: int
    user_id: int
    name: str
    points: int
    streak: int
    seconds: float | None = None
    wins: int = 0


class Figures(NamedTuple):
    races: int = 0
    clears: int = 0
    streak: int = 0
    best_streak: int = 0


class Recap(NamedTuple):
    race: Race
    results: Sequence[Result]
    streak: int


class News(NamedTuple):
    recap: Recap | None = None
    champion: Placing | None = None  # of the week before, on a Monday


class Finish(NamedTuple):
    """How a try that has ended stands. It has the points that it was given at the time."""

    points: int
    lucky: int
    place: int
    players: int
    streak: int = 0


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def placings(
        self, place_id: int, period: Period, user_id: int, now: datetime
    ) -> list[Placing]:
        """List a leaderboard's top ten, and that user wherever they are."""

        def job(connection: Connection) -> list[Placing]:
            today = today_in(connection, place_id, now)
            return _table(connection, place_id, period, user_id, today, now)

        return await self._database.read(job) or []

    async def figures(self, place_id: int, user_id: int, now: datetime) -> Figures:
        def job(connection: Connection) -> Figures:
            races, clears = connection.execute(_FIGURES, [place_id, user_id]).fetchone()
            streak = _streak(connection, place_id, user_id)
            current = _as_of(streak, today_in(connection, place_id, now))
            return Figures(races, int(clears), current, streak.best)

        return await self._database.read(job) or Figures()

    async def history(self, place_id: int, user_id: int, now: datetime) -> History:
        found = await self._database.read(lambda db: history_in(db, place_id, user_id, now))
        return found or History(0, {}, ())

    async def players_this_week(self, place_id: int, now: datetime) -> int:
        def job(connection: Connection) -> int:
            before = today_in(connection, place_id, now).day.toordinal() - DAYS[Period.WEEK]
            values = {"place": place_id, "before": before}
            return int(connection.execute(_PLAYERS, values).fetchone()[0])

        return await self._database.read(job) or 0

    async def finish(self, race_id: int, user_id: int, now: datetime) -> Finish | None:
        """How a try that has ended stands, or None if its race closed before it had a result."""

        def job(connection: Connection) -> Finish | None:
            query = "SELECT * FROM results WHERE race_id = ? AND user_id = ? AND points NOTNULL"
            if not (own := connection.execute(query, [race_id, user_id]).fetchone()):
                return None
            order = [result.user_id for result in results_of(connection, race_id)]
            streak = _streak(connection, own["place_id"], user_id) if own["day"] else Streak()
            days = _as_of(streak, today_in(connection, own["place_id"], now))
            return Finish(own["points"], own["lucky"], order.index(user_id) + 1, len(order), days)

        return await self._database.read(job)

    async def morning_news(self, place_id: int, day: date, ends_at: datetime) -> News:
        """What the morning card tells before the race that has this day and end."""

        def job(connection: Connection) -> News:
            today, best = Today(day, ends_at, None), None
            if day.weekday() == calendar.MONDAY:
                sunday = Today(day - timedelta(days=1), ends_at - timedelta(days=1), None)
                best = next(
                    iter(_table(connection, place_id, Period.WEEK, 0, sunday, ends_at)), None
                )
            return News(_recap(connection, place_id, today), best if best and best.points else None)

        return await self._database.read(job) or News()


def _table(
    connection: Connection, place_id: int, period: Period, user_id: int, today: Today, now: datetime
) -> list[Placing]:
    day = today.day.toordinal()
    wins = wins_in(connection, place_id, range(day + 1 - DAYS.get(period, day), day + 1), now)
    tie_breaks = wins if period in _WINS_BREAK_TIES else Counter[int]()
    ranks = sorted(
        (rank_of(racer_id, points, seconds, tie_breaks[racer_id]), racer_id, points, seconds)
        for racer_id, points, seconds in _sums(connection, place_id, period, day)
    )
    found = []
    for place, (_, racer_id, points, seconds) in enumerate(ranks, 1):
        if place <= LONGEST_TABLE or racer_id == user_id:
            query = "SELECT name FROM racers WHERE place_id = ? AND user_id = ?"
            (name,) = connection.execute(query, [place_id, racer_id]).fetchone()
            streak = _as_of(_streak(connection, place_id, racer_id), today)
            found.append(Placing(place, racer_id, name, points, streak, seconds, wins[racer_id]))
    return found


def _sums(
    connection: Connection, place_id: int, period: Period, day: int
) -> Iterator[tuple[int, int, float]]:
    """Each player's ID, points and seconds in the period that ends on `day`."""
    values = {"place": place_id, "since": day + 1 - DAYS.get(period, 0), "until": day}
    if period is not Period.WEEK:
        yield from connection.execute(_ALL_TIME if period is Period.ALL else _RECENT, values)
        return
    values |= {"worth": _SECONDS_IN_A_POINT, "days": BEST_DAYS}
    for user_id, score in connection.execute(_BEST_DAYS, values):
        if score is not None:
            minus_points, seconds = divmod(-score, _SECONDS_IN_A_POINT)
            yield user_id, -int(minus_points), round(seconds, 3)


def _recap(connection: Connection, place_id: int, today: Today) -> Recap | None:
    keys = place_id, today.day.toordinal() - 1
    row = connection.execute(_YESTERDAY, keys).fetchone()
    if not (row and (results := results_of(connection, row["id"]))):
        return None
    streak = streak_of(connection.execute(_CLEARED_DAYS, keys))
    return Recap(race_in(row), results, _as_of(streak, today))


def _streak(connection: Connection, place_id: int, user_id: int) -> Streak:
    return streak_of(connection.execute(_CLEARS, [place_id, user_id]))


def _as_of(streak: Streak, today: Today) -> int:
    return streak.current(today.day.toordinal(), midday(today.ends_at.timestamp()))
