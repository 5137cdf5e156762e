"""Wipes deleted rows out of the file.

`secure_delete` zeroes a row where it lies, but not the copies that were left when it moved between
pages. Only rewriting the whole file removes those.
"""

import contextlib
import shutil
from math import ceil
from pathlib import Path
from sqlite3 import Connection, OperationalError

# Moves wait while the file is rewritten, which up to this size takes about a tenth of a second.
_SMALL_FILE = 8 * 2**20
_ROOM_FOR_PLAY = 2**20


def note_erasure(connection: Connection) -> None:
    connection.execute("INSERT INTO erasures DEFAULT VALUES")


def keep_copies_in(connection: Connection, folder: Path) -> None:
    """Make SQLite put its temporary copies beside the database, where the host protects them."""
    quoted = str(folder.absolute()).replace("'", "''")
    with contextlib.suppress(OperationalError):  # a folder that can't be written is still read
        connection.execute(f"PRAGMA temp_store_directory = '{quoted}'")


def is_due(connection: Connection, *, however_large: bool) -> bool:
    has_leftovers = connection.execute("SELECT 1 FROM erasures").fetchone()
    return bool(has_leftovers) and (however_large or _size(connection) <= _SMALL_FILE)


def rewrite(connection: Connection, folder: Path) -> str | None:
    """Rewrite the file. Returns what the host must do if the disk has no room for that."""
    # It takes a temporary copy, and another in the write-ahead log.
    needed = 2 * _size(connection) + _ROOM_FOR_PLAY
    no_room = f"That needs {ceil(needed / 2**20)} MiB free in {folder}."
    if shutil.disk_usage(folder).free < needed:
        return no_room
    ((newest,),) = connection.execute("SELECT max(id) FROM erasures")
    try:
        connection.execute("VACUUM")
    except OperationalError as error:
        # A panel's quota can be far below the free space that the disk reports.
        if error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            return no_room
        raise
    with connection:
        # Another process may have erased more meanwhile.
        connection.execute("DELETE FROM erasures WHERE id <= ?", [newest])
    return None


def empty_log(connection: Connection) -> bool:
    """Empty the write-ahead log of its old pages. Returns False if a reader still needs them."""
    is_blocked = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    return not is_blocked


def _size(connection: Connection) -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(connection.execute(query).fetchone()[0])
