"""Keeps each player's one try at a race."""

from datetime import UTC, datetime
from sqlite3 import Connection
from typing import NamedTuple

from bot.game import UserError
from bot.game.matches.marks import mark_of
from bot.game.matches.match import Match
from bot.game.matches.people import Actor
from bot.store.database import Database
from bot.store.matches import load_match, save_match
from bot.store.races.races import CLOSED, RaceClosed, race_row
from bot.store.races.records import TIME_TO_FINISH, Race
from bot.store.rows import upsert
from bot.text import phrase

SPENT = phrase("You have had your try at this race, and its result has been deleted.")
_TRIES = """
    SELECT (SELECT count(*) FROM results WHERE race_id = :race)
         + (SELECT count(*) FROM spent_tries WHERE race_id = :race)
"""
_UNDER_WAY = """
    SELECT game_id, started_at, race_id, results.place_id
    FROM racers CROSS JOIN results USING (place_id, user_id)
    JOIN races ON races.id = race_id WHERE user_id = ? AND results.points ISNULL AND ends_at > ?
    ORDER BY started_at
"""
_IS_SHUT_OUT = "SELECT 1 FROM duels WHERE race_id = ? AND ? NOT IN (challenger_id, opponent_id)"
_UNPLAYED = """
    SELECT race_id, user_id FROM games JOIN players ON game_id = id
    WHERE id = ? AND race_id NOTNULL AND NOT hints
        AND NOT EXISTS (SELECT 1 FROM turns WHERE turns.game_id = id)
"""
_WITHDRAW = (
    "DELETE FROM games WHERE id = :game",
    "DELETE FROM results WHERE race_id = :race AND user_id = :user",
    """DELETE FROM racers WHERE user_id = :user AND NOT EXISTS (
        SELECT 1 FROM results WHERE place_id = racers.place_id AND user_id = :user)""",
)


class TryUnderWay(NamedTuple):
    match_id: int
    started_at: datetime
    race_id: int
    place_id: int


class Tries:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def next_seat(self, race: Race, user_id: int, now: datetime) -> int:
        """Number a new try, from a secret start.

        Raises `UserError` if the user may not have one.
        """
        seat = await self._database.read(lambda db: _next_seat(db, race, user_id, now))
        if seat is None:
            raise RaceClosed(CLOSED)
        return seat

    async def begin(self, race: Race, match: Match) -> None:
        racer = {"place_id": race.place_id, "user_id": match.starter.id}
        which = {"day": race.day.toordinal() if race.day else 0, "race_id": race.id}
        now = match.started_at.timestamp()

        def job(connection: Connection) -> None:
            _next_seat(connection, race, match.starter.id, match.started_at)  # it may refuse by now
            save_match(connection, match)
            upsert(connection, "racers", {**racer, "name": match.starter.name, "raced_at": now})
            upsert(connection, "results", racer | which | {"game_id": match.id, "started_at": now})

        await self._database.run(job)

    async def withdraw(self, match_id: int) -> None:
        """Takes back a try whose board was never shown, unless it has been played after all."""

        def job(connection: Connection) -> None:
            if unplayed := connection.execute(_UNPLAYED, [match_id]).fetchone():
                keys = {"game": match_id, "race": unplayed["race_id"], "user": unplayed["user_id"]}
                for query in _WITHDRAW:
                    connection.execute(query, keys)

        await self._database.run(job)

    async def rename(self, place_id: int, person: Actor) -> None:
        """Store a racer's new name. Names seldom change, so it writes only if this one has."""
        stale = "WHERE place_id = :place AND user_id = :id AND name != :name"
        values = {"place": place_id, "id": person.id, "name": person.name}
        query = f"SELECT 1 FROM racers {stale}"
        if await self._database.read(lambda db: db.execute(query, values).fetchone()):
            query = f"UPDATE racers SET name = :name {stale}"
            await self._database.run(lambda db: db.execute(query, values).rowcount)

    async def try_of(self, race_id: int, user_id: int) -> Match | None:
        query = "SELECT game_id FROM results WHERE race_id = ? AND user_id = ?"

        def job(connection: Connection) -> Match | None:
            row = connection.execute(query, [race_id, user_id]).fetchone()
            return load_match(connection, row[0]) if row else None

        return await self._database.read(job)

    async def under_way(self, user_id: int, now: datetime) -> list[TryUnderWay]:
        """The user's tries that are under way anywhere, as they could paste one in any server."""
        values = user_id, (now - TIME_TO_FINISH).timestamp()
        rows = await self._database.read(lambda db: db.execute(_UNDER_WAY, values).fetchall())
        return [
            TryUnderWay(game, datetime.fromtimestamp(began, UTC), race, place)
            for game, began, race, place in rows or ()
        ]

    async def mark_shared(self, race_id: int, user_id: int, *, is_shared: bool) -> bool:
        """Mark a result as shared or not. Returns False if it was already marked that way."""
        query = "UPDATE results SET shared = ? WHERE race_id = ? AND user_id = ? AND shared != ?"
        values = is_shared, race_id, user_id, is_shared
        return bool(await self._database.run(lambda db: db.execute(query, values).rowcount))


def _next_seat(connection: Connection, race: Race, user_id: int, now: datetime) -> int:
    salt, keys = race_row(connection, race.id, race.place_id)["salt"], [race.id, user_id]
    has_had = connection.execute("SELECT 1 FROM results WHERE race_id = ? AND user_id = ?", keys)
    if (
        now >= race.ends_at
        or has_had.fetchone()
        or connection.execute(_IS_SHUT_OUT, keys).fetchone()
    ):
        raise RaceClosed(CLOSED)
    query = "SELECT 1 FROM spent_tries WHERE race_id = ? AND mark = ?"
    if connection.execute(query, [race.id, mark_of(user_id, salt)]).fetchone():
        raise UserError(SPENT)
    return int(salt[0] + connection.execute(_TRIES, {"race": race.id}).fetchone()[0])
