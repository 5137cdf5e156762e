"""What a race and a result are, when a race is open, and how results rank."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from bot.game import Board

ONE_OFF = timedelta(hours=24)
TIME_TO_FINISH = timedelta(hours=1)


@dataclass(frozen=True)
class Race:
    id: int
    place_id: int  # a server, or else a DM's channel
    day: date | None  # None for a one-off
    board: Board
    logic: str
    ends_at: datetime  # no try begins after this
    is_from_code: bool = False  # so anyone could have studied its board

    @property
    def closes_at(self) -> datetime:
        return self.ends_at + TIME_TO_FINISH


class Result(NamedTuple):
    user_id: int
    name: str
    points: int | None  # None until the try ends, and 0 with no clear
    seconds: float
    mistakes: int
    hints: int


def rank_of(
    user_id: int, points: int | None, seconds: float, wins: int = 0
) -> tuple[int, int, bool, float, int]:
    """The sort key of every table: points, then wins, then ended tries, then the shorter time."""
    return -(points or 0), -wins, points is None, seconds, user_id


def race_day(
    last: tuple[date, datetime] | None, zone: tzinfo, now: datetime
) -> tuple[date, datetime]:
    """The day of the daily race that is on now, and its end, given those of the `last` one.

    A race runs to the end that it began with and no day comes twice, whatever becomes of the zone.
    """
    if last and now < last[1]:
        return last
    day = now.astimezone(zone).date()
    if last:
        day = max(day, last[0] + timedelta(days=1))
    return day, datetime.combine(day + timedelta(days=1), time(), zone).astimezone(UTC)
