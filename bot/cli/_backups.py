"""`backup` and `restore`, with a file or with `-` for a pipe."""

import contextlib
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import store
from bot.game import UserError
from bot.host.failure import Failure
from bot.store.database import existing_database


def back_up(data_dir: Path, name: str) -> None:
    with _failures_reported("No backup was made"):
        if name != "-":
            target = Path(name).expanduser()
            if not target.parent.is_dir():
                raise UserError(f"There is no folder {target.parent}.")
            store.back_up(data_dir, target)
        elif sys.stdout.isatty():
            raise UserError("Send the backup to a file, as in: backup - > copy.db")
        else:
            with TemporaryDirectory(dir=existing_database(data_dir).parent) as folder:
                store.back_up(data_dir, copy := Path(folder, "copy"))
                with copy.open("rb") as file:
                    shutil.copyfileobj(file, sys.stdout.buffer)
                sys.stdout.flush()
    print("The database is backed up.", file=sys.stderr)


def restore(data_dir: Path, name: str) -> None:
    path = Path(name).expanduser()
    try:
        source = sys.stdin.buffer if name == "-" else path.open("rb")
    except OSError as error:
        raise UserError(f"Can't read {name!r}: {error.strerror}.") from None
    with source, _failures_reported("Nothing was restored"):
        store.restore(data_dir, source, None if name == "-" else Path(f"{path}-wal"))
    print("The database is restored.", file=sys.stderr)


@contextlib.contextmanager
def _failures_reported(outcome: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise Failure(f"{outcome}: {error}.") from None
