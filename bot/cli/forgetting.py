"""Deletes a user's data from outside the bot, which may be running."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path

from bot.game import UserError
from bot.store import Database, PersonalData
from bot.store.database import FILE_NAME
from bot.store.personal import Holdings


def forget_in(data_dir: Path, user_id: int) -> Holdings:
    if not (data_dir / FILE_NAME).exists():
        raise UserError(f"There is no database in {data_dir}. Run this with the bot's DATA_DIR.")

    async def delete() -> Holdings:
        database = Database(data_dir)
        try:
            held = await PersonalData(database).forget(user_id, datetime.now(UTC))
            await database.scrub(however_large=True)
            return held
        finally:
            await database.close()

    return asyncio.run(delete())
