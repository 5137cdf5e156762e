"""Records how a try ended, and keeps its player's sums in step."""

from sqlite3 import Connection

from bot.game import three_bv
from bot.live.match import Match
from bot.race.luck import lucky_guesses
from bot.race.rules import points

_RESULT = """
    UPDATE results SET points = :points, seconds = :seconds, mistakes = :mistakes, hints = :hints,
        three_bv = :three_bv, lucky = :lucky
    WHERE race_id = :race AND user_id = :user
"""
_SUMS = """
    UPDATE racers SET points = coalesce(points, 0) + :points, seconds = seconds + :seconds
    WHERE place_id = :place AND user_id = :user
"""
_FIRST_CLEAR = (
    "UPDATE races SET cleared_at = min(coalesce(cleared_at, :began), :began) WHERE id = :race"
)


def record_result(connection: Connection, race_id: int, match: Match) -> None:
    race = connection.execute("SELECT * FROM races WHERE id = ?", [race_id]).fetchone()
    earned = points(match)
    values = {
        "race": race_id,
        "place": race["place_id"],
        "user": match.starter.id,
        "began": match.started_at.timestamp(),
        "points": earned,
        # Giving up quickly must not win a tie.
        "seconds": max(0, (match.touched_at - match.started_at).total_seconds()) if earned else 0,
        "mistakes": match.mistakes,
        "hints": match.hints,
        "lucky": lucky_guesses(match) if earned else 0,
        "three_bv": three_bv(match.game.board),
    }
    connection.execute(_RESULT, values)
    if earned:
        connection.execute(_FIRST_CLEAR, values)
    if race["day"]:
        connection.execute(_SUMS, values)
