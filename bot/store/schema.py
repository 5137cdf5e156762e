"""Checks that a file is this bot's database, and brings it up to the newest version."""

import logging
import sqlite3
from collections.abc import Sequence

from bot.store.faults import NewerRelease

log = logging.getLogger(__name__)

_FOREIGN_TABLES = "SELECT 1 FROM sqlite_master, pragma_user_version WHERE user_version = 0"


def check(connection: sqlite3.Connection, newest: int, *, every_page: bool) -> None:
    """Raise unless the file is ours, sound and not too new. Nothing is written before this."""
    version = version_of(connection)
    if version > newest:
        raise NewerRelease(f"schema version {version}; this release knows {newest}")
    if every_page and connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("it fails SQLite's integrity check")
    if version < 1 and connection.execute(_FOREIGN_TABLES).fetchone():
        raise sqlite3.DatabaseError("it has tables but no schema version")


def migrate(connection: sqlite3.Connection, migrations: Sequence[str]) -> None:
    version = version_of(connection)
    for number, script in enumerate(migrations[version:], version + 1):
        try:
            connection.executescript(
                f"BEGIN IMMEDIATE; {script}\nPRAGMA user_version = {number}; COMMIT;"
            )
        except sqlite3.OperationalError:
            connection.rollback()
            if version_of(connection) < number:  # else another copy of the bot got there first
                raise
    if 0 < version < len(migrations):
        log.info("Migrated the database from schema %d to %d.", version, len(migrations))


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])
