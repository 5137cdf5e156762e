"""What an admin is told of a server's schedules."""

from datetime import datetime, timedelta

from bot.chat.markdown import channel_link, relative_time
from bot.chat.message import Ping
from bot.store.schedules import Ended, Post, Schedule
from bot.text import lines, phrase, plural, sentences
from bot.text.zones import describe_zone, zone_info
from cogs.daily.due import LONGEST_REFUSAL, is_behind, last_try, next_post, next_try

_HALF_A_YEAR = timedelta(days=182)
_WHAT = {
    Post.BOTH: phrase(
        "I post the daily minesweeper. The race's card comes first if anyone raced the day before."
    ),
    Post.RACE: phrase("I post the daily race's card."),
    Post.BOARD: phrase("I post the daily minesweeper."),
}
_GENERAL_ADVICE = phrase(
    "Check that I have **View Channel** and **Send Messages** there, and that AutoMod allows it."
)


def report(schedule: Schedule, now: datetime, obstacle: str = "", warning: str = "") -> str:
    """Describe a schedule to an admin.

    The `obstacle` says what keeps the bot from posting there, and the `warning` from notifying.
    """
    heading = phrase(
        "{channel}: every day at {time}, {zone}.",
        channel=channel_link(schedule.channel_id),
        time=schedule.local_time.isoformat("minutes"),
        zone=describe_zone(schedule.zone, next_post(schedule, now)),
    )
    role = schedule.role_id and Ping(schedule.role_id, is_role=True).mention
    ping = phrase("The first message mentions {role}.", role=role) if role else ""
    state = obstacle if schedule.is_paused else _state(schedule, now, obstacle)
    return lines(heading, sentences(_WHAT[schedule.post], ping, warning), state)


def report_of_an_end(ended: Ended, obstacle: str) -> str:
    when = relative_time(ended.at)
    if not ended.was_refused:
        return phrase("A schedule ended {when}, because its channel was deleted.", when=when)
    why = phrase(
        "The schedule in {channel} ended {when}, after {days} days of refused posts.",
        channel=channel_link(ended.channel_id),
        when=when,
        days=LONGEST_REFUSAL.days,
    )
    return sentences(why, obstacle, phrase("Use `/schedule set` there to start it again."))


def players_this_week(count: int) -> str:
    return plural(
        "{count} person played the daily race in the last 7 days.",
        "{count} people played the daily race in the last 7 days.",
        count,
    )


def move_of_the_race_day(old_zone: str, new_zone: str, now: datetime) -> str:
    """Say that the race day moves, unless both zones' days begin together in winter and summer."""
    offsets = {
        tuple(each.astimezone(zone_info(zone)).utcoffset() for each in (now, now + _HALF_A_YEAR))
        for zone in (old_zone, new_zone)
    }
    moved = phrase(
        "This also moves the server's race day, which now begins at midnight, {zone}. To change "
        "that, use `/settings set`.",
        zone=describe_zone(new_zone, now),
    )
    return moved if len(offsets) > 1 else ""


def _state(schedule: Schedule, now: datetime, obstacle: str) -> str:
    due = next_try(schedule, now)
    coming = (
        phrase("The next is due {when}.", when=relative_time(due))
        if due > now
        else phrase("The next is on its way.")
    )
    if schedule.refused_since:
        refused = phrase(
            "⚠️ Discord has refused my posts. The first refusal was {when}.",
            when=relative_time(schedule.refused_since),
        )
        end = phrase(
            "If none gets through, this schedule ends {when}.",
            when=relative_time(last_try(schedule, now)),
        )
        return sentences(refused, obstacle or _GENERAL_ADVICE, coming, end)
    if is_behind(schedule):
        last = phrase("⚠️ The last post has not got through yet.")
    elif posted := schedule.attempted_at or schedule.posted_for:
        last = phrase("The last post went out {when}.", when=relative_time(posted))
    else:
        last = phrase("There has been no post yet.")
    return sentences(last, coming, obstacle)
