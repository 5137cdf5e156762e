"""When a channel's daily post is due."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from typing import NamedTuple

from bot.text.zones import zone_info

LONGEST_REFUSAL = timedelta(days=7)
_FIRST_RETRY = timedelta(minutes=10)
_SLACK = timedelta(minutes=1)  # a post begins a little after it is due


class Post(StrEnum):
    BOTH = "both"  # the race's card comes only when it has news
    RACE = "race"
    BOARD = "board"


class Ended(NamedTuple):
    """A schedule that the bot itself has ended."""

    channel_id: int
    at: datetime
    was_refused: bool  # else its channel has gone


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
    recapped_race: int | None = None
    language: str | None = None  # of whoever set it
    is_paused: bool = False  # while the bot is not in its server
    post: Post = Post.BOTH
    role_id: int | None = None  # whom its first message notifies
    bot_id: int | None = None  # the application that set it or last posted it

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

    @property
    def is_behind(self) -> bool:
        """Whether the last post that it began has not got through."""
        tried, done = self.attempted_at, self.posted_for
        return bool(tried and not (done and self._local_day(tried) <= self._local_day(done)))

    def is_hopeless(self, now: datetime) -> bool:
        """Whether a refusal at this time ends it."""
        return now - (self.refused_since or now) >= LONGEST_REFUSAL - _SLACK

    def last_try(self, now: datetime) -> datetime:
        """When it ends, if its posts go on being refused. Only for one that has been refused."""
        moment = max(now, self.next_try(now))
        while self.refused_since and not self.is_hopeless(moment):
            moment = replace(self, attempted_at=moment).next_try(moment)
        return moment

    def _local_day(self, moment: datetime) -> date:
        return moment.astimezone(zone_info(self.zone)).date()

    def _due_on(self, day: date) -> datetime:
        # A time that the clocks repeat means the first; one that they skip comes an hour later.
        due = datetime.combine(day, self.local_time, zone_info(self.zone)).astimezone(UTC)
        # Where clocks skip from 23:00 to midnight, that would be tomorrow.
        return due if self._local_day(due) == day else due - timedelta(hours=1)
