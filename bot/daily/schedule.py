"""When a channel's daily post is due, and times and zones as people type them."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from importlib import resources
from zoneinfo import ZoneInfo

from bot.game import UserError
from bot.text import listed, phrase

LONGEST_REFUSAL = timedelta(days=7)
_FIRST_RETRY = timedelta(minutes=10)

_TIME = re.compile(r"([0-9]{1,2}?)(?:[:.h]?([0-9]{2}))?h?(?:([ap])\.?(?:m\.?)?)?")
_NAMED_TIMES = {"noon": "12:00", "midnight": "0:00"}


@dataclass(frozen=True)
class Schedule:
    channel_id: int
    guild_id: int
    local_time: time
    zone: str
    set_at: datetime
    attempted_at: datetime | None = None
    posted_for: datetime | None = None
    refused_since: datetime | None = None

    def next_post(self, now: datetime) -> datetime:
        """When the next post is due, in UTC: in the past if today's is late, never yesterday's."""
        day = self._local_day(now)
        if self.posted_for:
            day = max(day, self._local_day(self.posted_for) + timedelta(days=1))
        while (due := self._due_on(day)) < self.set_at.replace(second=0, microsecond=0):
            day += timedelta(days=1)
        return due

    def next_try(self, now: datetime) -> datetime:
        """Like `next_post`, but after refusals each wait is as long as all before it.

        Each day's post still gets one try on time.
        """
        due, tried = self.next_post(now), self.attempted_at
        if not (self.refused_since and tried and tried >= due):
            return due
        retry = tried + max(_FIRST_RETRY, tried - self.refused_since)
        return min(retry, self._due_on(self._local_day(due) + timedelta(days=1)))

    def _local_day(self, moment: datetime) -> date:
        return moment.astimezone(ZoneInfo(self.zone)).date()

    def _due_on(self, day: date) -> datetime:
        # A time that the clocks repeat means the first; one that they skip comes an hour later.
        due = datetime.combine(day, self.local_time, ZoneInfo(self.zone)).astimezone(UTC)
        # Where clocks skip from 23:00 to midnight, that would be tomorrow.
        return due if self._local_day(due) == day else due - timedelta(hours=1)


def read_time(typed: str) -> time:
    text = "".join(unicodedata.normalize("NFKC", typed).lower().split())
    if match := _TIME.fullmatch(_NAMED_TIMES.get(text, text)):
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return time(hour % 12 + 12 * (half == "p") if half else hour, minute)
    raise UserError(
        phrase("`time` must be a time of day from 0:00 to 23:59, such as 9:00, 9am or 21.30.")
    )


def read_zone(typed: str) -> str:
    """A zone's proper name, from that name in any case, or from its city."""
    key = _plain(typed)
    by_city = [name for plain, name in _zones().items() if plain.endswith(f"/{key}")]
    if zone := _zones().get(key) or (by_city[0] if len(by_city) == 1 else None):
        return zone
    alike = (by_city or suggest_zones(typed))[:3] or ["Europe/Berlin", "America/New_York"]
    examples = listed([f"`{name}`" for name in alike], "or")
    raise UserError(
        phrase("`timezone` must be one from the list, such as {zones}.", zones=examples)
    )


def suggest_zones(typed: str) -> list[str]:
    """The zones that hold what has been typed, those whose city starts with it first."""
    key = _plain(typed)
    found = [plain for plain in _zones() if key in plain]
    found.sort(key=lambda plain: (plain != key, not plain.rpartition("/")[2].startswith(key)))
    return [_zones()[plain] for plain in found]


@cache
def _zones() -> dict[str, str]:
    """From the tzdata package: slim containers and Windows have no zones of their own."""
    names = resources.files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    return {_plain(name): name for name in sorted(names) if name != "Factory"}


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).lower().replace("_", "")
    return "".join(char for char in letters if not (char.isspace() or unicodedata.combining(char)))
