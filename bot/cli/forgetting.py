"""Deletes a user's data from outside the bot, which may be running."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from bot.store import Database, PersonalData, tidy_copies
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
            held = await PersonalData(database).forget(user_id, now := datetime.now(UTC))
            in_copies = tidy_copies(data_dir, now, after_a_request=True)
            in_file = await database.scrub(however_large=True, is_patient=True)
            return Forgotten(held, in_file or in_copies)
        finally:
            await database.close()

    return asyncio.run(delete())
