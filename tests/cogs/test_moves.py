"""The way of a move: load, play, score, save."""

import asyncio
import threading
from types import SimpleNamespace

import pytest

from bot.game import UserError
from bot.game.matches import record
from bot.runtime.workers import Workers
from bot.store import Games
from cogs.play.clicks import Played
from cogs.race.scores import score_of
from tests.logic import play_typed
from tests.store.conftest import world  # noqa: F401
from tests.store.world import ALICE, AWAY, BOB, CAROL, real_moves


@pytest.fixture
def make(world):  # noqa: F811
    bot = SimpleNamespace(workers=Workers(), clock=SimpleNamespace(now=lambda: world.now))
    handler = real_moves(bot, world.games)

    def make(game_id, step):
        return handler.make(game_id, lambda match: Played(step(match)))

    make.world = world
    yield make
    bot.workers.close()


def typing(person, typed):
    return lambda match: play_typed(match, person, typed)


async def test_moves_at_once_are_each_played_once_and_in_order(make):
    game, played = await make.world.game(ALICE), []

    def flag(cell):
        return lambda match: played.append(cell) or typing(BOB, f"flag {cell}")(match)

    cells = ["C1", "A4", "D4", "F4"]
    await asyncio.gather(*(make(game, flag(cell)) for cell in cells))
    assert played == cells
    assert (await make.world.get(game)).game.flagged.bit_count() == 4


@pytest.fixture
def scoring(monkeypatch):
    """Holds up a try's scoring until the test lets it go."""
    gate = SimpleNamespace(reached=threading.Event(), opened=threading.Event())

    def held_up(*arguments):
        gate.reached.set()
        assert gate.opened.wait(10)
        return score_of(*arguments)

    monkeypatch.setattr("cogs.race.referee.score_of", held_up)
    return gate


async def test_others_move_while_a_try_is_scored_and_its_end_is_saved_with_its_result(
    make, scoring
):
    store = make.world
    attempt, elsewhere = await store.enter(ALICE), await store.game(BOB, AWAY)
    ending = asyncio.create_task(make(attempt.id, lambda match: match.give_up(ALICE)))
    await asyncio.to_thread(scoring.reached.wait, 10)

    assert (await make(elsewhere, typing(BOB, "C2"))).has_changed
    both = "SELECT gave_up, points FROM games JOIN results ON game_id = id"
    assert await store.rows(both) == [(0, None)]
    scoring.opened.set()
    assert (await ending).has_ended
    assert await store.rows(both) == [(1, 0)]


async def test_a_try_that_is_deleted_while_it_is_scored_stays_deleted(make, scoring):
    attempt = await make.world.enter(ALICE)
    ending = asyncio.create_task(make(attempt.id, lambda match: match.give_up(ALICE)))
    await asyncio.to_thread(scoring.reached.wait, 10)
    await make.world.personal.forget(ALICE.id, make.world.now)
    scoring.opened.set()
    with pytest.raises(UserError, match="has been deleted"):
        await ending
    assert await make.world.rows("SELECT id FROM games UNION SELECT user_id FROM players") == []


async def test_a_change_from_outside_is_kept_and_the_move_is_played_on_it(make, monkeypatch):
    store = make.world
    game, save = await store.game(ALICE), store.games.save
    await make(game, typing(BOB, "C2"))

    async def save_after_bob_is_forgotten(*arguments):
        await store.personal.forget(BOB.id, store.now)
        return await save(*arguments)

    monkeypatch.setattr(store.games, "save", save_after_bob_is_forgotten)
    assert (await make(game, lambda match: match.take_hint(CAROL))).has_changed
    assert await store.rows("SELECT last_mover_id, hints FROM games") == [(-2, 1)]


async def toggled(make, turns):
    game = await make.world.game(ALICE)
    for turn in range(turns):
        await make(game, typing(BOB, f"{'unflag' if turn % 2 else 'flag'} C1 A4 D4 F4"))
    return game


async def test_a_move_replays_only_its_own_turn(make, monkeypatch):
    game, replayed, replay = await toggled(make, 20), [], record._replay
    await make.world.get(game)
    monkeypatch.setattr(
        record, "_replay", lambda game, turns: replayed.extend(turns) or replay(game, turns)
    )
    await make(game, typing(BOB, "C1"))
    kept = await make.world.get(game)
    assert len(replayed) == 2
    afresh = await Games(make.world.database).get(game, make.world.now)
    assert (kept, kept.mishap, kept.record.move_count) == (afresh, afresh.mishap, 81)


async def test_a_record_in_memory_gives_way_to_an_older_file(make):
    game = await toggled(make, 20)
    await make.world.get(game)
    await make.world.database.run(lambda db: db.execute("DELETE FROM turns WHERE number > 9"))
    assert len((await make.world.get(game)).turns) == 10


@pytest.mark.parametrize(("limit", "most"), [("_MOST_TURNS", 3), ("_MOST_MOVES", 12)])
async def test_a_full_record_takes_no_more_flags_but_the_game_can_end(
    make, monkeypatch, limit, most
):
    monkeypatch.setattr(record, limit, most)
    game, other = await toggled(make, 3), await toggled(make, 2)
    before = await make.world.get(game)
    with pytest.raises(UserError, match="too many moves for me to place more flags"):
        await make(game, typing(ALICE, "C2 flag F1"))
    assert await make.world.get(game) == before
    assert (await make(other, typing(ALICE, "flag F1"))).has_changed
    await make(game, typing(ALICE, "unflag F4 open F1 C2 C3 B4 C4 F4"))
    assert (await make.world.get(game)).game.is_over
