"""Copies the database out, and puts a copy back. A file is checked before it replaces another."""

import contextlib
import os
import shutil
import sqlite3
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BufferedIOBase
from pathlib import Path
from typing import BinaryIO

from bot.game import UserError
from bot.store import copies, forgotten, schema
from bot.store.database import existing_database, migrations
from bot.store.faults import NewerRelease
from bot.store.files import (
    FILE_NAME,
    LOG_SUFFIXES,
    give_to_the_bot,
    looked_at,
    make_folder,
    replacing,
)
from bot.store.locks import copying_lock, running_lock, writing_lock
from bot.store.rows import COLUMNS
from bot.store.stale_logs import drop_stale_log, drop_stale_log_if_stopped

_SQLITE_HEADER = b"SQLite format 3\0"
_NOT_OURS = "That file is not a Spoilsweeper database. Nothing was changed."


def back_up(data_dir: Path, target: Path) -> None:
    """Copy the database to `target`, over any earlier backup. It only reads, so no move waits."""
    source = existing_database(data_dir)
    drop_stale_log_if_stopped(data_dir)
    if target.exists() and (target.samefile(source) or not _is_a_backup(target)):
        raise UserError(f"{target} is there already, and is no backup. Choose another name.")
    with replacing(target) as copy, contextlib.closing(_opened(source)) as connection:
        schema.check(connection, len(migrations()), every_page=True)
        # Unlike a copy of the pages, this leaves out the traces of deleted rows.
        connection.execute("VACUUM INTO ?", [str(copy.absolute())])
        copies.forget_in(copy, data_dir, datetime.now(UTC))


def back_up_to_stream(data_dir: Path, stream: BinaryIO) -> None:
    existing_database(data_dir)
    with contextlib.ExitStack() as opened:
        # The copy loses its name before it is sent, so that a kill in that wait leaves nothing.
        # Windows may keep the name until then, so it is this process's own, and in no folder.
        path = data_dir / f"{FILE_NAME}.{os.getpid()}.partial"
        with copying_lock(data_dir):
            copies.remove_half_made(data_dir)
            try:
                back_up(data_dir, path)
                copy = opened.enter_context(open(path, "rb", opener=_deleted_on_closing))
            finally:
                path.unlink(missing_ok=True)
        shutil.copyfileobj(copy, stream)
        stream.flush()


def restore(
    data_dir: Path, source: BufferedIOBase, its_log: Path | None, now: datetime
) -> Path | None:
    """Check a backup, and put it in place of the database. Returns where that one is kept.

    `its_log` is the write-ahead log that may lie beside a plain copy of the file.
    """
    make_folder(data_dir)
    with _bot_stopped(data_dir):
        drop_stale_log(data_dir)
        return put_back(data_dir, source, its_log, now)


def put_back(
    data_dir: Path, source: BufferedIOBase, its_log: Path | None, now: datetime
) -> Path | None:
    """Like `restore`, for whoever holds the running lock."""
    if (header := source.read(len(_SQLITE_HEADER))) != _SQLITE_HEADER:
        raise UserError(_NOT_OURS)
    target = data_dir / FILE_NAME
    with writing_lock(data_dir), copying_lock(data_dir):
        copies.remove_half_made(data_dir)
        with replacing(target) as copy:
            with copy.open("wb") as file:
                file.write(header)
                # A longer read could hold a signal back while it waits for a stalled pipe.
                while piece := source.read1():
                    file.write(piece)
            if its_log and its_log.is_file():
                shutil.copyfile(its_log, f"{copy}-wal")
            _check_backup(copy)
            for database in copy, target:
                _take_in_its_list(database, data_dir)
            copies.forget_in(copy, data_dir, now)
            give_to_the_bot(copy)
            _fold_in_log(target)
            return copies.set_aside(target, now) if target.exists() else None


def _take_in_its_list(database: Path, data_dir: Path) -> None:
    # The database that is being replaced may be damaged, or missing.
    if database.exists():
        with contextlib.suppress(sqlite3.Error), contextlib.closing(looked_at(database)) as it:
            forgotten.take_from(it, data_dir)


def _deleted_on_closing(path: str, flags: int) -> int:
    """Open a file in the one way that lets Windows delete it while it is open."""
    return os.open(path, flags | getattr(os, "O_TEMPORARY", 0))


def _opened(database: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(database)
    try:
        schema.version_of(connection)
    except sqlite3.Error as error:
        connection.close()
        if not error.sqlite_errorname.startswith("SQLITE_IOERR_SHM"):
            raise
        # A full disk has no room for the file that connections share. One alone needs none.
        connection = sqlite3.connect(database)
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


def _is_a_backup(path: Path) -> bool:
    """Whether a file is empty, or is a database of ours that no bot uses."""
    if not path.is_file() or (path.name == FILE_NAME and path.with_name("writing.lock").exists()):
        return False
    try:
        with contextlib.closing(looked_at(path)) as connection:
            return not path.stat().st_size or _has_our_tables(connection)
    except sqlite3.Error:
        return False


@contextlib.contextmanager
def _bot_stopped(data_dir: Path) -> Iterator[None]:
    try:
        held = running_lock(data_dir).acquire()
    except TimeoutError:
        raise UserError("The bot is running. Stop it, and then restore.") from None
    with held:
        yield


def _check_backup(path: Path) -> None:
    try:
        with contextlib.closing(sqlite3.connect(path)) as copy:
            if not _has_our_tables(copy):
                raise UserError(_NOT_OURS)
            schema.check(copy, len(migrations()), every_page=False)
            if copy.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                raise sqlite3.DatabaseError
    except NewerRelease:
        raise UserError("That backup is from a newer release. Upgrade, and then restore.") from None
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        raise UserError("That backup is damaged or cut short. Nothing was changed.") from None


def _has_our_tables(copy: sqlite3.Connection) -> bool:
    version = schema.version_of(copy)
    with contextlib.closing(sqlite3.connect(":memory:")) as model:
        model.executescript("\n".join(migrations()[:version]))
        return version > 0 and {*model.execute(COLUMNS)} <= {*copy.execute(COLUMNS)}


def _fold_in_log(path: Path) -> None:
    """Leave the old database whole in one file, as its log would damage the new one."""
    if path.exists():
        try:
            with contextlib.closing(sqlite3.connect(path)) as old:
                # This fails while any other program has the database open.
                old.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            pass  # it is damaged, which may be why it is being replaced
    for suffix in LOG_SUFFIXES:
        Path(f"{path}{suffix}").unlink(missing_ok=True)
