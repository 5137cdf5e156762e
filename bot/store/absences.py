"""Which servers the bot has left, and all that is stored about one."""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta
from sqlite3 import Connection
from typing import NamedTuple

from bot.store.rows import tables_with

GRACE = timedelta(days=7)
_SERVER_COLUMNS = "guild_id", "place_id"


class Changes(NamedTuple):
    joined: set[int]
    left: set[int]
    returned: set[int]


def changes_to(connection: Connection, bot_id: int, guild_ids: frozenset[int]) -> Changes:
    """Which servers the bot has joined, left and returned to. It can leave only one it joined."""

    def ids(query: str, *values: int) -> set[int]:
        return {guild_id for (guild_id,) in connection.execute(query, values)}

    absent = ids("SELECT guild_id FROM absences")
    ever_joined = ids("SELECT guild_id FROM memberships WHERE bot_id = ?", bot_id)
    return Changes(
        joined={*guild_ids} - ever_joined,
        left=ever_joined - guild_ids - absent,
        returned=absent & guild_ids,
    )


def mark_present(connection: Connection, bot_id: int, changes: Changes) -> None:
    for guild_id in changes.joined:
        connection.execute("INSERT INTO memberships VALUES (?, ?)", [bot_id, guild_id])
    for guild_id in changes.returned:
        connection.execute("DELETE FROM absences WHERE guild_id = ?", [guild_id])
        connection.execute(
            "UPDATE schedules SET refused_since = NULL WHERE guild_id = ?", [guild_id]
        )


def mark_absent(
    connection: Connection, guild_ids: Collection[int], now: datetime
) -> dict[int, str]:
    """Mark these servers as left. Returns a tally of the data of each that is newly marked."""
    query = "INSERT OR IGNORE INTO absences VALUES (?, ?)"
    return {
        guild_id: tally_of(connection, guild_id)
        for guild_id in guild_ids
        if connection.execute(query, [guild_id, now.timestamp()]).rowcount
    }


def restart_grace(connection: Connection, seen: Mapping[int, datetime]) -> None:
    """Restart the grace period of each server that has used a command since it removed the bot."""
    query = "UPDATE absences SET since = :seen WHERE guild_id = :guild AND since < :seen"
    for guild_id, moment in seen.items():
        connection.execute(query, {"guild": guild_id, "seen": moment.timestamp()})


def long_absent(connection: Connection, bot_id: int, now: datetime) -> set[int]:
    """The servers whose grace has run out. One that only another application was in is kept."""
    query = """SELECT guild_id FROM absences LEFT JOIN memberships USING (guild_id)
        WHERE since <= ? AND (bot_id = ? OR bot_id ISNULL)"""
    rows = connection.execute(query, [(now - GRACE).timestamp(), bot_id])
    return {guild_id for (guild_id,) in rows}


def tally_of(connection: Connection, guild_id: int) -> str:
    """Counts of what is stored about a server, in words for the log."""

    columns = dict(tables_with(connection, *_SERVER_COLUMNS))

    def count(table: str) -> int:
        query = f"SELECT count(*) FROM {table} WHERE {columns[table]} = ?"
        return int(connection.execute(query, [guild_id]).fetchone()[0])

    return ", ".join(
        f"{name}: {count(name)}" for name in ("games", "races", "results", "schedules")
    )


def delete_server(connection: Connection, guild_id: int) -> None:
    for table, column in ("servers", "id"), *tables_with(connection, *_SERVER_COLUMNS):
        connection.execute(f"DELETE FROM {table} WHERE {column} = ?", [guild_id])
