import subprocess
import sys
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.game import UserError
from bot.store.schedules import Schedule
from bot.text.zones import describe_zone, read_zone, suggest_zones
from cogs.daily.due import next_post, next_try
from cogs.daily.times import read_time_and_zone
from tests.shell import clean_environment

TIMES = {
    "09:00": ["9:00", "09:00", "9am", " 9 A.M. ", "9", "0900", "9h"],
    "21:30": ["21.30", "9:30pm", "2130", "21h30", "２１：３０"],
    "00:00": ["12am", "midnight", "0:00"],
    "12:00": ["12pm", "Noon", "12"],
}


@pytest.mark.parametrize("meant", TIMES)
def test_times(meant):
    assert {read_time_and_zone(typed)[0] for typed in TIMES[meant]} == {time.fromisoformat(meant)}


@pytest.mark.parametrize("typed", ["", "24:00", "9:60", "13pm", "0am", "9:5", "soon"])
def test_bad_times(typed):
    with pytest.raises(UserError, match="`time` must be"):
        read_time_and_zone(typed)[0]


@pytest.mark.parametrize(
    ("typed", "zone"),
    [(" europe/BERLIN ", "Europe/Berlin"), ("São Paulo", "America/Sao_Paulo"), ("utc", "UTC")],
)
def test_zones(typed, zone):
    assert read_zone(typed) == suggest_zones(typed)[0] == zone


@pytest.mark.parametrize("typed", ["Mars/Olympus", "../../etc/passwd", "Europe", "UTC+15", "+5:60"])
def test_bad_zones(typed):
    with pytest.raises(UserError, match="`timezone` must be"):
        read_zone(typed)


@pytest.mark.parametrize(
    ("typed", "in_january", "in_july"),
    [
        ("GMT+2", "07:00", "07:00"),
        ("utc-5", "14:00", "14:00"),
        ("UTC − 3:30", "12:30", "12:30"),
        ("UTC+5:30", "03:30", "03:30"),
        ("+09:00", "00:00", "00:00"),
        ("+0545", "03:15", "03:15"),
        ("GMT+0", "09:00", "09:00"),
        ("Etc/GMT+2", "11:00", "11:00"),
        ("EST", "14:00", "13:00"),
        ("pdt", "17:00", "16:00"),
        ("MST", "16:00", "15:00"),
        ("CET", "08:00", "07:00"),
    ],
)
def test_nine_in_the_morning_in_utc(typed, in_january, in_july):
    for zone in read_zone(typed), read_zone(suggest_zones(typed)[0]):
        starts = [datetime(2027, month, 1, tzinfo=UTC) for month in (1, 7)]
        due = [next_post(Schedule(1, 1, time(9), zone, start), start) for start in starts]
        assert [f"{moment:%H:%M}" for moment in due] == [in_january, in_july]


def test_an_offset_is_shown_and_suggested_as_people_mean_it():
    assert describe_zone(read_zone("GMT+2"), datetime.now(UTC)) == "UTC+02:00"
    assert not any("+" in zone for zone in suggest_zones("gmt"))


def test_an_ambiguous_abbreviation_asks():
    with pytest.raises(UserError, match=r"Do you mean .*Dublin.*Jerusalem.*Kolkata"):
        read_zone("ist")


def test_zones_work_with_none_on_the_system():
    script = "import zoneinfo, bot.text.zones as s; print(zoneinfo.ZoneInfo(s.read_zone('tokyo')))"
    bare = clean_environment(PYTHONTZPATH="")
    assert subprocess.check_output([sys.executable, "-c", script], env=bare) == b"Asia/Tokyo\n"


@pytest.mark.parametrize("at", ["00:00", "01:30", "02:30", "23:30"])
@pytest.mark.parametrize(
    "zone",
    ["America/New_York", "Europe/London", "America/Nuuk", "America/Santiago", "Pacific/Auckland"],
)
def test_one_post_for_each_local_day_of_a_year(zone, at):
    now = datetime(2027, 1, 1, tzinfo=UTC)
    schedule, posts = Schedule(1, 1, time.fromisoformat(at), zone, now), []
    for _ in range(366 * 48):
        if (due := next_post(schedule, now)) <= now:
            schedule = replace(schedule, posted_for=due)
            posts.append(now.astimezone(ZoneInfo(zone)))
        now += timedelta(minutes=30)
    days = [post.toordinal() for post in posts]
    assert days == list(range(days[0], days[0] + 366))
    assert sum(f"{post:%H:%M}" != at for post in posts) <= 1  # the day that skips that time


def test_after_downtime_only_todays_post_is_due():
    then = datetime(2027, 1, 1, 9, tzinfo=UTC)
    schedule = Schedule(1, 1, time(9), "UTC", then, then, then)
    today = then + timedelta(days=5)
    assert next_post(schedule, today - timedelta(hours=1)) == today
    assert next_post(schedule, today + timedelta(hours=7)) == today


def test_retries_thin_out_but_each_day_gets_one_on_time():
    start = datetime(2027, 1, 1, 9, tzinfo=UTC)
    schedule, tries = Schedule(1, 1, time(9), "UTC", start), []
    for minute in range(0, 3 * 24 * 60, 5):
        if next_try(schedule, now := start + timedelta(minutes=minute)) <= now:
            schedule = replace(schedule, attempted_at=now, refused_since=start)
            tries.append(minute)
    assert tries == [0, 10, 20, 40, 80, 160, 320, 640, 24 * 60, 48 * 60]
