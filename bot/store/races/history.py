"""Reads one player's wins, best times and last days in one place."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from sqlite3 import Connection
from typing import NamedTuple

from bot.game import Logic
from bot.store.matches import board_in
from bot.store.races.races import today_in
from bot.store.races.wins import FIRST_PLACE, wins_in

CHARTED_DAYS = 30
_CLEARS = """
    SELECT code, level, logic, seconds FROM results JOIN races ON races.id = race_id
    WHERE results.place_id = :place AND user_id = :user AND points > 0 AND NOT is_from_code
    ORDER BY seconds DESC
"""
# Today's try is left out until it has ended. An earlier one with no points was abandoned.
_DAYS = f"""
    SELECT races.day, points NOTNULL OR user_id NOTNULL AND races.day < :today,
        CASE WHEN points THEN seconds END, coalesce(mistakes, 0),
        (SELECT clears.seconds {FIRST_PLACE})
    FROM races LEFT JOIN results ON race_id = races.id AND user_id = :user
    WHERE races.place_id = :place AND races.day BETWEEN :since AND :today
"""


class Day(NamedTuple):
    date: date
    has_tried: bool = False
    seconds: float | None = None  # None with no clear
    mistakes: int = 0
    winners_seconds: float | None = None


class BoardType(NamedTuple):
    width: int
    height: int
    level: str


class History(NamedTuple):
    wins: int
    best_seconds: Mapping[BoardType, float]
    days: Sequence[Day]  # in order, and ending with today


def history_in(connection: Connection, place_id: int, user_id: int, now: datetime) -> History:
    today = today_in(connection, place_id, now).day.toordinal()
    charted = range(today + 1 - CHARTED_DAYS, today + 1)
    values = {"place": place_id, "user": user_id, "since": charted[0], "today": today}
    bests = {}
    for row in connection.execute(_CLEARS, values):
        board, is_evil = board_in(row), row["logic"] == Logic.EVIL
        bests[BoardType(board.width, board.height, row["logic" if is_evil else "level"])] = row[
            "seconds"
        ]
    raced = {day: rest for day, *rest in connection.execute(_DAYS, values)}
    days = [Day(date.fromordinal(day), *raced.get(day, ())) for day in charted]
    return History(wins_in(connection, place_id, range(today + 1), now)[user_id], bests, days)
