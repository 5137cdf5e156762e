"""Remembers each race's public cards, so that they can be kept up to date."""

from typing import NamedTuple

from bot.store.database import Database

_ADD = "INSERT OR IGNORE INTO cards SELECT id, ?, ?, ?, ?, ? FROM races WHERE id = ?"
_OF_A_RACE = "SELECT channel_id, message_id, language, has_recap FROM cards WHERE race_id = ?"


class PostedCard(NamedTuple):
    channel_id: int
    message_id: int
    language: str
    has_recap: bool = False


class Cards:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, race_id: int, card: PostedCard, *, is_editable: bool) -> None:
        """Remember a card. Most clicks are on one that is known, and then nothing is written."""
        if card not in await self._select(_OF_A_RACE, race_id):
            channel_id, message_id, *look = card
            values = message_id, channel_id, *look, is_editable, race_id
            await self._database.run(lambda db: db.execute(_ADD, values).rowcount)

    async def is_in(self, race_id: int, channel_id: int) -> bool:
        return bool(await self._select(f"{_OF_A_RACE} AND channel_id = ?", race_id, channel_id))

    async def editable(self, race_id: int) -> list[PostedCard]:
        return await self._select(f"{_OF_A_RACE} AND is_editable", race_id)

    async def stop_editing(self, race_id: int, message_id: int, *, is_gone: bool) -> None:
        change = "DELETE FROM cards" if is_gone else "UPDATE cards SET is_editable = 0"
        query = f"{change} WHERE race_id = ? AND message_id = ?"
        await self._database.run(lambda db: db.execute(query, [race_id, message_id]).rowcount)

    async def _select(self, query: str, *values: int) -> list[PostedCard]:
        rows = await self._database.read(lambda db: db.execute(query, values).fetchall())
        return [PostedCard(row[0], row[1], row[2], bool(row[3])) for row in rows or []]
