"""Keeps each place's races."""

from datetime import UTC, date, datetime
from secrets import token_bytes
from sqlite3 import Connection, Row
from typing import NamedTuple

from bot.game import UserError
from bot.game.codes import write_code
from bot.store.database import Database
from bot.store.dates import last_day_begun
from bot.store.matches import board_in
from bot.store.races.records import Race, Result, race_day, rank_of
from bot.store.rows import moment, upsert
from bot.store.servers import zone_of
from bot.text import phrase
from bot.text.zones import zone_info

CLOSED = phrase("That race has closed. Use `/race` for today's.")
_NOT_FOR_DUELS = phrase("I post a duel's result myself, when both players have finished.")

_RESULTS = """
    SELECT user_id, name, results.points, results.seconds, mistakes, hints
    FROM results JOIN racers USING (place_id, user_id) WHERE race_id = ?
"""


class RaceClosed(UserError):
    """The race has closed, has been deleted, or belongs to another server."""


class Today(NamedTuple):
    day: date
    ends_at: datetime
    race: Race | None  # None until somebody asks for it


class Races:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def today(self, place_id: int, now: datetime) -> Today:
        found = await self._database.read(lambda db: today_in(db, place_id, now))
        return found or Today(*race_day(None, UTC, now), None)

    async def add(self, race: Race, now: datetime) -> Race:
        """Store a race and return it. If that day's race was stored meanwhile, return that one."""

        def job(connection: Connection) -> Race:
            if race.day and (first := today_in(connection, race.place_id, now).race):
                return first
            add_race(connection, race)
            return race

        return await self._database.run(job)

    async def find(self, race_id: int, place_id: int) -> Race:
        if race := await self._database.read(lambda db: race_in(race_row(db, race_id, place_id))):
            return race
        raise RaceClosed(CLOSED)

    async def standings(self, race_id: int, place_id: int) -> tuple[Race, list[Result]]:
        """The race, and its results with the best first. A duel has none that are public."""

        def job(connection: Connection) -> tuple[Race, list[Result]]:
            if connection.execute("SELECT 1 FROM duels WHERE race_id = ?", [race_id]).fetchone():
                raise UserError(_NOT_FOR_DUELS)
            return race_in(race_row(connection, race_id, place_id)), results_of(connection, race_id)

        if found := await self._database.read(job):
            return found
        raise RaceClosed(CLOSED)


def add_race(connection: Connection, race: Race) -> None:
    row = {
        "id": race.id,
        "place_id": race.place_id,
        "day": race.day and race.day.toordinal(),
        "code": write_code(race.board),
        "level": str(race.board.logic),
        "logic": str(race.logic),
        "ends_at": race.ends_at.timestamp(),
        "is_from_code": race.is_from_code,
        "salt": token_bytes(16),
    }
    upsert(connection, "races", row)


def today_in(connection: Connection, place_id: int, now: datetime) -> Today:
    query = "SELECT * FROM races WHERE place_id = ? AND day BETWEEN 1 AND ? ORDER BY day DESC"
    row = connection.execute(f"{query} LIMIT 1", [place_id, last_day_begun(now)]).fetchone()
    last = (date.fromordinal(row["day"]), moment(row["ends_at"])) if row else None
    current = race_day(last, zone_info(zone_of(connection, place_id)), now)
    return Today(*current, race_in(row) if current == last else None)


def race_in(row: Row) -> Race:
    day = date.fromordinal(row["day"]) if row["day"] else None
    terms = row["logic"], moment(row["ends_at"]), bool(row["is_from_code"])
    return Race(row["id"], row["place_id"], day, board_in(row), *terms)


def results_of(connection: Connection, race_id: int) -> list[Result]:
    results = (Result(*row) for row in connection.execute(_RESULTS, [race_id]))
    return sorted(results, key=lambda each: rank_of(each.user_id, each.points, each.seconds))


def race_row(connection: Connection, race_id: int, place_id: int) -> Row:
    query = "SELECT * FROM races WHERE id = ? AND place_id = ?"
    row: Row | None = connection.execute(query, [race_id, place_id]).fetchone()
    if row is None:
        raise RaceClosed(CLOSED)
    return row
