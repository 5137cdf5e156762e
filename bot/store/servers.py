"""Keeps each server's settings. They are read from memory, so that no board waits for the disk."""

import contextlib
from dataclasses import asdict, dataclass, replace
from sqlite3 import Connection, Row
from typing import Any

from bot.store.database import Database, StoreUnavailable
from bot.store.rows import upsert


@dataclass(frozen=True)
class ServerSettings:
    """None means the default."""

    zone: str | None = None
    max_messages: int | None = None
    language: str | None = None


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[int | None, ServerSettings] = {}
        self._recorded: tuple[int, frozenset[int]] | None = None
        self._is_loaded = False

    def settings(self, guild_id: int | None) -> ServerSettings:
        return self._known.get(guild_id, ServerSettings())

    async def load(self) -> None:
        """If the store is down, the defaults hold until a later call succeeds."""
        if not self._is_loaded:
            with contextlib.suppress(StoreUnavailable):
                self._known = await self._database.read(_all_settings) or {}
                self._is_loaded = True

    async def change(self, guild_id: int, **changes: Any) -> None:
        def job(connection: Connection) -> ServerSettings:
            row = connection.execute("SELECT * FROM servers WHERE id = ?", [guild_id]).fetchone()
            changed = replace(_settings(row) if row else ServerSettings(), **changes)
            upsert(connection, "servers", {"id": guild_id, **asdict(changed)})
            return changed

        self._known[guild_id] = await self._database.run(job)

    async def zone(self, guild_id: int) -> str:
        return await self._database.read(lambda db: zone_of(db, guild_id)) or "UTC"

    async def remove(self, guild_id: int) -> None:
        """With all else that is stored about that server."""
        await self._database.run_if_made(lambda db: _delete_server(db, guild_id))
        self._known.pop(guild_id, None)
        self._recorded = None

    async def keep_only(self, bot_id: int, guild_ids: frozenset[int]) -> set[int]:
        """Record the servers that the bot is in. Removes and returns those that it has left.

        One that it never joined is kept, as a user install plays there too.
        """
        if self._recorded == (bot_id, guild_ids):
            return set()

        def job(connection: Connection) -> set[int]:
            query = "SELECT guild_id FROM memberships WHERE bot_id = ?"
            before = {guild_id for (guild_id,) in connection.execute(query, [bot_id])}
            joined = [(bot_id, guild_id) for guild_id in guild_ids - before]
            connection.executemany("INSERT INTO memberships VALUES (?, ?)", joined)
            left = before - guild_ids
            for guild_id in left:
                _delete_server(connection, guild_id)
            return left

        left = await self._database.run_if_made(job)
        if left is None:
            return set()
        self._recorded = bot_id, guild_ids
        for guild_id in left:
            self._known.pop(guild_id, None)
        return left


_BY_SERVER = {
    "servers": "id",
    "schedules": "guild_id",
    "games": "place_id",
    "racers": "place_id",
    "races": "place_id",
    "memberships": "guild_id",
}


def _delete_server(connection: Connection, guild_id: int) -> None:
    for table, column in _BY_SERVER.items():
        connection.execute(f"DELETE FROM {table} WHERE {column} = ?", [guild_id])


def zone_of(connection: Connection, place_id: int) -> str:
    """As it was set, else that of the server's newest schedule, else UTC."""
    query = """SELECT coalesce(
        (SELECT zone FROM servers WHERE id = :place),
        (SELECT zone FROM schedules WHERE guild_id = :place ORDER BY set_at DESC LIMIT 1),
        'UTC')"""
    return str(connection.execute(query, {"place": place_id}).fetchone()[0])


def _all_settings(connection: Connection) -> dict[int | None, ServerSettings]:
    return {row["id"]: _settings(row) for row in connection.execute("SELECT * FROM servers")}


def _settings(row: Row) -> ServerSettings:
    return ServerSettings(row["zone"], row["max_messages"], row["language"])
