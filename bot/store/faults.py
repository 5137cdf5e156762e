"""Why the store can't be used, in words for the player and for the host."""

import sqlite3
from typing import NamedTuple

from bot.game import UserError
from bot.text import phrase, sentences

_OLDEST_SQLITE = (3, 34)


class Trouble(NamedTuple):
    cause: str
    cure: str


DAMAGED = Trouble("is damaged", "It is untouched. Restore a backup, or move it away.")
LOCKED = Trouble("is locked by another program", "Close the program that is writing to it.")
_NEWER = Trouble("is from a newer release", "It is untouched. Upgrade Spoilsweeper.")
_UNWRITABLE = Trouble("can't be opened or written", "Check DATA_DIR's owner and free space.")
_OLD_SQLITE = _UNWRITABLE._replace(cure="It is untouched.")

_NOTICES = {
    LOCKED.cause: phrase("That is out of order, because my database is locked by another program."),
    _NEWER.cause: phrase("That is out of order, because my database is from a newer release."),
    DAMAGED.cause: phrase("That is out of order, because my database is damaged."),
    _UNWRITABLE.cause: phrase(
        "That is out of order, because my database can't be opened or written."
    ),
}


class StoreUnavailable(UserError):
    def __init__(self, cause: str) -> None:
        advice = phrase("The host's log says more. `/minesweeper` and `/daily` still work.")
        super().__init__(sentences(_NOTICES.get(cause, f"My database {cause}."), advice))


class NewerRelease(sqlite3.Error):
    pass


def trouble_behind(error: Exception) -> Trouble:
    if old_sqlite():
        return _OLD_SQLITE
    if isinstance(error, NewerRelease):
        return _NEWER
    if isinstance(error, TimeoutError):  # of the lock that the bot's own commands take
        return LOCKED
    if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return LOCKED
    return DAMAGED if type(error) is sqlite3.DatabaseError else _UNWRITABLE


def old_sqlite() -> str | None:
    """What to tell the host, if this Python's SQLite is too old."""
    if sqlite3.sqlite_version_info >= _OLDEST_SQLITE:
        return None
    oldest, found = (".".join(map(str, v)) for v in (_OLDEST_SQLITE, sqlite3.sqlite_version_info))
    return (
        f"Games, races and schedules need SQLite {oldest} or later, and this Python has {found}. "
        "Upgrade the system's SQLite, or use the Docker image. Spoiler boards work without it."
    )
