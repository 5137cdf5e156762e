"""Mends dates that an earlier release stored while the host's clock was ahead."""

import logging
from datetime import datetime, timedelta
from sqlite3 import Connection

from bot.store.database import Database
from bot.store.races.records import ONE_OFF

log = logging.getLogger(__name__)

_SLACK = timedelta(minutes=15)
_FURTHEST_ZONE = timedelta(hours=14)
_FUTURE_RACES = "day > :last_day OR day IS NULL AND ends_at > :soon + :one_off"
_TIMES = {
    "games": ("started_at", "touched_at"),
    "racers": ("raced_at",),
    "learners": ("touched_at",),
    "absences": ("since",),
    "schedules": ("set_at", "attempted_at", "refused_since"),
}
_MEND = (
    # A race from the future becomes a one-off that has just ended. Its points stay in the sums.
    f"""UPDATE results SET day = 0, started_at = min(started_at, :now)
        WHERE race_id IN (SELECT id FROM races WHERE {_FUTURE_RACES})""",
    f"UPDATE races SET day = NULL, ends_at = :now WHERE {_FUTURE_RACES}",
    "UPDATE schedules SET posted_for = NULL WHERE posted_for > :soon",
    *(
        f"UPDATE {table} SET {column} = :now WHERE {column} > :soon"
        for table, columns in _TIMES.items()
        for column in columns
    ),
)


def last_day_begun(now: datetime) -> int:
    """The ordinal of the latest date that has begun anywhere on Earth."""
    return (now + _FURTHEST_ZONE + _SLACK).toordinal()


async def mend_future_dates(database: Database, now: datetime) -> None:
    values = {
        "now": now.timestamp(),
        "soon": (now + _SLACK).timestamp(),
        "one_off": ONE_OFF.total_seconds(),
        "last_day": last_day_begun(now),
    }

    def job(connection: Connection) -> int:
        return sum(connection.execute(query, values).rowcount for query in _MEND)

    if count := await database.run_if_made(job):
        log.warning("I have mended %d stored dates that lay in the future.", count)
