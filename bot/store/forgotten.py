"""Lists who has asked to be forgotten, so that no restore brings them back.

The list is a file of its own, as a restore often replaces a database that can't be read. Each line
has a request's time and a hash of the person's ID. Change it only under the writing lock.
"""

import re
from datetime import datetime, timedelta
from pathlib import Path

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


def add(data_dir: Path, user_id: int, now: datetime, after: int) -> None:
    """Record a request. Whatever the clock says, it comes after all others and after `after`."""
    known = requests(data_dir)
    at = max(int(now.timestamp()), 1 + max([after, *known.values()]))
    _write(data_dir, known | {mark(user_id): at})


def expire(data_dir: Path, now: datetime) -> None:
    known, cutoff = requests(data_dir), (now - _KEPT_FOR).timestamp()
    if any(at <= cutoff for at in known.values()):
        _write(data_dir, {whose: at for whose, at in known.items() if at > cutoff})


def _write(data_dir: Path, known: dict[str, int]) -> None:
    with replacing(data_dir / _NAME) as file:
        file.write_text("".join(f"{at} {whose}\n" for whose, at in known.items()), "ascii")
        give_to_the_bot(file)
