"""Finds and deletes what is stored about a person."""

import asyncio
import logging
from datetime import datetime, timedelta
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from bot.game import UserError
from bot.game.matches.marks import mark_in_game, mark_of
from bot.store import forgotten
from bot.store.database import Database
from bot.store.faults import StoreUnavailable
from bot.store.files import make_folder
from bot.store.locks import writing_lock
from bot.store.matches import load_match
from bot.store.races.records import TIME_TO_FINISH
from bot.store.races.wins import give_up_wins, settle_wins
from bot.store.rows import execute_each, tables_with
from bot.text import phrase

log = logging.getLogger(__name__)

_NOT_RECORDED = phrase(
    "I can't write to my disk, so nothing was deleted. Please tell this bot's host."
)
_POSTPONED = phrase(
    "My database is out of order, so your data is not deleted yet. I have recorded your request, "
    "and will carry it out once the database works."
)
RESULTS_KEPT_FOR = timedelta(days=365)
_ENDS_TOLD_FOR = timedelta(days=30)

# `:place` is NULL for every place.
_THEIRS = "user_id = :user AND (:place IS NULL OR results.place_id = :place)"
_OPEN_RACES = f"""
    SELECT races.id, salt FROM racers CROSS JOIN results USING (place_id, user_id)
    JOIN races ON races.id = race_id WHERE {_THEIRS} AND ends_at > :now
"""
_DELETE_RESULTS = (
    f"""DELETE FROM games WHERE id IN (
        SELECT game_id FROM racers CROSS JOIN results USING (place_id, user_id) WHERE {_THEIRS})""",
    "DELETE FROM racers WHERE user_id = :user AND (:place IS NULL OR place_id = :place)",
    """DELETE FROM duels WHERE (challenger_id = :user OR opponent_id = :user)
        AND (:place IS NULL OR (SELECT place_id FROM races WHERE id = race_id) = :place)""",
)
_WITHOUT_THEIR_CLEARS = """
    UPDATE races SET cleared_at = (
        SELECT min(started_at) FROM results WHERE race_id = races.id
        AND user_id != :user AND points > 0)
    WHERE id IN (
        SELECT race_id FROM results WHERE place_id = :place AND user_id = :user AND points > 0)
"""
# A seat stays, so that a shared game goes on and nobody moves up into the starter's.
_LEAVE_GAMES = (
    """DELETE FROM games
        WHERE solo AND id IN (SELECT game_id FROM players WHERE user_id = :user AND seat = 0)""",
    """UPDATE games SET last_mover_id = -1 - seat FROM players
        WHERE game_id = id AND user_id = :user AND last_mover_id = :user""",
    "UPDATE players SET user_id = -1 - seat, name = '', flagging = 0 WHERE user_id = :user",
)
_LAPSED = "SELECT user_id FROM racers GROUP BY user_id HAVING max(raced_at) <= :long_ago"
_EXPIRE = (
    "DELETE FROM learners WHERE touched_at <= :long_ago",
    f"DELETE FROM ended_schedules WHERE ended_at <= :now - {_ENDS_TOLD_FOR.total_seconds()}",
    "DELETE FROM spent_tries WHERE (SELECT ends_at FROM races WHERE id = race_id) <= :now",
    """DELETE FROM cards WHERE (SELECT ends_at FROM races WHERE id = race_id) <= :closed
        AND race_id NOT IN (SELECT race_id FROM duels WHERE may_post AND NOT is_told)""",
    # Someone who never answered a challenge is kept no longer than it is open.
    """DELETE FROM duels WHERE (SELECT ends_at FROM races WHERE id = race_id) <= CASE
        WHEN EXISTS (SELECT 1 FROM results WHERE race_id = duels.race_id AND user_id = opponent_id)
        THEN :long_ago ELSE :closed END""",
    f"DELETE FROM racers WHERE user_id IN ({_LAPSED})",
    """DELETE FROM races WHERE ends_at <= :closed
        AND NOT EXISTS (SELECT 1 FROM results WHERE race_id = races.id)""",
)
_HOLDINGS = """SELECT
    (SELECT count(*) FROM players JOIN games ON id = game_id
        WHERE user_id = :user AND race_id IS NULL),
    (SELECT count(*) FROM racers CROSS JOIN results USING (place_id, user_id)
        WHERE user_id = :user)
"""


class Postponed(UserError):
    """A request to be forgotten is on the list, but has not been carried out."""


class Holdings(NamedTuple):
    games: int = 0
    results: int = 0


class PersonalData:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def holdings(self, user_id: int) -> Holdings:
        return await self._database.read(lambda db: _holdings(db, user_id)) or Holdings()

    async def forget(self, user_id: int, now: datetime) -> Holdings:
        """Record a user's request, delete all that is stored about them, and return how much.

        Raises `Postponed` if it was recorded but the database can't be changed now.
        """
        data_dir = self._database.folder

        def record() -> None:
            make_folder(data_dir)
            with writing_lock(data_dir):
                forgotten.add(data_dir, user_id, now)

        def job(connection: Connection) -> Holdings:
            held = _holdings(connection, user_id)
            carry_out_requests(connection, data_dir, now)
            return held

        try:
            await asyncio.to_thread(record)
        except OSError as error:
            log.error("A request to be forgotten can't be recorded in %s: %s", data_dir, error)
            raise UserError(_NOT_RECORDED) from None
        try:
            return await self._database.erase(job) or Holdings()
        except StoreUnavailable:
            raise Postponed(_POSTPONED) from None

    async def results_in(self, user_id: int, place_id: int) -> int:
        query = "SELECT count(*) FROM results WHERE place_id = ? AND user_id = ?"
        found = await self._database.read(
            lambda db: db.execute(query, [place_id, user_id]).fetchone()
        )
        return found[0] if found else 0

    async def strike(self, user_id: int, place_id: int, now: datetime) -> bool:
        """Removes someone's results in one place, from its streak too. False if they had none."""

        def job(connection: Connection) -> int:
            connection.execute(_WITHOUT_THEIR_CLEARS, {"user": user_id, "place": place_id})
            give_up_wins(connection, user_id, place_id)
            return _delete_results(connection, user_id, place_id, now)

        return bool(await self._database.erase(job))

    async def delete_expired(self, now: datetime) -> None:
        moments = {"now": now, "long_ago": now - RESULTS_KEPT_FOR, "closed": now - TIME_TO_FINISH}

        def job(connection: Connection) -> None:
            since = {"long_ago": moments["long_ago"].timestamp()}
            for (user_id,) in connection.execute(_LAPSED, since).fetchall():
                settle_wins(connection, user_id, now)
            execute_each(connection, _EXPIRE, moments)
            # A host may have put a file back by hand, or mended one that was out of order.
            forgotten.take_from(connection, self._database.folder)
            carry_out_requests(connection, self._database.folder, now)
            forgotten.expire(connection, self._database.folder, now)

        await self._database.erase(job)


def carry_out_requests(connection: Connection, data_dir: Path, now: datetime) -> None:
    """Forget everyone who has asked for that since this database last did so."""
    if not (waiting := forgotten.waiting(connection, data_dir)):
        return
    ids = tables_with(connection, "user_id", "challenger_id", "opponent_id")
    everyone = " UNION ".join(f"SELECT {column} FROM {table}" for table, column in ids)
    for (user_id,) in connection.execute(everyone).fetchall():
        if forgotten.mark(user_id) in waiting:
            _forget(connection, user_id, now)
    forgotten.note_as_done(connection, waiting)


def _forget(connection: Connection, user_id: int, now: datetime) -> None:
    settle_wins(connection, user_id, now)
    _delete_results(connection, user_id, None, now)
    _keep_sit_outs(connection, user_id)
    rest = (
        f"DELETE FROM {each} WHERE user_id = :user"
        for each, _ in tables_with(connection, "user_id")
    )
    for query in *_LEAVE_GAMES, *rest:
        connection.execute(query, {"user": user_id})


def _holdings(connection: Connection, user_id: int) -> Holdings:
    return Holdings(*connection.execute(_HOLDINGS, {"user": user_id}).fetchone())


def _keep_sit_outs(connection: Connection, user_id: int) -> None:
    query = "SELECT game_id, seat FROM players WHERE user_id = ? AND seat AND mistakes"
    for game_id, seat in connection.execute(query, [user_id]).fetchall():
        if (match := load_match(connection, game_id)) and not match.game.is_over:
            connection.execute(
                "UPDATE players SET mark = ? WHERE game_id = ? AND seat = ?",
                [mark_in_game(user_id, game_id), game_id, seat],
            )


def _delete_results(
    connection: Connection, user_id: int, place_id: int | None, now: datetime
) -> int:
    values = {"user": user_id, "place": place_id, "now": now.timestamp()}
    for race_id, salt in connection.execute(_OPEN_RACES, values).fetchall():
        connection.execute(
            "INSERT OR IGNORE INTO spent_tries VALUES (?, ?)", [race_id, mark_of(user_id, salt)]
        )
    return sum(connection.execute(query, values).rowcount for query in _DELETE_RESULTS)
