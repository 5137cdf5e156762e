"""Wipes deleted rows out of the file.

`secure_delete` zeroes a row where it lies, but not the copies that were left when it moved between
pages. Only rewriting the whole file removes those.
"""

from sqlite3 import Connection

# Moves wait while the file is rewritten, which up to this size takes about a tenth of a second.
_SMALL_FILE = 8 * 2**20


def note_erasure(connection: Connection) -> None:
    connection.execute("INSERT INTO erasures DEFAULT VALUES")


def rewrite_if_due(connection: Connection, *, however_large: bool) -> None:
    query = """SELECT (SELECT max(id) FROM erasures), page_count * page_size
        FROM pragma_page_count, pragma_page_size"""
    ((newest, size),) = connection.execute(query)
    if newest and (however_large or size <= _SMALL_FILE):
        connection.execute("VACUUM")
        with connection:
            # Another process may have erased more meanwhile.
            connection.execute("DELETE FROM erasures WHERE id <= ?", [newest])


def empty_log(connection: Connection) -> bool:
    """The write-ahead log keeps old copies of pages. False if a reader still needs them."""
    is_blocked = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    return not is_blocked
