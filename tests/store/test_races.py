from dataclasses import replace
from datetime import timedelta

import pytest

from bot.game import UserError
from bot.game.matches.modes import Display, Try
from bot.game.matches.people import Actor, Player
from bot.game.matches.record import Record
from tests.game.test_live import BOARD
from tests.live.test_match import SHARED
from tests.logic import play_typed
from tests.store.world import ALICE, AWAY, BOB, CAROL, DAY, HOME, HOUR

SECOND = timedelta(seconds=1)
CLOSED = "That race has closed"


async def test_a_day_has_one_race_in_each_place(world):
    midnight = world.now + 12 * HOUR
    assert await world.races.today(HOME, world.now) == (world.now.date(), midnight, None)
    home, away = await world.daily(HOME), await world.daily(AWAY)
    one_off = await world.one_off()
    assert await world.races.find(one_off.id, HOME) == one_off
    assert home != away
    assert await world.daily(HOME) == home == await world.races.find(home.id, HOME)
    assert await world.races.today(HOME, world.now) == (home.day, midnight, home)
    assert await world.races.today(HOME, midnight) == (home.day + DAY, midnight + DAY, None)


async def test_a_race_is_found_only_in_its_own_place(world):
    for race_id in 1, (await world.one_off()).id:
        for look in world.races.find, world.races.standings:
            with pytest.raises(UserError, match=CLOSED):
                await look(race_id, AWAY)


async def test_with_no_file_no_race_is_found(world):
    for look in world.races.find, world.races.standings:
        with pytest.raises(UserError, match=CLOSED):
            await look(1, HOME)


async def test_each_player_has_one_try_which_begins_before_entry_ends(world):
    race = await world.one_off()
    hers = await world.enter(ALICE, race)
    assert (hers.players, hers.logic) == ((Player(ALICE.id, ALICE.name),), "fair")
    assert (hers.started_at, hers.touched_at) == (world.now, world.now)
    assert (hers.mode, hers.display) == (Try(race.id, race.closes_at), Display.WINDOW)
    assert await world.get(hers.id) == hers

    world.now = race.ends_at - SECOND
    assert await world.enter(ALICE, race) == hers
    assert (await world.enter(BOB, race)).id != hers.id
    world.now = race.ends_at
    with pytest.raises(UserError, match=CLOSED):
        await world.enter(CAROL, race)
    world.now = race.closes_at
    assert (await world.enter(ALICE, race)).game.is_over
    assert not await world.change(hers.id, lambda match: match.take_hint(ALICE))
    await world.games.delete_old(world.now + 30 * DAY)
    with pytest.raises(UserError, match=CLOSED):
        await world.enter(ALICE, race)


async def test_players_in_a_row_get_different_boards_even_past_a_deleted_try(world):
    layouts = []
    for person in ALICE, BOB, CAROL:
        layouts.append((await world.enter(person)).game.board.layout)
        await world.personal.forget(ALICE.id, world.now)
    assert len({BOARD.layout, *layouts}) == 4


async def test_results_rank_by_points_then_time_and_a_failed_try_earns_nothing(world):
    dan, eve, fay = (Actor(number, name) for number, name in enumerate(["dan", "eve", "fay"], 1))
    await world.enter(dan)
    await world.race(eve, seconds=1, gives_up=True)
    await world.race(fay, seconds=2, mistakes=3)
    await world.race(ALICE, seconds=90.5, mistakes=1)
    await world.race(BOB, seconds=90.25, hints=1)
    await world.race(CAROL, seconds=500)
    await world.race(ALICE, AWAY, seconds=3)
    race = await world.daily()
    assert await world.races.standings(race.id, HOME) == (
        race,
        [
            (*CAROL[:2], 10, 500, 0, 0),
            (*BOB[:2], 8, 90.25, 0, 1),
            (*ALICE[:2], 8, 90.5, 1, 0),
            (*eve[:2], 0, 0, 0, 0),
            (*fay[:2], 0, 0, 3, 0),
            (*dan[:2], None, 0, 0, 0),
        ],
    )


async def test_a_clock_that_is_set_back_gives_no_negative_time(world):
    await world.race(ALICE, seconds=-20)
    assert await world.rows("SELECT seconds FROM results") == [(0,)]


async def test_only_an_untouched_try_is_withdrawn_and_nothing_else_with_it(world):
    await world.race(ALICE, AWAY)
    await world.race(BOB)
    world.now += DAY
    tables = "games", "results", "racers"
    before = [await world.rows(f"SELECT count(*) FROM {table}") for table in tables]
    for person in ALICE, BOB:
        await world.tries.withdraw((await world.enter(person)).id)
    assert [await world.rows(f"SELECT count(*) FROM {table}") for table in tables] == before

    hinted, moved, shared = await world.enter(ALICE), await world.enter(BOB), await world.game(BOB)
    await world.change(hinted.id, lambda match: match.take_hint(ALICE))
    await world.change(moved.id, lambda match: match.give_up(BOB))
    for game_id in hinted.id, moved.id, shared, 1:
        await world.tries.withdraw(game_id)
    assert await world.rows("SELECT count(*) FROM games") == [(5,)]


async def test_a_game_comes_back_as_it_was_saved(world):
    game = await world.game(ALICE, language="de", logic="hard")
    began = world.now
    steps = (
        lambda match: play_typed(match, BOB, "flag F4 dig C2 C1"),
        lambda match: match.carry_on(CAROL).switch_mode(CAROL),
        lambda match: match.take_hint(ALICE, 0xABC).take_hint(ALICE, 1),
        lambda match: match.give_up(ALICE),
    )
    for step in steps:
        expected = step(await world.get(game))
        world.now += SECOND
        assert await world.change(game, step)
        turns = tuple(turn._replace(at=turn.at or world.now) for turn in expected.turns)
        assert await world.get(game) == replace(
            expected, record=Record(turns=turns), touched_at=world.now
        )
    match = await world.get(game)
    assert (match.language, match.logic) == ("de", "hard")
    assert (match.started_at, match.game.board) == (began, BOARD)


async def test_a_game_that_is_added_with_turns_keeps_them_all(world):
    await world.games.add(played := play_typed(replace(SHARED, touched_at=world.now), BOB, "C2"))
    assert [turn[:3] for turn in (await world.get(played.id)).turns] == [played.turns[0][:3]]


async def test_a_try_is_marked_as_shared_once(world):
    race = await world.daily()
    hers = await world.enter(ALICE, race)
    await world.enter(BOB, race)
    other = await world.enter(ALICE, await world.one_off())

    def mark(attempt, person, is_shared=True):
        return world.tries.mark_shared(attempt.mode.race_id, person.id, is_shared=is_shared)

    assert [await mark(hers, each) for each in (ALICE, ALICE, BOB, CAROL)] == [
        True,
        False,
        True,
        False,
    ]
    assert await mark(other, ALICE)
    assert await mark(hers, ALICE, is_shared=False)
    assert await mark(hers, ALICE)
    assert [await world.tries.try_of(race.id, each.id) for each in (ALICE, CAROL)] == [hers, None]
