import pytest

from bot.store.races.standings import Period
from tests.store.world import ALICE, AWAY, BOB, CAROL, DAY, HOME, HOUR


async def wins(world, period=Period.ALL, place=HOME):
    table = await world.standings.placings(place, period, 0, world.now)
    return {each.name: each.wins for each in table if each.wins}


async def a_day(world, *finishing_order):
    for place, person in enumerate(finishing_order, 1):
        await world.race(person, seconds=place)
    world.now += DAY


async def test_a_win_is_first_place_once_the_race_has_closed(world):
    await world.race(ALICE, seconds=5, hints=1)
    await world.race(BOB, seconds=50)
    await world.race(CAROL, seconds=40)
    world.now += 12 * HOUR + HOUR / 2
    assert await wins(world) == {}
    world.now += HOUR / 2
    assert await wins(world) == {"carol": 1}
    assert await wins(world, Period.TODAY) == {}


async def test_it_takes_two_tries_a_clear_and_a_daily_race_in_this_place(world):
    await world.race(BOB, AWAY)
    await world.race(CAROL, AWAY, seconds=1)
    one_off = await world.one_off()
    for person in ALICE, BOB:
        await world.finish(await world.enter(person, one_off))
    await a_day(world, ALICE)
    for person in ALICE, BOB:
        await world.race(person, gives_up=True)
    world.now += DAY
    assert await wins(world) == {}
    await world.enter(ALICE)
    await a_day(world, BOB)
    assert (await wins(world), await wins(world, place=AWAY)) == ({"bob": 1}, {"carol": 1})


@pytest.mark.parametrize(("period", "count"), [("week", 1), ("month", 3), ("all", 4)])
async def test_a_period_counts_its_own_wins(world, period, count):
    today = world.now + 30 * DAY
    for days_ago in 30, 29, 7, 6:
        world.now = today - days_ago * DAY
        await a_day(world, ALICE, BOB)
    world.now = today
    assert await wins(world, Period(period)) == {"alice": count}


@pytest.mark.parametrize(
    ("period", "first"), [("week", "bob"), ("month", "alice"), ("all", "alice")]
)
async def test_equal_points_go_to_wins_over_a_month_and_to_time_over_a_week(world, period, first):
    await a_day(world, ALICE, BOB)
    await a_day(world, ALICE, BOB)
    await world.race(ALICE, seconds=500)
    await a_day(world, BOB)
    table = await world.standings.placings(HOME, Period(period), 0, world.now)
    assert (table[0].name, table[0].points, table[1].points) == (first, 30, 30)


async def test_a_strike_passes_wins_on_even_after_someone_was_forgotten(world):
    dan = ALICE._replace(id=4, name="dan")
    await world.race(dan, AWAY)
    await world.race(ALICE, AWAY, seconds=1)
    await a_day(world, ALICE, BOB, CAROL, dan)
    await a_day(world, ALICE, CAROL, BOB)
    await world.personal.forget(dan.id, world.now)
    await world.personal.strike(ALICE.id, HOME, world.now)
    assert (await wins(world), await wins(world, place=AWAY)) == (
        {"bob": 1, "carol": 1},
        {"alice": 1},
    )


@pytest.mark.parametrize("lapses", [False, True])
async def test_nobody_gains_or_loses_a_win_when_another_is_forgotten(world, lapses):
    await a_day(world, ALICE, BOB, CAROL)
    await a_day(world, BOB, ALICE)
    if lapses:
        world.now += 365 * DAY
        await a_day(world, BOB)
        await world.personal.delete_expired(world.now)
    else:
        await world.personal.forget(ALICE.id, world.now)
    assert await wins(world) == {"bob": 1}
    await world.personal.forget(BOB.id, world.now)
    assert {*await world.rows("SELECT winner_id FROM races")} <= {(0,), (None,)}
