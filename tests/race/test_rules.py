from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, timezone
from random import Random
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game import Board
from bot.game.codes import write_code
from bot.game.grid import grid_for
from bot.game.live import Game
from bot.inputs.options import RaceOptions
from bot.store.races.records import Race, race_day
from bot.store.races.streaks import midday, streak_of
from cogs.race.boards import daily_race, one_off_race, turned
from cogs.race.ids import (
    CardButton,
    MorningButton,
    RecapButton,
    ShareButton,
    TodayButton,
    YesterdayButton,
)
from cogs.race.luck import lucky_guesses, story
from cogs.race.scores import points
from tests import reference, sat
from tests.game.test_live import BOARD
from tests.live.test_match import ALICE, TRY
from tests.logic import play_typed

FLAWLESS = "C2 C3 C4, D1 D2 D3, E1, B4"
MONDAY = date(2026, 12, 21)
NOW = datetime(2026, 12, 21, tzinfo=UTC)


def test_the_week_goes_from_easy_to_hard_with_no_guessing():
    boards = [daily_race(1, 1, MONDAY + timedelta(days), NOW).board for days in range(7)]
    assert [sat.level(board) for board in boards] == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2
    assert {(board.width, board.height) for board in boards} == {(9, 9)}


def test_every_days_race_but_sundays_starts_gently(monkeypatch):
    rng = Random(1)
    monkeypatch.setattr("cogs.race.boards.SystemRandom", lambda: rng)
    boards = [
        daily_race(1, 1, MONDAY + timedelta(days), NOW).board for days in range(70) if days % 7 < 6
    ]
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


@pytest.mark.parametrize(
    ("days", "length", "best"),
    [
        ("xxx.xx", 5, 5),
        ("xxx..xx", 2, 3),
        ("xxx.xxxxx.x", 1, 8),
        ("xxx.xxxxxx.x", 10, 10),
        ("xx.x.x.x", 2, 3),
        ("xx.", 2, 2),
        ("xx..", 0, 2),
        ("x.xx.", 0, 3),
        ("x.xxxxxx.", 7, 7),
    ],
)
@pytest.mark.parametrize("first", [date(2026, 1, 1), date(2026, 3, 26), date(2026, 10, 22)])
def test_a_streak_survives_one_missed_day_in_seven_whatever_the_clocks_do(
    days, length, best, first
):
    """Each `x` is a clear and each dot a miss. The streak is read on the day after the last."""

    def race_on(number):
        noon = datetime.combine(first + timedelta(number), time(12), ZoneInfo("Europe/Berlin"))
        day, ends_at = race_day(None, noon.tzinfo, noon)
        return day.toordinal(), ends_at.timestamp() - 1, ends_at.timestamp()

    streak = streak_of(race_on(number) for number, mark in enumerate(days) if mark == "x")
    today, _, ends_at = race_on(len(days))
    assert (streak.current(today, midday(ends_at)), streak.best) == (length, best)


@pytest.mark.parametrize(
    ("custom_id", "button"),
    [
        ("race1:51:play:en-US", CardButton(51, "play", "en-US")),
        ("race1:51:standings:de", CardButton(51, "standings", "de")),
        ("morning1:51:play:de", MorningButton(51, "play", "de")),
        ("raced1:51", YesterdayButton(51)),
        ("share1:51", ShareButton(51)),
        ("recap1:51", RecapButton(51)),
        ("today1:", TodayButton()),
    ],
)
def test_each_button_writes_and_reads_the_released_string(custom_id, button):
    assert (button.custom_id, type(button).read(custom_id.partition(":")[2])) == (custom_id, button)


@pytest.mark.parametrize(
    ("turns", "hints", "earned", "told"),
    [
        (FLAWLESS, 0, 10, "🟩🟩🟩🟩"),
        (f"C1, {FLAWLESS}", 0, 8, "💥🟩🟩🟩🟩"),
        (f"C1, {FLAWLESS}", 2, 4, "💡💡💥🟩🟩🟩🟩"),
        (FLAWLESS, 5, 1, "💡💡💡💡💡🟩🟩🟩🟩"),
        ("F1, flag C1, C2 C3 C4, B4", 0, 9, "🟨🟩🟩"),
        ("C3 C2 C4 F1, B4", 0, 9, "🟨🟩"),
        ("B4 F1 C1, C2 C3 C4", 0, 6, "💥🟩"),
        ("C2", 0, 0, "🟩"),
    ],
)
def test_points_and_the_story_of_a_try(turns, hints, earned, told):
    match = replace(TRY, hints=hints)
    for moves in turns.split(","):
        match = play_typed(match, ALICE, moves)
    assert (points(match.give_up(ALICE)), "".join(story(match))) == (earned, told)


def test_a_cell_that_only_the_mine_total_proves_or_a_tangled_one_is_no_lucky_guess(monkeypatch):
    board = Board(4, 4, grid_for(4, 4).layer([(1, 1)]), (3, 3), "count")
    counted = replace(TRY, game=Game(board, board.grid.bit((0, 0))))
    assert lucky_guesses(play_typed(counted, ALICE, "D4")) == 0
    assert lucky_guesses(play_typed(counted, ALICE, "B1")) == 1
    monkeypatch.setattr("bot.game.teaching.digs._WORK_FOR_ONE", 0)
    assert lucky_guesses(play_typed(counted, ALICE, "A2")) == 0


def test_a_hint_is_free_if_it_says_nothing_new_and_is_told_in_its_place():
    match = play_typed(TRY.take_hint(ALICE, 0b011), ALICE, "C2")
    assert match.take_hint(ALICE, 0b10) == match.take_hint(ALICE, 0) == match
    match = play_typed(match.take_hint(ALICE, 0b100), ALICE, "C3")
    assert (match.hints, "".join(story(match))) == (2, "💡🟩💡🟩")
    assert match.return_hint().take_hint(ALICE, 0b100).hints == 2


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
