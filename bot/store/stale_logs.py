"""Keeps a killed bot's write-ahead log from being played onto a file that was put back by hand.

SQLite takes any log beside a file for that file's own. The layouts are in its fileformat.html.
"""

import contextlib
import logging
import shutil
import sqlite3
from pathlib import Path

from bot.store.files import FILE_NAME, LOG_SUFFIXES, looked_at, make_file, remove_with_logs
from bot.store.locks import running_lock, writing_lock

log = logging.getLogger(__name__)

_LOG_HEADER, _FRAME_HEADER = 32, 24
_USES_A_LOG = slice(18, 20), b"\2\2"


def drop_stale_log(data_dir: Path) -> None:
    """Delete a log that is not the database's own. Hold the running lock, and open that after."""
    database, its_log = data_dir / FILE_NAME, data_dir / f"{FILE_NAME}-wal"
    # Whatever is wrong with the folder is reported when the database is opened.
    with contextlib.suppress(OSError):
        if its_log.stat().st_size > _LOG_HEADER:
            with writing_lock(data_dir):
                if _is_stale(database, its_log):
                    for suffix in LOG_SUFFIXES:
                        Path(f"{database}{suffix}").unlink(missing_ok=True)
                    log.info("%s was replaced, so I removed the old one's log.", database)


def drop_stale_log_if_stopped(data_dir: Path) -> None:
    if (data_dir / f"{FILE_NAME}-wal").exists():
        with contextlib.suppress(OSError), running_lock(data_dir):
            drop_stale_log(data_dir)


def _is_stale(database: Path, its_log: Path) -> bool:
    where, value = _USES_A_LOG
    with database.open("rb") as file:
        if file.read(where.stop)[where] != value:
            return True  # a backup has no log
    # After the log's last write, the bot changes the file only by copying pages from the log.
    is_newer = database.stat().st_mtime_ns > its_log.stat().st_mtime_ns
    if is_newer and not _shares_a_page(database, its_log):
        return True
    # An upload may keep its old date, so the log is also tried on a copy.
    trial = database.with_name(f"{FILE_NAME}.trial.partial")
    try:
        make_file(trial)
        for suffix in "", "-wal":
            shutil.copyfile(f"{database}{suffix}", f"{trial}{suffix}")
        return not _is_sound(sqlite3.connect(trial)) and _is_sound(looked_at(database))
    finally:
        remove_with_logs(trial)


def _shares_a_page(database: Path, its_log: Path) -> bool:
    with database.open("rb") as file, its_log.open("rb") as frames:
        header = frames.read(_LOG_HEADER)
        size, salt = int.from_bytes(header[8:12]), header[16:24]
        while (frame := frames.read(_FRAME_HEADER))[8:16] == salt:
            file.seek((int.from_bytes(frame[:4]) - 1) * size)
            if file.read(size) == frames.read(size):
                return True
    return False


def _is_sound(connection: sqlite3.Connection) -> bool:
    with contextlib.closing(connection), contextlib.suppress(sqlite3.DatabaseError):
        return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
    return False
