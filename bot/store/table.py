"""Keeps simple records, so that they need no SQL but their migration."""

from typing import Generic, NamedTuple, TypeVar

from bot.store.database import Database
from bot.store.rows import upsert

Record = TypeVar("Record", bound=NamedTuple)


class Table(Generic[Record]):
    """A table whose columns are the fields of a named tuple."""

    def __init__(self, database: Database, name: str, record: type[Record]) -> None:
        self._database, self._name, self._record = database, name, record

    async def find(self, **wanted: object) -> list[Record]:
        """Return the records that have these values."""
        condition = " AND ".join(f"{column} = :{column}" for column in wanted)
        query = f"SELECT {', '.join(self._record._fields)} FROM {self._name} WHERE {condition}"
        rows = await self._database.read(lambda db: db.execute(query, wanted).fetchall())
        return [*map(self._record._make, rows or [])]

    async def put(self, record: Record) -> None:
        """Add a record, or replace the one that has its primary key."""
        await self._database.run(lambda db: upsert(db, self._name, record._asdict()))
