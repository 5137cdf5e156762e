"""When a channel's daily post is due."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from bot.store.schedules import Schedule
from bot.text.zones import zone_info

LONGEST_REFUSAL = timedelta(days=7)
_FIRST_RETRY = timedelta(minutes=10)
_SLACK = timedelta(minutes=1)  # a post begins a little after it is due


def next_post(schedule: Schedule, now: datetime) -> datetime:
    """When the next post is due, in UTC: in the past if today's is late, never yesterday's."""
    day = _local_day(schedule, now)
    if schedule.posted_for:
        day = max(day, _local_day(schedule, schedule.posted_for) + timedelta(days=1))
    while (due := _due_on(schedule, day)) < schedule.set_at.replace(second=0, microsecond=0):
        day += timedelta(days=1)
    return due


def next_try(schedule: Schedule, now: datetime) -> datetime:
    """Like `next_post`, but after refusals each wait is as long as all before it.

    Each day's post still gets one try on time.
    """
    due, tried = next_post(schedule, now), schedule.attempted_at
    if not (schedule.refused_since and tried and tried >= due):
        return due
    retry = tried + max(_FIRST_RETRY, tried - schedule.refused_since)
    return min(retry, _due_on(schedule, _local_day(schedule, due) + timedelta(days=1)))


def is_behind(schedule: Schedule) -> bool:
    """Whether the last post that it began has not got through."""
    tried, done = schedule.attempted_at, schedule.posted_for
    return bool(tried and not (done and _local_day(schedule, tried) <= _local_day(schedule, done)))


def is_hopeless(schedule: Schedule, now: datetime) -> bool:
    """Whether a refusal at this time ends it."""
    return now - (schedule.refused_since or now) >= LONGEST_REFUSAL - _SLACK


def last_try(schedule: Schedule, now: datetime) -> datetime:
    """When a refused schedule ends, if its posts go on being refused."""
    moment = max(now, next_try(schedule, now))
    while schedule.refused_since and not is_hopeless(schedule, moment):
        moment = next_try(replace(schedule, attempted_at=moment), moment)
    return moment


def _local_day(schedule: Schedule, moment: datetime) -> date:
    return moment.astimezone(zone_info(schedule.zone)).date()


def _due_on(schedule: Schedule, day: date) -> datetime:
    # A time that the clocks repeat means the first; one that they skip comes an hour later.
    due = datetime.combine(day, schedule.local_time, zone_info(schedule.zone)).astimezone(UTC)
    # Where clocks skip from 23:00 to midnight, that would be tomorrow.
    return due if _local_day(schedule, due) == day else due - timedelta(hours=1)
