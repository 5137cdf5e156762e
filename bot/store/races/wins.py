"""Who has won the daily races: first place with a clear, in a closed race that two people tried."""

from collections import Counter
from datetime import datetime
from sqlite3 import Connection

from bot.store.races.records import TIME_TO_FINISH

# These two go inside a query of `races`. The first repeats the terms of `clears_by_rank`.
FIRST_PLACE = """
    FROM results AS clears WHERE clears.race_id = races.id AND clears.day > 0 AND clears.points > 0
    ORDER BY clears.points DESC, clears.seconds, clears.user_id LIMIT 1
"""
_WINNER = f"""coalesce(winner_id, (SELECT (SELECT clears.user_id {FIRST_PLACE})
    FROM results WHERE race_id = races.id LIMIT 1 OFFSET 1), 0)"""

_WINNERS = f"""
    SELECT {_WINNER} FROM races
    WHERE place_id = :place AND day BETWEEN max(:since, 1) AND :until AND ends_at <= :closed
"""
_SETTLE = f"""
    UPDATE races SET winner_id = coalesce(nullif({_WINNER}, :user), 0)
    WHERE day AND ends_at <= :closed AND id IN (
        SELECT race_id FROM racers CROSS JOIN results USING (place_id, user_id)
        WHERE user_id = :user)
"""


def wins_in(connection: Connection, place_id: int, days: range, now: datetime) -> Counter[int]:
    values = {"place": place_id, "since": days[0], "until": days[-1], "closed": _closed_by(now)}
    return Counter(user_id for (user_id,) in connection.execute(_WINNERS, values))


def settle_wins(connection: Connection, user_id: int, now: datetime) -> None:
    """Store who won a person's races before they are forgotten, so that others' wins stay."""
    connection.execute(_SETTLE, {"user": user_id, "closed": _closed_by(now)})


def give_up_wins(connection: Connection, user_id: int, place_id: int) -> None:
    """Pass each of a struck person's wins to whoever was next."""
    query = "UPDATE races SET winner_id = NULL WHERE place_id = ? AND winner_id = ?"
    connection.execute(query, [place_id, user_id])


def _closed_by(now: datetime) -> float:
    return (now - TIME_TO_FINISH).timestamp()
