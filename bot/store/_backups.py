"""Copies the database out, and puts a copy back. A file is checked before it replaces another."""

import contextlib
import os
import shutil
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from bot.game import UserError
from bot.store import _schema
from bot.store._files import FILE_NAME
from bot.store._locks import running_lock, writing_lock
from bot.store.database import existing_database, migrations
from bot.store.faults import NewerRelease

_SQLITE_HEADER = b"SQLite format 3\0"
_COLUMNS = """SELECT file.name, columns.name FROM sqlite_master AS file,
    pragma_table_info(file.name) AS columns WHERE file.type = 'table'"""
_NOT_OURS = "That file is not a Spoilsweeper database. Nothing was changed."


def back_up(data_dir: Path, target: Path) -> None:
    """Copy the database to `target`, over any earlier backup. It only reads, so no move waits."""
    source = existing_database(data_dir)
    if target.exists() and (target.samefile(source) or not _may_be_replaced(target)):
        raise UserError(f"{target} is there already, and is no backup. Choose another name.")
    with _scratch_beside(target) as copy:
        with contextlib.closing(sqlite3.connect(source)) as connection:
            _schema.check(connection, len(migrations()), every_page=True)
            # Unlike a copy of the pages, this leaves out the traces of deleted rows.
            connection.execute("VACUUM INTO ?", [str(copy.absolute())])
        _put_in_place(copy, target)


def restore(data_dir: Path, source: BinaryIO, its_log: Path | None = None) -> None:
    """Check a backup, and then put it in place of the database.

    `its_log` is the write-ahead log that may lie beside a plain copy of the file.
    """
    if (header := source.read(len(_SQLITE_HEADER))) != _SQLITE_HEADER:
        raise UserError(_NOT_OURS)
    target = data_dir / FILE_NAME
    with _bot_stopped(data_dir), writing_lock(data_dir), _scratch_beside(target) as copy:
        with copy.open("wb") as file:
            file.write(header)
            shutil.copyfileobj(source, file)
        if its_log and its_log.is_file():
            shutil.copyfile(its_log, f"{copy}-wal")
        _check_backup(copy)
        _fold_in_log(target)
        # After sudo the file would be root's, and the bot could not write it.
        if os.name == "posix" and os.geteuid() == 0:
            os.chown(copy, data_dir.stat().st_uid, data_dir.stat().st_gid)
        _put_in_place(copy, target)


def _may_be_replaced(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_SQLITE_HEADER)) in (_SQLITE_HEADER, b"")


@contextlib.contextmanager
def _bot_stopped(data_dir: Path) -> Iterator[None]:
    try:
        held = running_lock(data_dir).acquire()
    except TimeoutError:
        raise UserError("The bot is running. Stop it, and then restore.") from None
    with held:
        yield


@contextlib.contextmanager
def _scratch_beside(target: Path) -> Iterator[Path]:
    """An empty file that only its owner can read. It replaces any that a killed run left."""
    scratch = target.with_name(f"{target.name}.partial")

    def remove() -> None:
        scratch.unlink(missing_ok=True)
        _remove_logs(scratch)

    remove()
    scratch.touch(0o600)
    try:
        yield scratch
    finally:
        remove()


def _check_backup(path: Path) -> None:
    try:
        with contextlib.closing(sqlite3.connect(path)) as copy:
            if not _has_our_tables(copy):
                raise UserError(_NOT_OURS)
            _schema.check(copy, len(migrations()), every_page=False)
            if copy.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                raise sqlite3.DatabaseError
    except NewerRelease:
        raise UserError("That backup is from a newer release. Upgrade, and then restore.") from None
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        raise UserError("That backup is damaged or cut short. Nothing was changed.") from None


def _has_our_tables(copy: sqlite3.Connection) -> bool:
    version = _schema.version_of(copy)
    with contextlib.closing(sqlite3.connect(":memory:")) as model:
        model.executescript("\n".join(migrations()[:version]))
        return version > 0 and {*model.execute(_COLUMNS)} <= {*copy.execute(_COLUMNS)}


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
    _remove_logs(path)


def _remove_logs(path: Path) -> None:
    for suffix in "-wal", "-shm", "-journal":
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def _put_in_place(copy: Path, target: Path) -> None:
    with copy.open("r+b") as file:
        os.fsync(file.fileno())
    copy.replace(target)
