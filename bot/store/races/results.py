"""Records how a try ended, and keeps its player's sums in step."""

from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

_RESULT = """
    UPDATE results SET points = :points, seconds = :seconds, mistakes = :mistakes, hints = :hints,
        lucky = :lucky
    WHERE race_id = :race_id AND user_id = :user_id
"""
_SUMS = """
    UPDATE racers SET points = coalesce(points, 0) + :points, seconds = seconds + :seconds
    WHERE place_id = :place AND user_id = :user_id
"""
_FIRST_CLEAR = """
    UPDATE races SET cleared_at = min(coalesce(cleared_at, :began), :began) WHERE id = :race_id
"""


class Score(NamedTuple):
    race_id: int
    user_id: int
    started_at: datetime
    points: int
    seconds: float
    mistakes: int
    hints: int
    lucky: int


def record_score(connection: Connection, score: Score) -> None:
    race = connection.execute("SELECT * FROM races WHERE id = ?", [score.race_id]).fetchone()
    values = score._asdict() | {"place": race["place_id"], "began": score.started_at.timestamp()}
    connection.execute(_RESULT, values)
    if score.points:
        connection.execute(_FIRST_CLEAR, values)
    if race["day"]:
        connection.execute(_SUMS, values)
