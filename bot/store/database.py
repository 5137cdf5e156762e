"""Opens and migrates the database, and runs transactions off the event loop."""

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib import resources
from pathlib import Path
from typing import TypeVar

from bot.store.faults import NewerRelease, old_sqlite, trouble_behind
from bot.store.faults import StoreUnavailable as StoreUnavailable

log = logging.getLogger(__name__)

FILE_NAME = "spoilsweeper.db"
T = TypeVar("T")

_LOCK_WAIT_SECONDS = 2
_FOREIGN_TABLES = "SELECT 1 FROM sqlite_master, pragma_user_version WHERE user_version = 0"


class Database:
    """The file is made by the first job that needs it. After a fault, the next job tries afresh."""

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / FILE_NAME
        self._thread = ThreadPoolExecutor(1, "store")
        self._connection: sqlite3.Connection | None = None
        self._last_fault = ""

    async def run(self, job: Callable[[sqlite3.Connection], T]) -> T:
        """Run `job` in a transaction, which is on disk when this returns.

        It holds the write lock from its first read, so not even another process can overlap it.
        """
        return await self._in_thread(job, "BEGIN IMMEDIATE")

    async def read(self, job: Callable[[sqlite3.Connection], T]) -> T | None:
        """For a job that only reads, and so waits for no writer. None if there is no file yet."""
        return await self._in_thread(job, "BEGIN") if await self._is_made() else None

    async def run_if_made(self, job: Callable[[sqlite3.Connection], T]) -> T | None:
        """Like `run`, for jobs that are no reason to make the file."""
        return await self.run(job) if await self._is_made() else None

    async def empty_log(self) -> None:
        """The write-ahead log keeps old copies of deleted rows until it is written over."""

        def truncate() -> None:
            if self._connection:
                with contextlib.suppress(sqlite3.Error):
                    self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

        await asyncio.get_running_loop().run_in_executor(self._thread, truncate)

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._disconnect)

    async def _in_thread(self, job: Callable[[sqlite3.Connection], T], begin: str) -> T:
        return await asyncio.get_running_loop().run_in_executor(
            self._thread, self._transact, job, begin
        )

    async def _is_made(self) -> bool:
        return self._connection is not None or await asyncio.to_thread(self._exists)

    def _exists(self) -> bool:
        try:
            return self._path.exists()
        except OSError:
            return True  # opening it will report why

    def _transact(self, job: Callable[[sqlite3.Connection], T], begin: str) -> T:
        try:
            connection = self._connection or self._connect()
            with connection:
                connection.execute(begin)
                result = job(connection)
        except (sqlite3.Error, OSError) as error:
            self._disconnect()
            raise self._report(error) from None
        return result

    def _connect(self) -> sqlite3.Connection:
        if complaint := old_sqlite():
            raise sqlite3.NotSupportedError(complaint)
        self._path.parent.mkdir(parents=True, exist_ok=True)
        connection = self._connection = sqlite3.connect(self._path, timeout=_LOCK_WAIT_SECONDS)
        connection.row_factory = sqlite3.Row
        _migrate(connection)
        # With a write-ahead log no reader can block a move. Emptying it into the main file after
        # each commit keeps a plain copy of that file whole, after a crash too.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA wal_autocheckpoint = 1")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")
        return connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _report(self, error: Exception) -> StoreUnavailable:
        cause, cure = trouble_behind(error)
        fault = f"{self._path} {cause} ({error}). {cure}"
        if fault != self._last_fault:
            log.error("%s", fault)
        self._last_fault = fault
        return StoreUnavailable(cause)


def migrations() -> list[str]:
    """The SQL that makes each version from the one before, in the order of the files' numbers."""
    folder = resources.files("bot.store") / "migrations"
    files = sorted((f for f in folder.iterdir() if f.name.endswith(".sql")), key=lambda f: f.name)
    return [file.read_text(encoding="utf-8") for file in files]


def _migrate(connection: sqlite3.Connection) -> None:
    """Nothing is written until the file is known to be ours, sound and not too new."""
    scripts = migrations()
    version = _version(connection)
    if version > len(scripts):
        raise NewerRelease(f"schema version {version}; this release knows {len(scripts)}")
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("it fails SQLite's integrity check")
    if version < 1 and connection.execute(_FOREIGN_TABLES).fetchone():
        raise sqlite3.DatabaseError("it has tables but no schema version")
    for number, script in enumerate(scripts[version:], version + 1):
        try:
            connection.executescript(
                f"BEGIN IMMEDIATE; {script}\nPRAGMA user_version = {number}; COMMIT;"
            )
        except sqlite3.OperationalError:
            connection.rollback()
            if _version(connection) < number:  # else another copy of the bot got there first
                raise


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])
