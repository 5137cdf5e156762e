"""Makes the store's folder and files, which only their owner may read."""

import contextlib
import os
import sqlite3
from collections.abc import Iterator
from pathlib import Path

FILE_NAME = "spoilsweeper.db"
LOG_SUFFIXES = "-wal", "-shm", "-journal"
# A folder that holds only these is the bot's alone.
_USUAL_FILES = f"{FILE_NAME}*", "forgotten*", "heartbeat*", "*.lock", "*.db", "lost+found"


def make_folder(data_dir: Path) -> None:
    data_dir.mkdir(0o700, parents=True, exist_ok=True)


def make_file(path: Path) -> None:
    """Make an empty file, unless there is one. SQLite gives its logs the same mode."""
    # Closing a file that SQLite has open would drop its locks, so an existing one is left alone.
    with contextlib.suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)


def shut_others_out(data_dir: Path) -> None:
    """Take other users' access off the bot's files, and off a folder that serves nothing else.

    Only the bot itself calls this. Under sudo it could shut the bot out of a volume of root's.
    """
    database = data_dir / FILE_NAME
    private = [*data_dir.glob(f"{FILE_NAME}*")]
    with contextlib.suppress(OSError):
        is_ours = all(any(map(path.match, _USUAL_FILES)) for path in data_dir.iterdir())
        if is_ours and not (database.exists() and database.stat().st_uid != data_dir.stat().st_uid):
            private.append(data_dir)
    for path in private:
        with contextlib.suppress(OSError):  # it may belong to another user, or be read-only
            path.chmod(path.stat().st_mode & 0o7700)


@contextlib.contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Give an empty, private file, which takes the place of `target` unless the block raises."""
    scratch = target.with_name(f"{target.name}.partial")
    remove_with_logs(scratch)
    make_file(scratch)
    try:
        yield scratch
        with scratch.open("r+b") as file:
            os.fsync(file.fileno())
        scratch.replace(target)
    finally:
        remove_with_logs(scratch)


def give_to_the_bot(path: Path) -> None:
    """Keep a file that is made in DATA_DIR under sudo from being root's."""
    if os.name == "posix" and os.geteuid() == 0:
        database = path.with_name(FILE_NAME)
        model = (database if database.exists() else path.parent).stat()
        os.chown(path, model.st_uid, model.st_gid)


def looked_at(database: Path) -> sqlite3.Connection:
    """Open a file alone, without its log, and in a way that can't change it."""
    return sqlite3.connect(f"{database.absolute().as_uri()}?immutable=1", uri=True)


def remove_with_logs(path: Path) -> None:
    for suffix in "", *LOG_SUFFIXES:
        Path(f"{path}{suffix}").unlink(missing_ok=True)
