import pytest

from bot.game.matches.people import Actor
from bot.store.races.standings import Figures, Period
from tests.store.world import ALICE, AWAY, BOB, CAROL, DAY, HOME, HOUR


async def table(world, period, place=HOME, caller=ALICE):
    standings = await world.standings.placings(place, period, caller.id, world.now)
    return [(each.place, each.name, each.points, each.streak) for each in standings]


async def test_with_no_file_there_is_nothing(world):
    assert await table(world, Period.ALL) == []
    assert await world.standings.figures(HOME, ALICE.id, world.now) == Figures()


@pytest.mark.parametrize(
    ("period", "points"),
    [(Period.TODAY, 10), (Period.WEEK, 20), (Period.MONTH, 40), (Period.ALL, 50)],
)
async def test_a_period_counts_its_own_days_of_this_places_daily_races(world, period, points):
    today = world.now + 30 * DAY
    for days_ago in 30, 29, 7, 6, 0:
        world.now = today - days_ago * DAY
        await world.race(ALICE)
    await world.race(ALICE, AWAY)
    await world.race(BOB, AWAY)
    await world.finish(await world.enter(ALICE, await world.one_off()))
    await world.enter(CAROL)
    assert await table(world, period) == [(1, "alice", points, 1)]


@pytest.mark.parametrize("period", [Period.WEEK, Period.ALL])
async def test_ties_go_to_the_quicker_over_all_the_days(world, period):
    for times in (10, 30, 1), (50, 29, 1):
        world.now += DAY
        for person, seconds in zip((ALICE, BOB, CAROL), times, strict=True):
            await world.race(person, seconds=seconds, hints=person is CAROL)
    world.now += DAY  # each of the two now has a win
    assert await table(world, period) == [
        (1, "bob", 20, 2),
        (2, "alice", 20, 2),
        (3, "carol", 16, 2),
    ]


@pytest.mark.parametrize("period", [Period.TODAY, Period.WEEK])
async def test_the_table_is_the_top_ten_and_the_caller(world, period):
    people = [Actor(number, f"p{number}") for number in range(1, 14)]
    for person in people:
        await world.race(person, seconds=person.id)
    standings = await world.standings.placings(HOME, period, 12, world.now)
    assert [each[:2] for each in standings] == [(n, n) for n in (*range(1, 11), 12)]


async def test_figures_are_one_persons_in_one_place_and_a_failed_try_extends_no_streak(world):
    for how in {"seconds": 30}, {"seconds": 12}, {"seconds": 1, "gives_up": True}:
        world.now += DAY
        await world.race(ALICE, **how)
        await world.race(BOB, seconds=2)
        await world.race(ALICE, AWAY, seconds=0.5)
    await world.finish(await world.enter(ALICE, await world.one_off()), seconds=4)

    async def figures(person, place=HOME):
        return await world.standings.figures(place, person.id, world.now)

    assert await figures(ALICE) == Figures(3, 2, 2, 2)
    assert await figures(ALICE, AWAY) == Figures(3, 3, 3, 3)
    assert await figures(CAROL) == Figures()
    world.now += 3 * DAY
    assert (await figures(ALICE))[-2:] == (0, 2)
    await world.race(ALICE)
    assert (await figures(ALICE))[-2:] == (1, 2)


async def test_a_recap_is_of_yesterday_here_and_counts_the_days_that_someone_cleared(world):
    async def recap():
        found = await world.recap(HOME, world.now)
        return found and (found.race.day, [each.name for each in found.results], found.streak)

    for person, gives_up in (ALICE, True), (ALICE, False), (BOB, False):
        await world.race(person, gives_up=gives_up)
        await world.race(CAROL, AWAY)
        yesterday, world.now = world.now.date(), world.now + DAY
    await world.race(CAROL)
    assert await recap() == (yesterday, ["bob"], 2)
    world.now += DAY
    await world.daily()
    for _ in range(2):
        world.now += DAY
        assert await recap() is None


async def test_the_day_is_that_of_the_places_zone(world):
    await world.servers.change(HOME, zone="Pacific/Auckland")
    await world.race(ALICE)
    await world.race(ALICE, AWAY)
    world.now += 13 * HOUR
    assert [len(await table(world, Period.TODAY, place)) for place in (HOME, AWAY)] == [1, 0]
    assert await world.recap(HOME, world.now + DAY - 2 * HOUR)
    world.now += 3 * DAY - 2 * HOUR
    assert (await world.standings.figures(HOME, ALICE.id, world.now)).streak == 0
    assert await table(world, Period.WEEK) == [(1, "alice", 10, 0)]


async def test_a_change_of_zone_leaves_the_race_that_is_on(world):
    race = await world.daily()
    await world.servers.change(HOME, zone="Pacific/Auckland")
    assert (await world.races.today(HOME, world.now)).race == race


async def test_the_week_is_each_players_best_five_days_and_their_time(world):
    for hints, hers, his in zip(
        [0, 1, 0, 3, 1, 0, 1], [9, 8, 7, 1, 6.25, 5, 30], [7] * 7, strict=True
    ):
        world.now += DAY
        await world.race(ALICE, hints=hints, seconds=hers)
        await world.race(BOB, hints=hints, seconds=his)
    await world.race(CAROL, gives_up=True)
    week = await world.standings.placings(HOME, Period.WEEK, ALICE.id, world.now)
    assert [(each.name, each.points, each.seconds) for each in week] == [
        ("bob", 46, 35),
        ("alice", 46, 35.25),
        ("carol", 0, 0),
    ]
    assert (await table(world, Period.MONTH))[0][2] == 58


async def test_a_finish_has_the_stored_points_the_place_and_the_streak(world):
    async def finish(attempt):
        return await world.standings.finish(attempt.mode.race_id, attempt.starter.id, world.now)

    await world.race(ALICE)
    world.now += 2 * DAY
    hers, his = await world.race(ALICE, lucky=1), await world.race(BOB, seconds=99)
    assert await finish(await world.enter(CAROL)) is None
    assert [await finish(each) for each in (hers, his)] == [(9, 1, 2, 3, 2), (10, 0, 1, 3, 1)]
    await world.finish(one_off := await world.enter(ALICE, await world.one_off()))
    assert await finish(one_off) == (10, 0, 1, 1, 0)


async def test_monday_has_a_champion_of_the_seven_days_before_it(world):
    async def news(place=HOME):
        day, ends_at, _ = await world.races.today(place, world.now)
        recap, champion = await world.standings.morning_news(place, day, ends_at)
        return bool(recap), champion and champion[2:5]

    assert await news() == (False, None)
    world.now -= DAY
    for person, hints in (BOB, 0), (ALICE, 1), (BOB, 2):
        await world.race(person, hints=hints)
        await world.race(CAROL, AWAY, gives_up=True)
        world.now += DAY
    assert await news() == (True, None)
    world.now += 5 * DAY
    await world.race(BOB)
    assert await news() == (False, ("alice", 8, 0))
    assert await news(AWAY) == (False, None)
