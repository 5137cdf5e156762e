"""Keeps live games."""

from datetime import datetime, timedelta
from sqlite3 import Connection

from cachetools import LRUCache

from bot.game import UserError
from bot.game.matches.match import Match
from bot.store.database import Database
from bot.store.matches import Replayed, load_match, save_match
from bot.store.races.results import Score, record_score
from bot.store.rows import execute_each
from bot.text import phrase

KEPT_FOR = timedelta(days=30)
GONE = phrase(
    "That game is gone: I delete games after {days} days with no move. Start another with `/play`.",
    days=KEPT_FOR.days,
)
_DELETED = phrase(
    "That game has been deleted. That happens when its player deletes their data, or an admin "
    "removes their results."
)

_EXPIRY_REMEMBERED_FOR = timedelta(days=365)
# Long records stay in memory, so that a move costs no more late in a game than early.
_WORTH_KEEPING = 30
_BYTES_OF_RECORDS = 4 * 2**20
_EXPIRE = (
    "INSERT OR IGNORE INTO expired_games SELECT id, :now FROM games WHERE touched_at <= :cutoff",
    "DELETE FROM games WHERE touched_at <= :cutoff",
    "DELETE FROM expired_games WHERE at <= :long_ago",
)


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._replayed = LRUCache[int, Replayed](_BYTES_OF_RECORDS, _rough_size)

    async def add(self, match: Match, guild_id: int | None = None) -> None:
        def job(connection: Connection) -> None:
            save_match(connection, match)
            connection.execute("UPDATE games SET place_id = ? WHERE id = ?", [guild_id, match.id])

        await self._database.run(job)

    async def get(self, match_id: int, now: datetime) -> Match:
        known = self._replayed.get(match_id)
        match = await self._database.read(lambda db: _load(db, match_id, now, known))
        if match is None:
            raise UserError(_DELETED)
        if match.record.move_count >= _WORTH_KEEPING:
            self._replayed[match_id] = Replayed(match.record, match.game)
        return match.as_of(now)

    async def save(self, before: Match, after: Match, score: Score | None = None) -> bool:
        """Store a change, and the `score` of a try that it ends, in one transaction.

        Returns False, and stores nothing, if the stored game is no longer `before`.
        """

        def job(connection: Connection) -> bool:
            if load_match(connection, before.id, Replayed(before.record, before.game)) != before:
                return False
            save_match(connection, after, before)
            if score:
                record_score(connection, score)
            return True

        return await self._database.run(job)

    async def delete_old(self, now: datetime) -> None:
        moments = {"now": now, "cutoff": now - KEPT_FOR, "long_ago": now - _EXPIRY_REMEMBERED_FOR}
        await self._database.erase(lambda db: execute_each(db, _EXPIRE, moments))


def _load(connection: Connection, match_id: int, now: datetime, known: Replayed | None) -> Match:
    match = load_match(connection, match_id, known)
    if match is None:
        query = "SELECT 1 FROM expired_games WHERE id = ?"
        raise UserError(GONE if connection.execute(query, [match_id]).fetchone() else _DELETED)
    if match.touched_at <= now - KEPT_FOR:
        raise UserError(GONE)
    return match


def _rough_size(replayed: Replayed) -> int:
    size = 3000 + 200 * len(replayed.record.turns) + 8 * replayed.record.move_count
    return min(size, _BYTES_OF_RECORDS)  # a record from before there was a limit may be larger
