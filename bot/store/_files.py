"""Makes the store's folder and files, which only their owner may read."""

import contextlib
from pathlib import Path

FILE_NAME = "spoilsweeper.db"
# A folder that holds only these is the bot's alone.
_USUAL_FILES = f"{FILE_NAME}*", "heartbeat*", "*.lock", "*.db", "lost+found"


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
