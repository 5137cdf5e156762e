"""Each write changes every column that it should, and no other row."""

from dataclasses import replace

from bot.store import scrubbing
from cogs.learn.learners import Learners
from cogs.learn.progress import Progress
from tests.store.world import ALICE, AWAY, BOB, CAROL, DAY, HOME


async def test_a_players_later_moves_update_their_row(world):
    game, robert = await world.game(ALICE), BOB._replace(name="robert")
    await world.move(game, BOB, "C2")
    await world.change(game, lambda match: match.switch_mode(robert))
    await world.move(game, robert, "C1")
    assert await world.rows("SELECT name, flagging, mistakes FROM players WHERE seat") == [
        ("robert", 1, 1)
    ]


async def test_a_racers_name_a_learners_year_and_a_servers_cap_are_updated(world):
    for name, most in ("alice", 3), ("alicia", 5):
        world.now += DAY
        await world.enter(ALICE._replace(name=name))
        await world.servers.change(HOME, max_messages=most)
        await Learners(world.database).change(ALICE.id, world.now, lambda _: Progress())
    assert await world.rows(
        "SELECT name, max_messages, touched_at FROM racers, servers, learners"
    ) == [("alicia", 5, world.now.timestamp())]


async def test_withdrawing_a_try_leaves_the_others_at_that_race(world):
    hers, _ = await world.enter(ALICE), await world.enter(BOB)
    await world.tries.withdraw(hers.id)
    assert await world.rows("SELECT user_id FROM results") == [(BOB.id,)]


async def test_deleting_a_server_leaves_what_is_known_of_another(world):
    await world.game(ALICE)
    await world.servers.record_memberships(1, frozenset({HOME, AWAY}), world.now)
    await world.servers.mark_absent(HOME, world.now)
    await world.servers.mark_absent(AWAY, world.now + DAY)
    await world.servers.delete_absent(1, frozenset(), world.now + 7 * DAY)
    query = "SELECT memberships.guild_id, absences.guild_id FROM memberships, absences"
    assert await world.rows(query) == [(AWAY, AWAY)]


async def test_a_forgotten_last_mover_keeps_their_own_seat(world):
    game = await world.game(ALICE)
    for person, typed in (CAROL, "flag C1"), (BOB, "flag A4"), (CAROL, "flag D4"):
        await world.move(game, person, typed)
    before = await world.get(game)
    await world.personal.forget(CAROL.id, world.now)
    assert (await world.get(game)).last_mover == replace(before.players[1], id=-2, name="")


async def test_each_erasure_waits_for_a_rewrite_that_began_after_it(world, monkeypatch):
    await world.game(ALICE)
    await world.database.scrub(however_large=True)
    monkeypatch.setattr(scrubbing, "_SMALL_FILE", 0)
    await world.personal.forget(ALICE.id, world.now)
    assert await world.rows("SELECT count(*) FROM erasures") == [(1,)]
