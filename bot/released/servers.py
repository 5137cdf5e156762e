"""Released ways to erase stored data at once."""

from bot.store import Database, Schedules, Servers, absences


async def remove(self: Servers, guild_id: int) -> None:
    await self._database.erase(lambda db: absences.delete_server(db, guild_id))
    self._known.pop(guild_id, None)
    self._recorded = None


async def remove_guild(self: Schedules, guild_id: int) -> None:
    await self._write("DELETE FROM schedules WHERE guild_id = ?", guild_id)


async def empty_log(self: Database) -> None:
    self._may_have_leftovers = True
    await self.scrub()
