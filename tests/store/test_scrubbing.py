import asyncio
import sqlite3
import subprocess
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pytest

from bot.cli.forgetting import forget_and_wipe
from bot.game.matches.people import Actor
from bot.store import Database, PersonalData, scrubbing
from tests.store.test_database import FILE
from tests.store.world import ALICE, AWAY, BOB, DAY, HOME


def in_the_files(*people):
    """Another process reads them, as closing a file would drop this one's locks on it."""
    data = subprocess.check_output(["cat", *Path().glob("spoilsweeper.db*")])
    return [each for each in people if each.id.to_bytes(8) in data or each.name.encode() in data]


@pytest.fixture
async def played(world):
    await world.race(ALICE, HOME)
    await world.race(BOB, AWAY)
    await world.database.scrub()
    assert in_the_files(ALICE, BOB) == [ALICE, BOB]


async def test_no_copy_stays_of_a_row_that_had_moved_between_pages(world, monkeypatch):
    rng = Random(1)
    people = [Actor(rng.getrandbits(59) | 1 << 59, f"player-{n}.") for n in range(6000)]
    rows = [(HOME, person.id, person.name) for person in people]
    query = "INSERT INTO racers (place_id, user_id, name, raced_at) VALUES (?, ?, ?, 0)"
    await world.database.run(lambda db: db.executemany(query, rows).rowcount)
    gone, kept = people[:2000], people[2000:]

    monkeypatch.setattr(scrubbing, "_SMALL_FILE", 0)
    await world.database.erase(
        lambda db: db.executemany("DELETE FROM racers WHERE user_id = ?", [p[:1] for p in gone])
    )
    assert await world.rows("SELECT * FROM erasures"), "a large file waits its turn"
    await world.database.scrub(however_large=True)
    assert in_the_files(*gone) == []
    assert await world.rows("SELECT count(*) FROM racers") == [(len(kept),)]


@pytest.mark.usefixtures("played")
async def test_a_checkpoint_that_a_reader_blocks_is_made_up_for(world):
    with closing(sqlite3.connect(FILE)) as outsider:
        outsider.execute("BEGIN")
        outsider.execute("SELECT * FROM racers").fetchall()
        await world.personal.forget(ALICE.id, world.now)
        assert in_the_files(ALICE) == [ALICE]
        outsider.rollback()
        await world.database.scrub()
        assert in_the_files(ALICE, BOB) == [BOB]


ERASURES = {
    "forget": lambda world: world.personal.forget(ALICE.id, world.now),
    "strike": lambda world: world.personal.strike(ALICE.id, HOME, world.now),
    "a server": lambda world: world.leave_for_good(HOME),
    "old games": lambda world: world.games.delete_old(world.now + 31 * DAY),
    "old results": lambda world: world.personal.delete_expired(world.now + 366 * DAY),
}


@pytest.mark.usefixtures("played")
@pytest.mark.parametrize("kind", ERASURES)
async def test_each_erasure_rewrites_a_small_file_once_and_only_if_it_deleted_something(
    world, kind
):
    statements = []
    await world.database.run(lambda db: db.set_trace_callback(statements.append))
    for _ in range(2):
        await ERASURES[kind](world)
        assert statements.count("VACUUM") == 1


@pytest.mark.usefixtures("played")
async def test_the_command_line_scrubs_however_large_the_file(world, monkeypatch):
    monkeypatch.setattr(scrubbing, "_SMALL_FILE", 0)
    await asyncio.to_thread(forget_and_wipe, Path(), ALICE.id)
    assert await world.rows("SELECT * FROM erasures") == []


async def test_erasing_makes_no_file():
    assert await PersonalData(Database(Path())).forget(ALICE.id, datetime.now(UTC)) == (0, 0)
    assert not FILE.exists()
