"""Reads a place's daily results together."""

from datetime import datetime
from sqlite3 import Connection

from bot.race.cards import LONGEST_TABLE
from bot.race.streaks import Streak, streak_of
from bot.race.tables import DAYS, Figures, Period, Recap, Standing
from bot.store.database import Database
from bot.store.races import race_in, results_of, today_in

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
_RANKED = """
    SELECT * FROM (
        SELECT row_number() OVER (ORDER BY points DESC, seconds, user_id) AS place, user_id, points
        FROM ({sums})
    ) WHERE place <= :most OR user_id = :user
"""
_FIGURES = """
    SELECT count(*), total(points > 0), min(seconds) FILTER (WHERE points > 0),
        max(three_bv / max(seconds, 1.0)) FILTER (WHERE points > 0)
    FROM results WHERE place_id = ? AND user_id = ? AND day > 0
"""
_YESTERDAY = "SELECT * FROM races WHERE place_id = ? AND day = ?"
_CLEARED_DAYS = """
    SELECT day, cleared_at, ends_at FROM races
    WHERE place_id = ? AND day BETWEEN 1 AND ? AND cleared_at IS NOT NULL ORDER BY day
"""


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def leaderboard(
        self, place_id: int, period: Period, user_id: int, now: datetime
    ) -> list[Standing]:
        """The top ten, and that user wherever they are."""

        def job(connection: Connection) -> list[Standing]:
            today = today_in(connection, place_id, now).day.toordinal()
            query = _RANKED.format(sums=_ALL_TIME if period is Period.ALL else _RECENT)
            since = today + 1 - DAYS.get(period, 0)
            values = {"place": place_id, "since": since, "most": LONGEST_TABLE, "user": user_id}
            found = []
            for place, racer_id, points in connection.execute(query, values).fetchall():
                name, streak = _racer(connection, place_id, racer_id)
                found.append(
                    Standing(place, racer_id, name, points, streak.current(today, now.timestamp()))
                )
            return sorted(found)

        return await self._database.read(job) or []

    async def figures(self, place_id: int, user_id: int, now: datetime) -> Figures:
        def job(connection: Connection) -> Figures:
            races, clears, seconds, speed = connection.execute(
                _FIGURES, [place_id, user_id]
            ).fetchone()
            if not races:
                return Figures()
            today, streak = (
                today_in(connection, place_id, now).day.toordinal(),
                _racer(connection, place_id, user_id)[1],
            )
            return Figures(
                races,
                int(clears),
                seconds,
                speed,
                streak.current(today, now.timestamp()),
                streak.best,
            )

        return await self._database.read(job) or Figures()

    async def recap(self, place_id: int, now: datetime) -> Recap | None:
        """None unless somebody raced yesterday."""

        def job(connection: Connection) -> Recap | None:
            keys = place_id, today_in(connection, place_id, now).day.toordinal() - 1
            row = connection.execute(_YESTERDAY, keys).fetchone()
            if not (row and (results := results_of(connection, row["id"]))):
                return None
            return Recap(
                race_in(row), results, streak_of(connection.execute(_CLEARED_DAYS, keys)).length
            )

        return await self._database.read(job)


def _racer(connection: Connection, place_id: int, user_id: int) -> tuple[str, Streak]:
    query = """SELECT name, streak, best_streak, streak_day, streak_grace FROM racers
        WHERE place_id = ? AND user_id = ?"""
    name, *streak = connection.execute(query, [place_id, user_id]).fetchone()
    return name, Streak(*streak)
