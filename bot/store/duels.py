"""Keeps who duels whom. The race and the tries at it are kept like any other."""

from datetime import datetime
from sqlite3 import Connection, Row

from bot.race.duels import Duel, Duellist
from bot.store.database import Database
from bot.store.races import add_race, race_in
from bot.store.rows import moment, upsert

_SIDES = "challenger", "opponent"
_DUELS = """
    SELECT races.*, duels.*,
        one.user_id NOTNULL AS challenger_has_begun, two.user_id NOTNULL AS opponent_has_begun,
        one.points AS challenger_points, two.points AS opponent_points,
        one.seconds AS challenger_seconds, two.seconds AS opponent_seconds
    FROM duels CROSS JOIN races ON races.id = duels.race_id
    LEFT JOIN results AS one ON one.race_id = races.id AND one.user_id = challenger_id
    LEFT JOIN results AS two ON two.race_id = races.id AND two.user_id = opponent_id
"""
_BETWEEN = """races.place_id = :place AND (
    challenger_id = :one AND opponent_id = :other OR challenger_id = :other AND opponent_id = :one)
"""


class Duels:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, duel: Duel, *, may_post: bool) -> None:
        row = {
            "race_id": duel.race.id,
            "channel_id": duel.channel_id,
            "language": duel.language,
            "may_post": may_post,
            "is_posted": duel.is_posted,
        }
        for column, side in zip(_SIDES, duel.sides, strict=True):
            row |= {f"{column}_id": side.id, f"{column}_name": side.name}

        def job(connection: Connection) -> None:
            add_race(connection, duel.race)
            upsert(connection, "duels", row)

        await self._database.run(job)

    async def find(self, race_id: int, place_id: int | None = None) -> Duel | None:
        found = await self._select("races.id = :race", race=race_id)
        return next((duel for duel in found if place_id in (None, duel.race.place_id)), None)

    async def between(self, place_id: int, one: int, other: int) -> list[Duel]:
        return await self._select(_BETWEEN, place=place_id, one=one, other=other)

    async def untold(self) -> list[Duel]:
        """The duels whose result the bot is to post, now or later."""
        return await self._select("may_post AND NOT is_told")

    async def count_of(self, user_id: int) -> int:
        query = "SELECT count(*) FROM duels WHERE challenger_id = :user OR opponent_id = :user"
        row = await self._database.read(lambda db: db.execute(query, {"user": user_id}).fetchone())
        return row[0] if row else 0

    async def mark_posted(self, race_id: int) -> None:
        await self._write("UPDATE duels SET is_posted = 1 WHERE race_id = ?", race_id)

    async def record_attempt(self, race_id: int, at: datetime | None) -> None:
        query = "UPDATE duels SET tried_at = ? WHERE race_id = ?"
        await self._write(query, at.timestamp() if at else None, race_id)

    async def mark_told(self, race_id: int) -> None:
        await self._write("UPDATE duels SET is_told = 1 WHERE race_id = ?", race_id)

    async def leave_to_the_card(self, race_id: int) -> None:
        await self._write("UPDATE duels SET may_post = 0 WHERE race_id = ?", race_id)

    async def withdraw(self, race_id: int) -> None:
        await self._write("DELETE FROM duels WHERE race_id = ?", race_id)

    async def _select(self, condition: str, **values: float) -> list[Duel]:
        query = f"{_DUELS} WHERE {condition}"
        return await self._database.read(lambda db: [*map(_duel, db.execute(query, values))]) or []

    async def _write(self, query: str, *values: float | None) -> None:
        await self._database.run(lambda db: db.execute(query, values).rowcount)


def _duel(row: Row) -> Duel:
    first, second = (
        Duellist(
            row[f"{side}_id"],
            row[f"{side}_name"],
            bool(row[f"{side}_has_begun"]),
            row[f"{side}_points"],
            row[f"{side}_seconds"] or 0,
        )
        for side in _SIDES
    )
    return Duel(
        race_in(row),
        row["channel_id"],
        row["language"],
        first,
        second,
        is_told=bool(row["is_told"]),
        is_posted=bool(row["is_posted"]),
        tried_at=row["tried_at"] and moment(row["tried_at"]),
    )
