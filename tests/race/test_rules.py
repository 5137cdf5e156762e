from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, timezone
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game import Board
from bot.game.codes import write_code
from bot.game.grid import grid_for
from bot.inputs.options import RaceOptions
from bot.race.boards import daily_race, one_off_race, turned
from bot.race.ids import CardButton, RecapButton, ShareButton, TodayButton
from bot.race.rules import Race, points, race_day
from bot.race.streaks import streak_of
from tests import reference, sat
from tests.game.test_live import BOARD
from tests.live.test_match import ALICE, TRY

CLEAR = "C3 C2 B4 C4 D3 D2 D1 E1"
MONDAY = date(2026, 12, 21)
NOW = datetime(2026, 12, 21, tzinfo=UTC)


def test_the_week_goes_from_easy_to_hard_with_no_guessing():
    boards = [daily_race(1, 1, MONDAY + timedelta(days), NOW).board for days in range(7)]
    assert [sat.level(board) for board in boards] == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2
    assert {(board.width, board.height) for board in boards} == {(9, 9)}


def test_every_days_race_starts_gently(monkeypatch):
    rng = Random(1)
    monkeypatch.setattr("bot.race.boards.SystemRandom", lambda: rng)
    boards = [daily_race(1, 1, MONDAY + timedelta(days), NOW).board for days in range(70)]
    assert min(map(reference.easy_share, boards)) >= 1 / 3


def test_a_races_board_comes_from_the_system(monkeypatch):
    monkeypatch.setattr(Random, "random", None)
    assert one_off_race(1, 1, RaceOptions(), NOW).board.mine_count == 10
    assert daily_race(1, 1, MONDAY, NOW).board != daily_race(1, 1, MONDAY, NOW).board


@given(st.integers(-12, 14), st.integers(-12, 14), st.integers(0, 23), st.integers(25, 72))
def test_no_change_of_zone_repeats_a_day_or_breaks_a_daily_habit(old, new, hour, changed_at):
    """Somebody opens the race every hour, and the player comes at the same time each day."""
    last, clears = None, {}
    for hours in range(24 * 6):
        now = NOW + timedelta(hours=hours, minutes=30)
        current = race_day(last, timezone(timedelta(hours=old if hours < changed_at else new)), now)
        assert current[1] > now
        assert last is None or current == last or (current[0] > last[0] and now >= last[1])
        last = day, ends_at = current
        if hours % 24 == hour:
            clears.setdefault(day, (day.toordinal(), now.timestamp(), ends_at.timestamp()))
    assert streak_of(clears.values()).length == len(clears)


def test_a_missed_day_ends_a_streak():
    streak = streak_of((day, day * 86400 + 60, (day + 1) * 86400) for day in (1, 2, 3, 5, 6))
    assert (streak.length, streak.best) == (2, 3)
    assert [streak.current(day, day * 86400) for day in (6, 7, 8)] == [2, 2, 0]


@pytest.mark.parametrize(
    ("custom_id", "button"),
    [
        ("race1:51:play:en-US", CardButton(51, "play", "en-US")),
        ("race1:51:standings:de", CardButton(51, "standings", "de")),
        ("share1:51", ShareButton(51)),
        ("recap1:51", RecapButton(51)),
        ("today1:", TodayButton()),
    ],
)
def test_each_button_writes_and_reads_the_released_string(custom_id, button):
    assert (button.custom_id, type(button).read(custom_id.partition(":")[2])) == (custom_id, button)


@pytest.mark.parametrize(
    ("typed", "hints", "earned"),
    [
        ([CLEAR], 0, 10),
        (["C1", CLEAR], 0, 8),
        (["C1", CLEAR], 2, 4),
        ([CLEAR], 5, 1),
        (["C2"], 0, 0),
    ],
)
def test_points(typed, hints, earned):
    match = replace(TRY, hints=hints)
    for moves in typed:
        match = match.play_typed(ALICE, moves)
    assert points(match.give_up(ALICE)) == earned


def test_a_day_ends_at_the_zones_midnight_and_the_next_begins_at_once():
    tokyo = timezone(timedelta(hours=9))
    first = race_day(None, tokyo, NOW + timedelta(hours=15))
    assert first == (date(2026, 12, 22), NOW + timedelta(hours=39))
    assert race_day(first, UTC, first[1]) == (date(2026, 12, 23), NOW + timedelta(days=3))
    assert first[1].tzinfo is UTC


def test_the_terms_of_a_race():
    race = daily_race(5, 6, MONDAY, NOW)
    assert (race.id, race.place_id, race.day, race.logic, race.ends_at) == (
        5,
        6,
        MONDAY,
        "easy",
        NOW,
    )
    race = one_off_race(5, 6, RaceOptions.parse({"size": "expert", "logic": "medium"}), NOW)
    assert race == Race(5, 6, None, race.board, "medium", NOW + timedelta(days=1))
    assert (race.board.width, race.board.logic) == (30, "medium")
    given = RaceOptions.parse({"code": write_code(BOARD)})
    assert one_off_race(5, 6, given, NOW).board.layout == BOARD.layout


@pytest.mark.parametrize(("height", "ways"), [(4, 3), (6, 7)])
def test_a_board_is_turned_every_way_but_its_own(height, ways):
    board = Board(6, height, grid_for(6, height).layer([(1, 0)]), (1, 0), "easy")
    seen = [turned(board, number) for number in range(2 * ways)]
    mirrored = {(x, y) for x in (1, 4) for y in (0, height - 1)}
    expected = mirrored | ({cell[::-1] for cell in mirrored} if height == 6 else set())
    assert {each.start for each in seen} == expected - {(1, 0)}
    assert all(each.mines == {each.start} for each in seen)
    assert seen[:ways] == seen[ways:]
