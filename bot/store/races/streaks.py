"""Days on which the daily race was cleared, with at most one missed in any seven."""

from collections.abc import Iterable
from typing import NamedTuple

_DAY = 24 * 3600
_WEEK = 7


class Streak(NamedTuple):
    """A run of daily races cleared. Days are ordinals, and times are timestamps."""

    length: int = 0
    best: int = 0
    day: int = 0
    grace: float = 0  # when the last day to keep it up would end, if all had 24 hours

    def current(self, today: int, now: float) -> int:
        """The streak's length today, or 0 if it has lapsed.

        `now` is the `midday` of today's race.
        """
        return self.length if today <= self.day + 1 or now < self.grace else 0


def midday(ends_at: float) -> float:
    """The middle of a race's day, which no change of the clocks can move into another day.

    A date that a change of zone skipped has none, so it is never missed.
    """
    return ends_at - _DAY / 2


def streak_of(clears: Iterable[tuple[int, float, float]]) -> Streak:
    """The streak that some clears make. Each has its day, start and race's end, oldest first."""
    streak, last_end, missed = Streak(), 0.0, -_WEEK
    for day, _, ended in clears:
        length = streak.current(day, midday(ended)) + 1
        if length == 1:
            missed = -_WEEK
        elif day > streak.day + 1 and midday(ended) >= last_end + _DAY:
            missed = day - 1
        days_left = 2 if day + 1 - missed >= _WEEK else 1
        streak = Streak(length, max(length, streak.best), day, ended + days_left * _DAY)
        last_end = ended
    return streak
