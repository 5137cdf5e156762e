"""Locks in DATA_DIR, by which the bot and the command line keep out of each other's way."""

from pathlib import Path

from filelock import BaseFileLock, FileLock

# A rewrite of a large file on a slow card can take this long.
_LONGEST_UPKEEP = 120
# So that a command which was run with sudo leaves no file that the bot can't open.
_ANYONE = 0o666


def writing_lock(data_dir: Path) -> BaseFileLock:
    """The lock for each write. A move waits for it far longer than for another program's lock."""
    return FileLock(data_dir / "writing.lock", _LONGEST_UPKEEP, _ANYONE, poll_interval=0.01)


def running_lock(data_dir: Path) -> BaseFileLock:
    """The lock that is held for as long as the bot runs, and during a restore."""
    return FileLock(data_dir / "running.lock", 0, _ANYONE)


def copying_lock(data_dir: Path) -> BaseFileLock:
    """The lock for making, changing or removing a copy of the database in DATA_DIR."""
    return FileLock(data_dir / "copying.lock", _LONGEST_UPKEEP, _ANYONE)
