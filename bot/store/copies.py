"""Looks after the copies of the database in DATA_DIR, whether set aside or left by a kill."""

import contextlib
import logging
import shutil
import sqlite3
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from bot.store import forgotten, schema, scrubbing
from bot.store.database import migrations
from bot.store.faults import DAMAGED, NewerRelease, trouble_behind
from bot.store.files import FILE_NAME, give_to_the_bot, remove_with_logs, replacing
from bot.store.locks import copying_lock
from bot.store.personal import carry_out_requests

log = logging.getLogger(__name__)

ASIDE_FOR = timedelta(days=5)
_TIME = "%Y-%m-%d-%H%M%S"


def name_for(data_dir: Path, kind: Literal["replaced", "backup"], now: datetime) -> Path:
    """A new name for a copy that is kept for a few days."""
    while (name := data_dir / f"{FILE_NAME}.{kind}-{now:{_TIME}}").exists():
        now += timedelta(seconds=1)
    return name


def set_aside(database: Path, now: datetime) -> Path:
    """Copy the database to a new name beside it, and return that."""
    with replacing(aside := name_for(database.parent, "replaced", now)) as copy:
        shutil.copyfile(database, copy)
        give_to_the_bot(copy)
    return aside


def forget_in(copy: Path, data_dir: Path, now: datetime) -> None:
    """Carry out the deletion requests that a copy has missed, and wipe their traces from it."""
    if not forgotten.requests(data_dir):
        return
    with contextlib.closing(sqlite3.connect(copy)) as connection:
        connection.row_factory = sqlite3.Row
        schema.check(connection, len(migrations()), every_page=False)
        schema.migrate(connection, migrations())
        connection.execute("PRAGMA foreign_keys = ON")
        forgotten.fill_table(connection, data_dir)
        scrubbing.keep_copies_in(connection, copy.parent)
        with connection:
            changes = connection.total_changes
            carry_out_requests(connection, data_dir, now)
            if connection.total_changes != changes:
                scrubbing.note_erasure(connection)
        is_due = scrubbing.is_due(connection, however_large=True)
        if is_due and (obstacle := scrubbing.rewrite(connection, copy.parent)):
            raise OSError(obstacle)


def tidy_copies(data_dir: Path, now: datetime, *, after_a_request: bool = False) -> str | None:
    """Delete the copies that are half made or too old, and take forgotten people out of the rest.

    A copy that can't be read is deleted only `after_a_request`. Returns any obstacle, in words.
    """
    try:
        if not _half_made(data_dir) and not any(_set_aside_in(data_dir)):
            return None
        with copying_lock(data_dir):
            remove_half_made(data_dir)
            for copy, made_at in _set_aside_in(data_dir):
                is_kept = now - made_at < ASIDE_FOR
                if not is_kept or (not _was_updated(copy, now) and after_a_request):
                    remove_with_logs(copy)
                    log.info("I have deleted %s, which I had set aside.", copy)
    except (OSError, sqlite3.Error) as error:
        obstacle = f"A copy of the database in {data_dir} can't be changed: {error}"
        log.warning("%s", obstacle)
        return obstacle
    return None


def remove_half_made(data_dir: Path) -> None:
    """Delete what a killed backup or restore has left. Hold the copying lock for this."""
    for path in _half_made(data_dir):
        path.unlink(missing_ok=True)


def _half_made(data_dir: Path) -> list[Path]:
    return [*data_dir.glob(f"{FILE_NAME}*.partial*")]


def _set_aside_in(data_dir: Path) -> Iterator[tuple[Path, datetime]]:
    for path in sorted(
        each for kind in ("replaced", "backup") for each in data_dir.glob(f"{FILE_NAME}.{kind}-*")
    ):
        try:
            made_at = datetime.strptime(path.name.partition("-")[2], _TIME)
        except ValueError:
            continue
        yield path, made_at.replace(tzinfo=UTC)


def _was_updated(copy: Path, now: datetime) -> bool:
    try:
        forget_in(copy, copy.parent, now)
    except sqlite3.Error as error:
        if isinstance(error, NewerRelease) or trouble_behind(error) is DAMAGED:
            return False
        raise
    return True
