"""Days in a row on which the daily race was cleared."""

from collections.abc import Iterable
from typing import NamedTuple

_DAY = 24 * 3600


class Streak(NamedTuple):
    """Days are ordinals and times are timestamps, as the store keeps them."""

    length: int = 0
    best: int = 0
    day: int = 0
    grace: float = 0  # when the day after would end, if the time zone had not changed

    def current(self, today: int, now: float) -> int:
        """A change of zone can shorten or skip a day, so the old clock counts too."""
        return self.length if today <= self.day + 1 or now < self.grace else 0


def streak_of(clears: Iterable[tuple[int, float, float]]) -> Streak:
    """From each clear's day, when its try began and when its race ended, oldest first."""
    streak = Streak()
    for day, began, ended in clears:
        length = streak.current(day, began) + 1
        streak = Streak(length, max(length, streak.best), day, ended + _DAY)
    return streak
