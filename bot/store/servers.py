"""Keeps each server's settings. They are read from memory, so that no board waits for the disk."""

import contextlib
import logging
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from sqlite3 import Connection, Row
from typing import Any

from bot.store import absences
from bot.store.database import Database
from bot.store.faults import StoreUnavailable
from bot.store.rows import upsert

log = logging.getLogger(__name__)

_NOTE_PRESENCE_EVERY = timedelta(minutes=1)


@dataclass(frozen=True)
class ServerSettings:
    """What a server has set. None stands for the default."""

    zone: str | None = None
    max_messages: int | None = None
    language: str | None = None


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[int | None, ServerSettings] = {}
        self._recorded: tuple[int, frozenset[int]] | None = None
        self._is_loaded = False
        self._seen: dict[int, datetime] = {}  # since the last deletion of absent servers
        self._unsaved: dict[int, datetime] = {}  # those sightings that are not on disk yet

    def settings(self, guild_id: int | None) -> ServerSettings:
        return self._known.get(guild_id, ServerSettings())

    async def load(self) -> None:
        """Read all servers' settings.

        If the store is down, the defaults hold until a later call.
        """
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

    async def note_presence(self, guild_id: int, now: datetime) -> None:
        """Restart a server's grace period, if it has removed the bot."""
        if guild_id not in self._seen or now - self._seen[guild_id] > _NOTE_PRESENCE_EVERY:
            self._seen[guild_id] = self._unsaved[guild_id] = now
            # If this fails, `delete_absent` makes up for it.
            with contextlib.suppress(StoreUnavailable):
                await self._database.run_if_made(
                    lambda db: absences.restart_grace(db, {guild_id: now})
                )
                self._unsaved.pop(guild_id, None)

    async def mark_absent(self, guild_id: int, now: datetime) -> None:
        marked = await self._database.run_if_made(
            lambda db: absences.mark_absent(db, [guild_id], now)
        )
        self._recorded = None
        _log_absent(marked or {})

    async def record_memberships(
        self, bot_id: int, guild_ids: frozenset[int], now: datetime
    ) -> set[int]:
        """Record the servers that the bot is in. Marks and returns those that it has just left."""
        if self._recorded == (bot_id, guild_ids):
            return set()

        def job(connection: Connection) -> tuple[dict[int, str], set[int]]:
            changes = absences.changes_to(connection, bot_id, guild_ids)
            absences.mark_present(connection, bot_id, changes)
            marked = absences.mark_absent(connection, changes.left, now)
            return marked, changes.returned

        if not (changed := await self._database.run_if_made(job)):
            return set()
        self._recorded, (marked, returned) = (bot_id, guild_ids), changed
        _log_absent(marked)
        for guild_id in returned:
            log.info("I am back in server %d, and have kept all its data.", guild_id)
        return {*marked}

    async def delete_absent(self, bot_id: int, guild_ids: frozenset[int], now: datetime) -> None:
        """Delete the data of servers that were left long enough ago and are not in `guild_ids`."""

        def job(connection: Connection) -> dict[int, str]:
            absences.restart_grace(connection, seen)
            tallies = {}
            for guild_id in absences.long_absent(connection, bot_id, now) - guild_ids:
                tallies[guild_id] = absences.tally_of(connection, guild_id)
                absences.delete_server(connection, guild_id)
            return tallies

        self._recorded = None  # another process may have marked some of this one's
        seen = dict(self._unsaved)
        deleted = await self._database.erase(job) or {}
        self._unsaved = dict(self._unsaved.items() - seen.items())
        self._seen.clear()
        for guild_id, tally in deleted.items():
            self._known.pop(guild_id, None)
            log.warning(
                "After %d days away from server %d, I have deleted its data (%s).",
                absences.GRACE.days,
                guild_id,
                tally,
            )


def _log_absent(tallies: dict[int, str]) -> None:
    for guild_id, tally in tallies.items():
        log.warning(
            "I am no longer in server %d. Unless I am back within %d days, I will delete its "
            "data (%s).",
            guild_id,
            absences.GRACE.days,
            tally,
        )


def zone_of(connection: Connection, place_id: int) -> str:
    """A place's time zone: the one that was set, else that of its first schedule, else UTC."""
    query = """SELECT coalesce(
        (SELECT coalesce(zone, usual_zone) FROM servers WHERE id = :place), 'UTC')"""
    return str(connection.execute(query, {"place": place_id}).fetchone()[0])


def _all_settings(connection: Connection) -> dict[int | None, ServerSettings]:
    return {row["id"]: _settings(row) for row in connection.execute("SELECT * FROM servers")}


def _settings(row: Row) -> ServerSettings:
    return ServerSettings(row["zone"], row["max_messages"], row["language"])
