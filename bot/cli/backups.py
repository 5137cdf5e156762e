"""`backup` and `restore`, with a file or with `-` for a pipe."""

import contextlib
import shutil
import signal
import sqlite3
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BufferedReader
from pathlib import Path
from typing import cast

from bot import store
from bot.game import UserError
from bot.host.failure import Failure
from bot.store.database import existing_database

_ENDINGS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]


def back_up(data_dir: Path, name: str) -> None:
    target = Path(name).expanduser()
    if name == "-" and sys.stdout.isatty():
        raise UserError("Give backup a file's name, or a pipe to write to.")
    if not target.parent.is_dir():
        raise UserError(f"There is no folder {target.parent}.")
    size = existing_database(data_dir).stat().st_size
    with _guarded("No backup was made", data_dir if name == "-" else target.parent, size):
        if name == "-":
            store.back_up_to_stream(data_dir, sys.stdout.buffer)
        else:
            store.back_up(data_dir, target)
    print("The database is backed up.", file=sys.stderr)


def restore(data_dir: Path, name: str) -> None:
    path = Path(name).expanduser()
    try:
        source = cast(BufferedReader, sys.stdin.buffer) if name == "-" else path.open("rb")
    except OSError as error:
        raise UserError(f"Can't read {name!r}: {error.strerror}.") from None
    its_log = None if name == "-" else Path(f"{path}-wal")
    with source, _guarded("Nothing was restored", data_dir):
        aside = store.restore(data_dir, source, its_log, datetime.now(UTC))
    print("The database is restored.", file=sys.stderr)
    if aside:
        print(
            f"The one that it replaced is kept for {store.ASIDE_FOR.days} days, as {aside}\n"
            "To undo this, restore that file.",
            file=sys.stderr,
        )


@contextlib.contextmanager
def _guarded(outcome: str, folder: Path, room: int = 0) -> Iterator[None]:
    """Let a signal clean up half-made files, and word a failure to write `room` bytes there."""
    usual = {
        each: signal.signal(each, lambda number, _: sys.exit(128 + number)) for each in _ENDINGS
    }
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        if room and shutil.disk_usage(folder).free < room:
            advice = "Free some space, or back up to a file on another disk."
            raise Failure(f"{outcome}: {folder} has no room for a copy. {advice}") from None
        raise Failure(f"{outcome}: {str(error).rstrip('.')}.") from None
    finally:
        for each, handler in usual.items():
            signal.signal(each, handler)
