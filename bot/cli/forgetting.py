"""Deletes a user's data from outside the bot, which may be running."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from bot.game import UserError
from bot.host.failure import Failure
from bot.store import Database, PersonalData, tidy_copies
from bot.store.personal import Holdings, Postponed
from bot.store.stale_logs import drop_stale_log_if_stopped


class Forgotten(NamedTuple):
    held: Holdings
    obstacle: str | None  # to wiping the deleted rows' bytes from the file


def forget_and_wipe(data_dir: Path, user_id: int) -> Forgotten:
    if not data_dir.is_dir():
        raise UserError(f"There is no folder {data_dir}. Run this with the bot's DATA_DIR.")

    drop_stale_log_if_stopped(data_dir)

    async def delete() -> Forgotten:
        database = Database(data_dir)
        try:
            held = await PersonalData(database).forget(user_id, now := datetime.now(UTC))
            in_copies = tidy_copies(data_dir, now, after_a_request=True)
            in_file = await database.scrub(however_large=True, is_patient=True)
            return Forgotten(held, in_file or in_copies)
        except Postponed:
            raise Failure(
                "The request is recorded, and is carried out once the database works."
            ) from None
        finally:
            await database.close()

    return asyncio.run(delete())
