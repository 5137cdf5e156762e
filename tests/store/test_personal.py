from datetime import timedelta

import pytest

from bot.game import UserError
from bot.game.matches.modes import Solo
from bot.game.matches.people import Player
from tests.store.world import ALICE, AWAY, BOB, CAROL, DAY, HOME, HOUR

SECOND = timedelta(seconds=1)
DM = 43


async def results(world):
    return await world.rows("SELECT place_id, user_id FROM results ORDER BY 1, 2")


async def test_forgetting_covers_every_place_and_nobody_else(world):
    for place in HOME, AWAY, DM:
        for person in ALICE, BOB:
            await world.race(person, place)
            await world.game(person, place, mode=Solo())
    await world.enter(ALICE, await world.one_off())
    shared = await world.game(ALICE)
    his = await world.rows(f"SELECT * FROM players WHERE user_id = {BOB.id}")

    assert await world.personal.holdings(ALICE.id) == (4, 4)
    assert await world.personal.forget(ALICE.id, world.now) == (4, 4)
    assert await world.personal.holdings(ALICE.id) == (0, 0)
    assert await world.personal.holdings(BOB.id) == (3, 3)
    assert await results(world) == [(HOME, BOB.id), (AWAY, BOB.id), (DM, BOB.id)]
    assert await world.rows(f"SELECT * FROM players WHERE game_id != {shared}") == his
    assert await world.rows("SELECT count(*) FROM games") == [(7,)]


async def test_a_shared_game_keeps_the_seat_and_loses_the_person(world):
    game = await world.game(ALICE)
    await world.move(game, CAROL, "C3")
    await world.change(game, lambda match: match.switch_mode(BOB))
    await world.move(game, BOB, "C2")
    await world.personal.forget(CAROL.id, world.now)
    assert (await world.get(game)).last_mover == Player(BOB.id, BOB.name, 1, flagging=True)
    await world.personal.forget(BOB.id, world.now)
    match = await world.get(game)
    assert match.players == (Player(ALICE.id, ALICE.name), Player(-2, "", 1), Player(-3, "", 1))
    assert match.last_mover_id == -3


async def test_forgetting_lifts_no_sit_out_and_the_mark_goes_with_the_games_end(world):
    game, other, ended = [await world.game(ALICE) for _ in range(3)]
    for each, mine in (game, "C1"), (ended, "C1"):
        await world.move(each, BOB, mine)
        await world.change(each, lambda match: match.carry_on(ALICE))
    await world.move(other, BOB, "C2")
    await world.change(ended, lambda match: match.give_up(ALICE))
    await world.personal.forget(BOB.id, world.now)
    marked = "SELECT game_id, seat FROM players WHERE mark NOTNULL"
    assert await world.rows(marked) == [(game, 1)]

    assert await world.move(game, CAROL, "C2")
    assert await world.move(other, BOB, "C3")
    await world.change(other, lambda match: match.give_up(ALICE))
    with pytest.raises(UserError, match="you sit out"):
        await world.move(game, BOB, "C3")
    await world.change(game, lambda match: match.give_up(ALICE))
    assert await world.rows(marked) == []


async def test_a_starter_who_hit_a_mine_never_sat_out_and_so_leaves_no_mark(world):
    await world.move(await world.game(ALICE), ALICE, "C1")
    await world.personal.forget(ALICE.id, world.now)
    assert await world.rows("SELECT mark FROM players") == [(None,)]


async def test_only_a_game_that_expired_is_blamed_on_its_age(world):
    async def why_gone(game):
        with pytest.raises(UserError) as refusal:
            await world.get(game)
        return str(refusal.value)

    deleted = (
        "That game has been deleted. That happens when its player deletes their data, or an admin "
        "removes their results."
    )
    expired = (
        "That game is gone: I delete games after 30 days with no move. Start another with `/play`."
    )
    assert await why_gone(1) == deleted
    hers, old, played = [await world.game(each, mode=Solo()) for each in (ALICE, BOB, BOB)]
    await world.personal.forget(ALICE.id, world.now)
    world.now += 30 * DAY - SECOND
    await world.games.delete_old(world.now)
    await world.move(played, BOB, "C2")
    world.now += SECOND
    assert await why_gone(old) == expired
    await world.games.delete_old(world.now)
    assert await world.rows("SELECT id FROM games") == [(played,)]
    assert [await why_gone(game) for game in (hers, old)] == [deleted, expired]
    await world.games.delete_old(world.now + 365 * DAY)
    assert await world.rows("SELECT id FROM expired_games") == [(played,)]


async def test_a_strike_is_for_one_person_in_one_place(world):
    for place in HOME, AWAY:
        for person in ALICE, BOB:
            await world.race(person, place)
    solo = await world.game(ALICE, mode=Solo())
    assert await world.personal.strike(ALICE.id, HOME, world.now)
    assert not await world.personal.strike(ALICE.id, HOME, world.now)
    assert await results(world) == [(HOME, BOB.id), (AWAY, ALICE.id), (AWAY, BOB.id)]
    assert await world.rows("SELECT count(*) FROM games") == [(4,)]
    assert (await world.get(solo)).starter.name == "alice"


async def test_a_deleted_try_stays_spent_for_that_person_and_race_until_it_ends(world):
    await world.race(ALICE)
    world.now += DAY
    await world.race(ALICE)
    await world.personal.forget(ALICE.id, world.now)
    with pytest.raises(UserError) as refusal:
        await world.enter(ALICE)
    assert str(refusal.value) == (
        "You have had your try at this race, and its result has been deleted."
    )
    await world.enter(BOB)
    await world.enter(ALICE, await world.daily(AWAY))
    for hours, marks in (0, 1), (12, 0):
        assert await world.rows("SELECT count(*) FROM spent_tries") == [(1,)]
        await world.personal.delete_expired(world.now + hours * HOUR)
        assert await world.rows("SELECT count(*) FROM spent_tries") == [(marks,)]


async def test_results_last_a_year_from_the_last_race_anywhere(world):
    began = world.now
    for person in ALICE, BOB:
        await world.race(person, HOME)
    world.now += DAY
    await world.race(BOB, AWAY)
    await world.personal.delete_expired(began + 365 * DAY - SECOND)
    assert len(await results(world)) == 3
    await world.personal.delete_expired(began + 365 * DAY)
    assert await results(world) == [(HOME, BOB.id), (AWAY, BOB.id)]


async def test_a_race_that_nobody_played_goes_when_it_closes(world):
    played, unplayed = await world.daily(HOME), await world.daily(AWAY)
    await world.enter(ALICE, played)
    await world.personal.delete_expired(unplayed.closes_at - SECOND)
    assert await world.rows("SELECT count(*) FROM races") == [(2,)]
    await world.personal.delete_expired(unplayed.closes_at)
    assert await world.rows("SELECT id FROM races") == [(played.id,)]


async def test_a_strike_corrects_that_servers_streak(world):
    async def streaks():
        return [(await world.recap(place, world.now)).streak for place in (HOME, AWAY)]

    for bob_clears in True, False, False, True:
        await world.race(ALICE)
        await world.race(ALICE, AWAY)
        await world.race(BOB, gives_up=not bob_clears)
        world.now += DAY
    assert (await streaks(), await world.personal.results_in(ALICE.id, HOME)) == ([4, 4], 4)
    await world.personal.strike(ALICE.id, HOME, world.now)
    assert (await streaks(), await world.personal.results_in(ALICE.id, HOME)) == ([1, 4], 0)


async def test_a_new_name_replaces_the_old_for_that_person_in_that_place(world):
    assert await world.personal.results_in(ALICE.id, HOME) == 0
    for person, place in (ALICE, HOME), (ALICE, AWAY), (BOB, HOME):
        await world.race(person, place)
    for person in ALICE, CAROL:
        await world.tries.rename(HOME, person._replace(name="new"))
    assert await world.rows("SELECT name FROM racers") == [("new",), ("bob",), ("alice",)]


async def test_each_race_renews_a_players_year(world):
    await world.race(ALICE)
    await world.race(BOB)
    world.now += 200 * DAY
    await world.race(ALICE)
    await world.personal.delete_expired(world.now + 200 * DAY)
    assert await world.rows("SELECT user_id FROM results") == [(ALICE.id,)] * 2
