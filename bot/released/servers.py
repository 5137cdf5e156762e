"""Released ways to erase stored data at once."""

from pathlib import Path
from sqlite3 import Connection

from bot.cli.forgetting import forget_and_wipe
from bot.store import Database, Schedules, Servers, absences, scrubbing
from bot.store.personal import Holdings


async def remove(self: Servers, guild_id: int) -> None:
    await self._database.erase(lambda db: absences.delete_server(db, guild_id))
    self._known.pop(guild_id, None)
    self._recorded = None


async def remove_guild(self: Schedules, guild_id: int) -> None:
    await self._write("DELETE FROM schedules WHERE guild_id = ?", guild_id)


async def empty_log(self: Database) -> None:
    self._may_have_leftovers = True
    await self.scrub()


def forget_in(data_dir: Path, user_id: int) -> Holdings:
    return forget_and_wipe(data_dir, user_id).held


def rewrite_if_due(connection: Connection, *, however_large: bool) -> None:
    if scrubbing.is_due(connection, however_large=however_large):
        file = connection.execute("PRAGMA database_list").fetchone()[2]
        scrubbing.rewrite(connection, Path(file).parent)
