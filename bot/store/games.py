"""Keeps live games."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from sqlite3 import Connection

from bot.game import UserError
from bot.live.match import Match
from bot.store.database import Database
from bot.store.matches import load_match, save_match
from bot.store.results import record_result
from bot.store.rows import execute_each
from bot.text import phrase

KEPT_FOR = timedelta(days=30)
GONE = phrase(
    "That game is gone: I delete games after {days} days with no move. Start another with `/play`.",
    days=KEPT_FOR.days,
)
_DELETED = phrase("That game has been deleted. Start another with `/play`.")

_EXPIRY_REMEMBERED_FOR = timedelta(days=365)
_EXPIRE = (
    "INSERT OR IGNORE INTO expired_games SELECT id, :now FROM games WHERE touched_at <= :cutoff",
    "DELETE FROM games WHERE touched_at <= :cutoff",
    "DELETE FROM expired_games WHERE at <= :long_ago",
)


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, match: Match, guild_id: int | None = None) -> None:
        def job(connection: Connection) -> None:
            save_match(connection, match)
            connection.execute("UPDATE games SET place_id = ? WHERE id = ?", [guild_id, match.id])

        await self._database.run(job)

    async def get(self, match_id: int, now: datetime) -> Match:
        match = await self._database.read(lambda connection: _load(connection, match_id, now))
        if match is None:
            raise UserError(_DELETED)
        return match

    async def change(self, match_id: int, now: datetime, step: Callable[[Match], Match]) -> bool:
        """Apply `step` to the newest state and commit it. Returns whether that changed anything.

        A game that is over never changes. The move that ends a try also records its result.
        """

        def job(connection: Connection) -> bool:
            before = _load(connection, match_id, now)
            after = before if before.game.is_over else step(before)
            if after == before:
                return False
            after = replace(after, touched_at=now)
            save_match(connection, after, before)
            if after.entry and after.game.is_over:
                record_result(connection, after.entry.race_id, after)
            return True

        return await self._database.run(job)

    async def delete_old(self, now: datetime) -> None:
        moments = {"now": now, "cutoff": now - KEPT_FOR, "long_ago": now - _EXPIRY_REMEMBERED_FOR}
        await self._database.erase(lambda db: execute_each(db, _EXPIRE, moments))


def _load(connection: Connection, match_id: int, now: datetime) -> Match:
    match = load_match(connection, match_id)
    if match is None:
        query = "SELECT 1 FROM expired_games WHERE id = ?"
        raise UserError(GONE if connection.execute(query, [match_id]).fetchone() else _DELETED)
    if match.touched_at <= now - KEPT_FOR:
        raise UserError(GONE)
    return match.as_of(now)
