"""Backing up and restoring with no shell: the host asks for either with a file in DATA_DIR."""

import logging
import sqlite3
from datetime import datetime
from pathlib import Path

from bot.game import UserError
from bot.store import backups, copies
from bot.store.locks import copying_lock

log = logging.getLogger(__name__)

BACK_UP, RESTORE, _REFUSED = "back-me-up", "restore-me.db", "refused.db"
_FAULTS = UserError, OSError, sqlite3.Error


def back_up_if_asked(data_dir: Path, now: datetime) -> None:
    # A panel's editor may add an ending to a new file's name.
    if asks := [*data_dir.glob(f"{BACK_UP}*")]:
        try:
            for ask in asks:
                ask.unlink()
            with copying_lock(data_dir):
                backups.back_up(data_dir, copy := copies.name_for(data_dir, "backup", now))
        except _FAULTS as error:
            log.error("No backup was made: %s", error)
        else:
            log.info("Download the backup %s within %d days.", copy, copies.ASIDE_FOR.days)


def restore_if_asked(data_dir: Path, now: datetime) -> None:
    """Put an uploaded backup back. Hold the running lock for this, and open the database after."""
    if not (upload := data_dir / RESTORE).is_file():
        return
    # It loses its name first, or a later start would undo all play since this one.
    upload = upload.replace(data_dir / _REFUSED)
    try:
        with upload.open("rb") as source:
            aside = backups.put_back(data_dir, source, None, now)
    except _FAULTS as error:
        log.error("%s was not restored, and is now %s. %s", RESTORE, _REFUSED, error)
    else:
        upload.unlink()
        log.info("%s is restored. The database that it replaced: %s", RESTORE, aside or "none")
