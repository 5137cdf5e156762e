"""Lists who has asked to be forgotten, so that no restore brings them back.

The list is a file of its own, as a restore often replaces a database that can't be read. Each line
has a request's time and a hash of the person's ID. Change it only under the writing lock. The
database notes the lines that it has carried out, so a backup takes the list to a new volume.
"""

import re
from datetime import datetime, timedelta
from pathlib import Path
from sqlite3 import Connection

from bot.game.matches.marks import mark_of
from bot.store.files import give_to_the_bot, replacing

_NAME = "forgotten"
# By then all that a backup holds about the person has expired, and is deleted when it is restored.
_KEPT_FOR = timedelta(days=367)


def mark(user_id: int) -> str:
    return mark_of(user_id, _NAME.encode()).hex()


def requests(data_dir: Path) -> dict[str, int]:
    """The time of each person's last request, by their `mark`."""
    try:
        text = (data_dir / _NAME).read_text("ascii", errors="replace")
    except FileNotFoundError:
        return {}
    return {whose: int(at) for at, whose in re.findall(r"(\d+) ([0-9a-f]{16})", text)}


def add(data_dir: Path, user_id: int, now: datetime) -> None:
    """Record a request. Whatever the clock says, it comes after that person's last."""
    known, whose = requests(data_dir), mark(user_id)
    _write(data_dir, known | {whose: max(int(now.timestamp()), known.get(whose, 0) + 1)})


def waiting(connection: Connection, data_dir: Path) -> dict[str, int]:
    """The requests that a database has not carried out."""
    done = _carried_by(connection)
    return {whose: at for whose, at in requests(data_dir).items() if at > done.get(whose, 0)}


def note_as_done(connection: Connection, done: dict[str, int]) -> None:
    connection.executemany("REPLACE INTO forgotten VALUES (?, ?)", done.items())


def fill_table(connection: Connection, data_dir: Path, *, is_new: bool = False) -> None:
    """Note the requests that a new file has no need of, or an older release has carried out."""
    ((until,),) = connection.execute("SELECT at FROM last_deletion")
    if until or is_new:
        with connection:
            done = {w: at for w, at in requests(data_dir).items() if is_new or at <= until}
            note_as_done(connection, done)
            connection.execute("UPDATE last_deletion SET at = 0")


def take_from(connection: Connection, data_dir: Path) -> None:
    """Add the requests that a database has brought with it."""
    known = requests(data_dir)
    if news := {w: at for w, at in _carried_by(connection).items() if at > known.get(w, 0)}:
        _write(data_dir, known | news)


def expire(connection: Connection, data_dir: Path, now: datetime) -> None:
    known, cutoff = requests(data_dir), (now - _KEPT_FOR).timestamp()
    connection.execute("DELETE FROM forgotten WHERE at <= ?", [cutoff])
    if any(at <= cutoff for at in known.values()):
        _write(data_dir, {whose: at for whose, at in known.items() if at > cutoff})


def _carried_by(connection: Connection) -> dict[str, int]:
    if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'forgotten'").fetchone():
        return {}  # it is a backup from before the table
    return dict(map(tuple, connection.execute("SELECT mark, at FROM forgotten")))


def _write(data_dir: Path, known: dict[str, int]) -> None:
    with replacing(data_dir / _NAME) as file:
        file.write_text("".join(f"{at} {whose}\n" for whose, at in known.items()), "ascii")
        give_to_the_bot(file)
