"""Keeps races, and gives each player one try at each."""

from datetime import UTC, date, datetime
from secrets import token_bytes
from sqlite3 import Connection, Row
from typing import NamedTuple

from bot.game import UserError
from bot.game.codes import write_code
from bot.game.live import Game
from bot.live.marks import mark_of
from bot.live.match import Match
from bot.live.modes import Display
from bot.live.people import Actor, Player
from bot.race.boards import turned, turned_window
from bot.race.mode import Try
from bot.race.rules import TIME_TO_FINISH, Race, Result, race_day, rank_of
from bot.store.database import Database
from bot.store.dates import last_day_begun
from bot.store.matches import board_in, load_match, save_match
from bot.store.rows import moment, upsert
from bot.store.servers import zone_of
from bot.text import phrase
from bot.text.zones import zone_info

CLOSED = phrase("That race has closed. Use `/race` for today's.")
SPENT = phrase("You have had your try at this race, and its result has been deleted.")
_NOT_FOR_DUELS = phrase("I post a duel's result myself, when both players have finished.")

_RESULTS = """
    SELECT user_id, name, results.points, results.seconds, mistakes, hints
    FROM results JOIN racers USING (place_id, user_id) WHERE race_id = ?
"""
_TRIES = """
    SELECT (SELECT count(*) FROM results WHERE race_id = :race)
         + (SELECT count(*) FROM spent_tries WHERE race_id = :race)
"""
_UNDER_WAY = """
    SELECT 1 FROM racers CROSS JOIN results USING (place_id, user_id)
    JOIN races ON races.id = race_id WHERE user_id = ? AND results.points ISNULL AND ends_at > ?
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
        if race := await self._database.read(lambda db: race_in(_row(db, race_id, place_id))):
            return race
        raise RaceClosed(CLOSED)

    async def standings(self, race_id: int, place_id: int) -> tuple[Race, list[Result]]:
        """The race, and its results with the best first. A duel has none that are public."""

        def job(connection: Connection) -> tuple[Race, list[Result]]:
            if connection.execute("SELECT 1 FROM duels WHERE race_id = ?", [race_id]).fetchone():
                raise UserError(_NOT_FOR_DUELS)
            return race_in(_row(connection, race_id, place_id)), results_of(connection, race_id)

        if found := await self._database.read(job):
            return found
        raise RaceClosed(CLOSED)

    async def enter(self, race: Race, match_id: int, person: Actor, now: datetime) -> Match:
        """The person's try, which begins now unless they have one."""

        def job(connection: Connection) -> Match:
            keys = {"race": race.id, "user": person.id}
            query = "SELECT game_id FROM results WHERE race_id = :race AND user_id = :user"
            had = connection.execute(query, keys).fetchone()
            match = (
                load_match(connection, had[0])
                if had
                else _begin(connection, race, match_id, person, now)
            )
            if match is None:
                raise RaceClosed(CLOSED)
            return match.as_of(now)

        return await self._database.run(job)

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

    async def has_a_try_under_way(self, user_id: int, now: datetime) -> bool:
        """Whether the user has a try under way anywhere, as they could paste it in any server."""
        values = user_id, (now - TIME_TO_FINISH).timestamp()
        return bool(await self._database.read(lambda db: db.execute(_UNDER_WAY, values).fetchone()))

    async def mark_shared(self, race_id: int, user_id: int, *, is_shared: bool) -> bool:
        """Mark a result as shared or not. Returns False if it was already marked that way."""
        query = "UPDATE results SET shared = ? WHERE race_id = ? AND user_id = ? AND shared != ?"
        values = is_shared, race_id, user_id, is_shared
        return bool(await self._database.run(lambda db: db.execute(query, values).rowcount))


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


def _row(connection: Connection, race_id: int, place_id: int) -> Row:
    query = "SELECT * FROM races WHERE id = ? AND place_id = ?"
    row: Row | None = connection.execute(query, [race_id, place_id]).fetchone()
    if row is None:
        raise RaceClosed(CLOSED)
    return row


def _begin(
    connection: Connection, race: Race, match_id: int, person: Actor, now: datetime
) -> Match:
    salt = _row(connection, race.id, race.place_id)["salt"]
    if now >= race.ends_at or connection.execute(_IS_SHUT_OUT, [race.id, person.id]).fetchone():
        raise RaceClosed(CLOSED)
    query = "SELECT 1 FROM spent_tries WHERE race_id = ? AND mark = ?"
    if connection.execute(query, [race.id, mark_of(person.id, salt)]).fetchone():
        raise UserError(SPENT)

    turn = salt[0] + connection.execute(_TRIES, {"race": race.id}).fetchone()[0]
    board, mode = turned(race.board, turn), Try(race.id, race.closes_at)
    view = mode.view_for(board)
    match = Match(
        id=match_id,
        game=Game.begin(board),
        logic=race.logic,
        mode=mode,
        view=view,
        window=turned_window(race.board, turn) if view is Display.WINDOW else (0, 0),
        players=(Player(person.id, person.name),),
        started_at=now,
        touched_at=now,
    )
    save_match(connection, match)
    racer = {"place_id": race.place_id, "user_id": person.id}
    upsert(connection, "racers", {**racer, "name": person.name, "raced_at": now.timestamp()})
    which = {"day": race.day.toordinal() if race.day else 0, "race_id": race.id}
    upsert(
        connection,
        "results",
        {**racer, **which, "game_id": match_id, "started_at": now.timestamp()},
    )
    return match
