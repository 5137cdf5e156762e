"""Keeps each channel's schedule."""

from dataclasses import dataclass
from datetime import datetime, time
from enum import StrEnum
from sqlite3 import Connection, Row
from typing import NamedTuple

from bot.store.database import Database
from bot.store.rows import moment

_SCHEDULES = "SELECT *, guild_id IN (SELECT guild_id FROM absences) AS is_paused FROM schedules"
# Only a server's first schedule says when its day begins, and it can change that until it ends.
_FIX_USUAL_ZONE = "UPDATE servers SET usual_zone_from = NULL WHERE usual_zone_from = :channel"
_SET_USUAL_ZONE = """
    INSERT INTO servers (id, usual_zone, usual_zone_from) VALUES (:guild, :zone, :channel)
    ON CONFLICT (id) DO UPDATE SET usual_zone = :zone, usual_zone_from = :channel
    WHERE usual_zone_from = :channel OR usual_zone IS NULL
"""
_END = """
    INSERT OR REPLACE INTO ended_schedules
    SELECT channel_id, guild_id, :now, :was_refused FROM schedules WHERE channel_id = :channel
"""
_REMOVE = "DELETE FROM schedules WHERE channel_id = :channel"
_FORGET_ITS_END = "DELETE FROM ended_schedules WHERE channel_id = :channel"


class Post(StrEnum):
    BOTH = "both"  # the race's card comes only when it has news
    RACE = "race"
    BOARD = "board"


class Ended(NamedTuple):
    """A schedule that the bot itself has ended."""

    channel_id: int
    at: datetime
    was_refused: bool  # else its channel has gone


@dataclass(frozen=True)
class Schedule:
    channel_id: int
    guild_id: int
    local_time: time
    zone: str
    set_at: datetime
    attempted_at: datetime | None = None
    posted_for: datetime | None = None
    refused_since: datetime | None = None
    recapped_race: int | None = None
    language: str | None = None  # of whoever set it
    is_paused: bool = False  # while the bot is not in its server
    post: Post = Post.BOTH
    role_id: int | None = None  # whom its first message notifies
    bot_id: int | None = None  # the application that set it or last posted it


class Schedules:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self) -> list[Schedule]:
        return await self._select(_SCHEDULES)

    async def get(self, channel_id: int) -> Schedule | None:
        found = await self._select(f"{_SCHEDULES} WHERE channel_id = ?", channel_id)
        return found[0] if found else None

    async def in_server(self, guild_id: int) -> list[Schedule]:
        return await self._select(f"{_SCHEDULES} WHERE guild_id = ? ORDER BY channel_id", guild_id)

    async def ended_in(self, guild_id: int) -> list[Ended]:
        query = "SELECT channel_id, ended_at, was_refused FROM ended_schedules WHERE guild_id = ?"
        rows = await self._database.read(lambda db: db.execute(query, [guild_id]).fetchall())
        return [Ended(row[0], moment(row[1]), bool(row[2])) for row in rows or []]

    async def set(self, schedule: Schedule) -> Schedule:
        """Store a schedule and return it. Its record of posts is kept, so that no day gets two."""
        query = """
            INSERT INTO schedules
                (channel_id, guild_id, local_time, zone, set_at, language, post, role_id, bot_id)
            VALUES (:channel, :guild, :time, :zone, :now, :language, :post, :role, :bot)
            ON CONFLICT (channel_id) DO UPDATE SET local_time = :time, zone = :zone, set_at = :now,
                language = :language, post = :post, role_id = :role, bot_id = :bot,
                refused_since = NULL
        """
        values = {
            "channel": schedule.channel_id,
            "guild": schedule.guild_id,
            "time": schedule.local_time.isoformat("minutes"),
            "zone": schedule.zone,
            "now": schedule.set_at.timestamp(),
            "language": schedule.language,
            "post": str(schedule.post),
            "role": schedule.role_id,
            "bot": schedule.bot_id,
        }
        queries = query, _SET_USUAL_ZONE, _FORGET_ITS_END
        await self._database.run(lambda db: [db.execute(each, values).rowcount for each in queries])
        return await self.get(schedule.channel_id) or schedule

    async def record_attempt(self, channel_id: int, now: datetime) -> None:
        query = "UPDATE schedules SET attempted_at = ? WHERE channel_id = ?"
        await self._write(query, now.timestamp(), channel_id)

    async def record_post(self, channel_id: int, due: datetime, bot_id: int | None) -> None:
        query = """UPDATE schedules SET posted_for = ?, bot_id = ?, refused_since = NULL
            WHERE channel_id = ?"""
        await self._write(query, due.timestamp(), bot_id, channel_id)

    async def record_recap(self, channel_id: int, race_id: int) -> None:
        await self._write(
            "UPDATE schedules SET recapped_race = ? WHERE channel_id = ?", race_id, channel_id
        )

    async def record_refusal(self, channel_id: int, now: datetime) -> None:
        query = (
            "UPDATE schedules SET refused_since = coalesce(refused_since, ?) WHERE channel_id = ?"
        )
        await self._write(query, now.timestamp(), channel_id)

    async def remove(self, channel_id: int) -> bool:
        """Delete a channel's schedule. Returns whether it had one."""
        return await self._remove(_FORGET_ITS_END, channel=channel_id)

    async def end(self, channel_id: int, now: datetime, *, was_refused: bool) -> None:
        """Like `remove`, but it leaves a note of why."""
        await self._remove(_END, channel=channel_id, now=now.timestamp(), was_refused=was_refused)

    async def _remove(self, note: str, **values: float) -> bool:
        def job(connection: Connection) -> int:
            connection.execute(note, values)
            connection.execute(_FIX_USUAL_ZONE, values)
            return connection.execute(_REMOVE, values).rowcount

        return bool(await self._database.run_if_made(job))

    async def _select(self, query: str, *values: int) -> list[Schedule]:
        rows = await self._database.read(lambda db: db.execute(query, values).fetchall())
        return [_schedule(row) for row in rows or []]

    async def _write(self, query: str, *values: float | None) -> bool:
        return bool(await self._database.run_if_made(lambda db: db.execute(query, values).rowcount))


def _schedule(row: Row) -> Schedule:
    def when(column: str) -> datetime | None:
        return None if row[column] is None else moment(row[column])

    return Schedule(
        channel_id=row["channel_id"],
        guild_id=row["guild_id"],
        local_time=time.fromisoformat(row["local_time"]),
        zone=row["zone"],
        set_at=moment(row["set_at"]),
        attempted_at=when("attempted_at"),
        posted_for=when("posted_for"),
        refused_since=when("refused_since"),
        recapped_race=row["recapped_race"],
        language=row["language"],
        is_paused=bool(row["is_paused"]),
        post=Post(row["post"]),
        role_id=row["role_id"],
        bot_id=row["bot_id"],
    )
