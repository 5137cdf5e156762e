"""Deletes a user's data from outside the bot, which may be running."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from bot.store import Database, PersonalData
from bot.store.database import existing_database
from bot.store.personal import Holdings


class Forgotten(NamedTuple):
    held: Holdings
    obstacle: str | None  # to wiping the deleted rows' bytes from the file


def forget_and_wipe(data_dir: Path, user_id: int) -> Forgotten:
    existing_database(data_dir)

    async def delete() -> Forgotten:
        database = Database(data_dir)
        try:
            held = await PersonalData(database).forget(user_id, datetime.now(UTC))
            return Forgotten(held, await database.scrub(however_large=True, is_patient=True))
        finally:
            await database.close()

    return asyncio.run(delete())
