import subprocess
import sys
from datetime import time
from importlib import resources
from pathlib import Path

import pytest

from bot.game import UserError
from bot.text.zones import read_zone, suggest_zones, zone_info
from cogs.daily.times import read_time_and_zone
from tests.shell import clean_environment


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Pacific Time", "America/Los_Angeles"),
        ("central standard time", "America/Chicago"),
        ("Mountain Time", "America/Denver"),
        ("Central European Time", "Europe/Berlin"),
        ("Mitteleuropäische Zeit", "Europe/Berlin"),
        ("Greenwich Mean Time", "UTC"),
        ("India", "Asia/Kolkata"),
        (" GERMANY ", "Europe/Berlin"),
        ("Alemanha", "Europe/Berlin"),
        ("Barcelona", "Europe/Madrid"),
        ("München", "Europe/Berlin"),
        ("munich", "Europe/Berlin"),
        ("San Francisco", "America/Los_Angeles"),
        ("Istanbul", "Europe/Istanbul"),
        ("Москва", "Europe/Moscow"),
        ("Санкт-Петербург", "Europe/Moscow"),
        ("東京", "Asia/Tokyo"),
        ("大阪", "Asia/Tokyo"),
        ("UTC+5.5", "UTC+05:30"),
        ("gmt +5,75", "UTC+05:45"),
        ("UTC-3.30", "UTC-03:30"),
        ("UTC+2.0", "Etc/GMT-2"),
    ],
)
def test_a_zone_is_found_as_people_say_it(typed, zone):
    assert read_zone(typed) == zone


@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        ("USA", ["America/New_York", "America/Chicago", "America/Los_Angeles"]),
        ("España", ["Europe/Madrid", "Atlantic/Canary"]),
        ("Россия", ["Europe/Moscow", "Asia/Yekaterinburg"]),
        ("Salvador", ["America/El_Salvador", "America/Bahia"]),
        ("Guadalupe", ["America/Guadeloupe", "America/Monterrey"]),
        ("Valencia", ["Europe/Madrid", "America/Caracas"]),
    ],
)
def test_a_place_with_several_clocks_gets_a_question(typed, zones):
    with pytest.raises(UserError, match="Do you mean") as question:
        read_zone(typed)
    assert all(zone in str(question.value) for zone in zones)
    assert {*zones} <= {*suggest_zones(typed)}


@pytest.mark.parametrize("typed", ["", "|", "Atlantis", "UTC+5.1", "UTC+15"])
def test_what_is_no_place_is_refused(typed):
    with pytest.raises(UserError, match="must be one from the list"):
        read_zone(typed)


@pytest.mark.parametrize(
    ("typed", "first"),
    [("India", "Asia/Kolkata"), ("deutschl", "Europe/Berlin"), ("東京", "Asia/Tokyo")],
)
def test_suggestions_use_the_same_names(typed, first):
    assert suggest_zones(typed)[0] == first


def test_every_zone_in_the_table_exists():
    _, *rows = resources.files("bot.text").joinpath("places.txt").read_text("utf-8").splitlines()
    zones = {zone for row in rows for zone in row.split("\t")[0].split()}
    assert len({str(zone_info(zone)) for zone in zones}) > 300


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("9 Uhr", "09:00"),
        ("um 9 Uhr 30", "09:30"),
        ("21:30 Uhr", "21:30"),
        ("9時", "09:00"),
        ("９時３０分", "09:30"),
        ("9時5分", "09:05"),
        ("午後9時半", "21:30"),
        ("午前0時", "00:00"),
        ("9 heures", "09:00"),
        ("às 9h30min", "09:30"),
        ("a las 5 de la tarde", "17:00"),
        ("в 9 часов вечера", "21:00"),
        ("12 du soir", "00:00"),
        ("12 вечера", "00:00"),
        ("12:30 Uhr abends", "00:30"),
        ("12 de la noche", "00:00"),
        ("夜12時", "00:00"),
        ("9 de la noche", "21:00"),
        ("às 9h30 da noite", "21:30"),
        ("11 Uhr nachts", "23:00"),
        ("2 часа ночи", "02:00"),
        ("12 de la tarde", "12:00"),
        ("12 дня", "12:00"),
    ],
)
def test_a_time_is_read_as_people_say_it(typed, expected):
    assert read_time_and_zone(typed)[0] == time.fromisoformat(expected)


@pytest.mark.parametrize(
    ("typed", "hour", "zone"),
    [
        ("9am EST", 9, "America/New_York"),
        ("9 pm Pacific Time", 21, "America/Los_Angeles"),
        ("9 America/New_York", 9, "America/New_York"),
        ("0:00 (UTC+2)", 0, "Etc/GMT-2"),
        ("9時東京", 9, "Asia/Tokyo"),
        ("9 pm", 21, None),
    ],
)
def test_a_zone_may_come_with_the_time(typed, hour, zone):
    assert read_time_and_zone(typed) == (time(hour), zone)


@pytest.mark.parametrize("typed", ["9:00-10:00", "9am Atlantis", "25時", "9時75分", "EST"])
def test_what_is_no_time_is_refused(typed):
    with pytest.raises(UserError, match="`time` must be"):
        read_time_and_zone(typed)


@pytest.mark.parametrize(
    "typed", ["12 de la mañana", "12 du matin", "12:15 утра", "12 morgens CET"]
)
def test_twelve_in_the_morning_gets_a_question(typed):
    with pytest.raises(UserError, match="noon or midnight"):
        read_time_and_zone(typed)


def test_the_hosts_own_zone_files_are_not_used():
    stale = Path("zones/America/Vancouver")
    stale.parent.mkdir(parents=True)
    stale.write_bytes(resources.files("tzdata").joinpath("zoneinfo/Asia/Tokyo").read_bytes())
    script = (
        "from datetime import datetime; from bot.text.zones import zone_info;"
        "print(f'{datetime(2020, 1, 1, tzinfo=zone_info(\"America/Vancouver\")):%z}')"
    )
    environment = clean_environment(PYTHONTZPATH=str(Path.cwd() / "zones"))
    assert (
        subprocess.check_output([sys.executable, "-c", script], env=environment).strip() == b"-0800"
    )
