"""Keeps who duels whom. The race and the tries at it are kept like any other."""

from dataclasses import dataclass
from datetime import datetime
from sqlite3 import Connection, Row
from typing import NamedTuple

from bot.game import UserError
from bot.store.database import Database
from bot.store.races.races import add_race, race_in
from bot.store.races.records import Race, rank_of
from bot.store.rows import moment, upsert
from bot.text import phrase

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


class Duellist(NamedTuple):
    id: int
    name: str
    has_begun: bool = False
    points: int | None = None  # None until the try ends
    seconds: float = 0


class Record(NamedTuple):
    won: int = 0
    lost: int = 0
    drawn: int = 0


@dataclass(frozen=True)
class Duel:
    race: Race
    channel_id: int
    language: str
    challenger: Duellist
    opponent: Duellist
    is_told: bool = False
    is_posted: bool = False  # whether its card is known to have gone out
    tried_at: datetime | None = None  # when an attempt to post its result began

    @property
    def sides(self) -> tuple[Duellist, Duellist]:
        return self.challenger, self.opponent

    def as_seen_by(self, user_id: int) -> tuple[Duellist, Duellist]:
        """Return that person's side and then the other. Raises `UserError` for anyone else."""
        for own, other in self.sides, self.sides[::-1]:
            if own.id == user_id:
                return own, other
        raise UserError(
            phrase("This duel is between two others. Start your own with `/race opponent:`.")
        )

    def is_open(self, now: datetime) -> bool:
        """Whether it can still be entered, by people who have been shown its card."""
        is_known = self.is_posted or any(side.has_begun for side in self.sides)
        return is_known and now < self.race.ends_at and not self.is_over(now)

    def is_over(self, now: datetime) -> bool:
        return now >= self.race.closes_at or all(side.points is not None for side in self.sides)

    def has_lapsed(self, now: datetime) -> bool:
        return now >= self.race.ends_at and not self.opponent.has_begun

    def has_a_result(self, now: datetime) -> bool:
        return self.is_over(now) and self.opponent.has_begun

    @property
    def winner(self) -> Duellist | None:
        """Who won a duel that has a result, or None if neither cleared it or they are level."""
        ranks = {rank_of(0, side.points or 0, side.seconds): side for side in self.sides}
        return ranks[min(ranks)] if len(ranks) > 1 else None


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

    async def record_of(self, place_id: int, user_id: int, now: datetime) -> Record:
        theirs = "races.place_id = :place AND (challenger_id = :user OR opponent_id = :user)"
        duels = await self._select(theirs, place=place_id, user=user_id)
        winners = [duel.winner for duel in duels if duel.has_a_result(now)]
        won, drawn = sum(each.id == user_id for each in winners if each), winners.count(None)
        return Record(won, len(winners) - won - drawn, drawn)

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
