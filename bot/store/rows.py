"""What every kind of record needs from SQL."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from sqlite3 import Connection

COLUMNS = """SELECT file.name, columns.name FROM sqlite_master AS file,
    pragma_table_info(file.name) AS columns WHERE file.type = 'table'"""
_PRIMARY_KEY = "SELECT name FROM pragma_table_info(?) WHERE pk"


def upsert(connection: Connection, table: str, row: Mapping[str, object]) -> None:
    """Insert or update a row. REPLACE would delete the old one, and all that cascades from it."""
    columns, values = ", ".join(row), ", ".join(f":{column}" for column in row)
    # Before 3.35, SQLite has to be told which key may conflict.
    key = ", ".join(name for (name,) in connection.execute(_PRIMARY_KEY, [table]))
    connection.execute(
        f"INSERT INTO {table} ({columns}) VALUES ({values})"
        f" ON CONFLICT ({key}) DO UPDATE SET ({columns}) = ({values})",
        row,
    )


def execute_each(
    connection: Connection, queries: Iterable[str], moments: Mapping[str, datetime]
) -> None:
    for query in queries:
        connection.execute(query, {name: each.timestamp() for name, each in moments.items()})


def moment(timestamp: float) -> datetime:
    return datetime.fromtimestamp(timestamp, UTC)


def tables_with(connection: Connection, *columns: str) -> list[tuple[str, str]]:
    """Each table that has one of the columns, with that column's name."""
    return [(table, column) for table, column in connection.execute(COLUMNS) if column in columns]
