"""Opens and migrates the database, and runs transactions off the event loop."""

import asyncio
import contextlib
import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import resources
from pathlib import Path
from typing import TypeVar

from bot.game import UserError
from bot.store import forgotten, schema, scrubbing
from bot.store.faults import (
    DAMAGED,
    LOCKED,
    StoreUnavailable,
    old_sqlite,
    trouble_behind,
)
from bot.store.files import FILE_NAME, make_file, make_folder
from bot.store.locks import writing_lock

log = logging.getLogger(__name__)

T = TypeVar("T")

_LOCK_WAIT_SECONDS = 2
_SCRUB_WAIT_SECONDS = 0.05
# Each rewrite writes the file three times over, which wears out a memory card.
_SECONDS_BETWEEN_REWRITES = 3600
_BEING_READ = "Another program is reading the database. Close it."


class Database:
    """The file is made by the first job that needs it. After a fault, the next job tries afresh.

    Reads have a connection and a thread of their own, so they go on while writes wait for a lock.
    """

    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir
        self._path = data_dir / FILE_NAME
        self._write_thread = ThreadPoolExecutor(1, "store")
        self._read_thread = ThreadPoolExecutor(1, "store-reads")
        self._writer: sqlite3.Connection | None = None
        self._reader: sqlite3.Connection | None = None
        # A read that overlapped a commit would keep that commit out of the main file.
        self._between_reads = threading.Lock()
        self._writing_lock = writing_lock(data_dir)
        self._next_rewrite = 0.0
        self._is_sound = False
        self._may_have_leftovers = False
        self._times_locked = self._writes_in_line = 0
        self._last_fault = ""

    async def run(self, job: Callable[[sqlite3.Connection], T]) -> T:
        """Run `job` in a transaction, which is on disk when this returns.

        It holds the write lock from its first read, so not even another process can overlap it.
        """
        self._writes_in_line += 1
        try:
            return await _on(self._write_thread, partial(self._write, job, self._times_locked))
        finally:
            self._writes_in_line -= 1

    async def read(self, job: Callable[[sqlite3.Connection], T]) -> T | None:
        """Run a job that only reads, and so waits for no writer. With no file, return None."""
        if not await self._is_made():
            return None
        return await _on(self._read_thread, partial(self._read, job))

    async def run_if_made(self, job: Callable[[sqlite3.Connection], T]) -> T | None:
        """Like `run`, for jobs that are no reason to make the file."""
        return await self.run(job) if await self._is_made() else None

    async def erase(self, job: Callable[[sqlite3.Connection], T]) -> T | None:
        """Like `run_if_made`, for deleting people's data. It is followed by a scrub."""

        def noted(connection: sqlite3.Connection) -> T:
            changes = connection.total_changes
            result = job(connection)
            if connection.total_changes != changes:
                scrubbing.note_erasure(connection)
                self._may_have_leftovers = True
            return result

        result = await self.run_if_made(noted)
        await self.scrub()
        return result

    async def scrub(self, *, however_large: bool = False, is_patient: bool = False) -> str | None:
        """Wipe what erasures have left in the file and its log. Returns any obstacle, in words.

        Unless `however_large`, only a small file is rewritten, and at most once an hour.
        """

        def wipe() -> str | None:
            self._may_have_leftovers = True
            try:
                with self._reporting(self._disconnect, is_a_wait=False), self._writing_lock:
                    patience = _LOCK_WAIT_SECONDS if is_patient else _SCRUB_WAIT_SECONDS
                    return self._wipe(self._open_writer(patience), however_large=however_large)
            except StoreUnavailable:
                return self._last_fault

        if (self._may_have_leftovers or however_large) and await self._is_made():
            return await _on(self._write_thread, wipe)
        return None

    async def close(self) -> None:
        await _on(self._write_thread, self._disconnect)

    async def _is_made(self) -> bool:
        return bool(self._writer or self._reader) or await asyncio.to_thread(self._exists)

    def _exists(self) -> bool:
        try:
            return self._path.exists()
        except OSError:
            return True  # opening it will report why

    def _write(self, job: Callable[[sqlite3.Connection], T], times_locked: int) -> T:
        # One that stood in line while another waited in vain has had its wait.
        patience = _LOCK_WAIT_SECONDS if times_locked == self._times_locked else 0
        with self._reporting(self._disconnect):
            if self._writer is None:
                make_folder(self.folder)
            with self._writing_lock, self._open_writer(patience) as connection:
                connection.execute("BEGIN IMMEDIATE")
                result = job(connection)
                with self._between_reads:
                    connection.commit()
                    if self._writes_in_line < 2:
                        self._empty_log_at_once(connection)
        return result

    def _empty_log_at_once(self, connection: sqlite3.Connection) -> None:
        """Leave no log for a kill to strand. The commit stands even if that can't be done now."""
        connection.execute("PRAGMA busy_timeout = 0")
        with contextlib.suppress(sqlite3.OperationalError):
            scrubbing.empty_log(connection)

    def _wipe(self, connection: sqlite3.Connection, *, however_large: bool) -> str | None:
        obstacle, now = None, time.monotonic()
        may_rewrite = however_large or now >= self._next_rewrite
        if may_rewrite and scrubbing.is_due(connection, however_large=however_large):
            if obstacle := scrubbing.rewrite(connection, self.folder):
                log.warning("Deleted data can't be wiped from the file yet. %s", obstacle)
            if not however_large:
                self._next_rewrite = now + _SECONDS_BETWEEN_REWRITES
        # This also gives back the space that a failed rewrite took.
        with self._between_reads:
            self._may_have_leftovers = not scrubbing.empty_log(connection)
        return obstacle or (_BEING_READ if self._may_have_leftovers else None)

    def _read(self, job: Callable[[sqlite3.Connection], T]) -> T:
        def disconnect() -> None:
            self._write_thread.submit(self._disconnect).result()

        with self._reporting(disconnect), self._between_reads:
            self._reader = self._reader or self._connect()
            with self._reader as connection:
                connection.execute("BEGIN")
                return job(connection)

    def _open_writer(self, patience: float) -> sqlite3.Connection:
        if self._writer is None:
            with self._between_reads:
                self._writer = self._connect()
        self._writer.execute(f"PRAGMA busy_timeout = {patience * 1000:.0f}")
        return self._writer

    def _connect(self) -> sqlite3.Connection:
        if complaint := old_sqlite():
            raise sqlite3.NotSupportedError(complaint)
        make_file(self._path)
        connection = sqlite3.connect(
            self._path, timeout=_LOCK_WAIT_SECONDS, check_same_thread=False
        )
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(connection.close)
            connection.row_factory = sqlite3.Row
            schema.check(connection, len(migrations()), every_page=not self._is_sound)
            self._is_sound = True
            is_new = not schema.version_of(connection)
            schema.migrate(connection, migrations())
            forgotten.fill_table(connection, self.folder, is_new=is_new)
            # With a write-ahead log no reader can block a move. Emptying it into the main file
            # after each commit keeps a plain copy of that file whole, after a crash too.
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA wal_autocheckpoint = 1")
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute("PRAGMA secure_delete = ON")
            # The usual 2 MiB would make memory grow with the file, which the system caches anyway.
            connection.execute("PRAGMA cache_size = -256")
            scrubbing.keep_copies_in(connection, self.folder)
            on_failure.pop_all()
        return connection

    def _disconnect(self) -> None:
        with self._between_reads:
            for connection in filter(None, (self._reader, self._writer)):
                connection.close()
            self._reader = self._writer = None

    @contextlib.contextmanager
    def _reporting(
        self, disconnect: Callable[[], None], *, is_a_wait: bool = True
    ) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            trouble = trouble_behind(error)
            if trouble is LOCKED:
                self._times_locked += is_a_wait
            else:
                self._is_sound &= trouble is not DAMAGED
                disconnect()  # the host may put another file in its place
            fault = f"{self._path} {trouble.cause} ({error}). {trouble.cure}"
            if fault != self._last_fault:
                log.error("%s", fault)
            self._last_fault = fault
            raise StoreUnavailable(trouble.cause) from None


async def _on(thread: ThreadPoolExecutor, job: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(thread, job)


def existing_database(data_dir: Path) -> Path:
    if not (path := data_dir / FILE_NAME).exists():
        raise UserError(f"There is no database in {data_dir}. Run this with the bot's DATA_DIR.")
    return path


def migrations() -> list[str]:
    """The SQL that makes each version from the one before, in the order of the files' numbers."""
    folder = resources.files("bot.store") / "migrations"
    files = sorted((f for f in folder.iterdir() if f.name.endswith(".sql")), key=lambda f: f.name)
    return [file.read_text(encoding="utf-8") for file in files]
