"""Another program holds the write lock."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import Database, Races, Servers, StoreUnavailable, database
from tests.screens import worded
from tests.store.test_database import FILE, THEN


@pytest.fixture
def statements(monkeypatch):
    seen, connect = [], sqlite3.connect

    def traced(*args, **kwargs):
        connection = connect(*args, **kwargs)
        connection.set_trace_callback(seen.append)
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    return seen


@pytest.fixture
async def servers():
    earlier = Database(Path())
    await Servers(earlier).change(1, zone="Asia/Tokyo")
    await earlier.close()
    yield Servers(store := Database(Path()))
    await store.close()


@pytest.fixture
def outsider(servers):
    with closing(sqlite3.connect(FILE)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield connection


async def test_reads_go_on_while_writes_wait(servers, outsider, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 20)
    write = asyncio.create_task(servers.change(1, zone="UTC"))
    await asyncio.sleep(0)
    assert await servers.zone(1) == "Asia/Tokyo"
    assert (await Races(servers._database).today(1, THEN)).race is None
    assert not write.done()
    outsider.rollback()
    await write
    assert await servers.zone(1) == "UTC"


async def test_writes_in_line_share_one_wait_and_one_integrity_check(
    servers, outsider, statements, monkeypatch
):
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 0.2)
    writes = (servers.change(1, zone="UTC") for _ in range(3))
    refusals = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(each) for each in refusals] == [StoreUnavailable] * 3
    outsider.rollback()
    await servers.change(1, language="de")
    assert await servers.zone(1) == "Asia/Tokyo"
    waits = [each.split()[-1] for each in statements if "busy_timeout" in each]
    assert waits == ["200", "0", "0", "200", "0"]  # the last is for emptying the log
    assert sum("quick_check" in each for each in statements) == 1


async def test_after_damage_both_connections_open_the_new_file_and_check_it(servers, statements):
    def damaged(_):
        raise sqlite3.DatabaseError("malformed")

    await servers.change(1, language="de")
    with pytest.raises(StoreUnavailable, match="damaged"):
        await servers._database.read(damaged)
    FILE.rename("moved-away.db")
    await servers.change(2, zone="Europe/Paris")
    assert [await servers.zone(guild_id) for guild_id in (1, 2)] == ["UTC", "Europe/Paris"]
    assert sum("quick_check" in each for each in statements) == 2


async def test_a_scrub_that_meets_a_lock_is_made_up_for(servers, outsider):
    store = servers._database
    await store.scrub(however_large=True)
    outsider.rollback()
    await store.scrub()
    assert await store.read(lambda db: db.execute("SELECT * FROM erasures").fetchall()) == []


async def test_what_a_player_is_told_and_settings_wait_for_the_store():
    FILE.write_bytes(b"not a database" * 100)
    servers = Servers(Database(Path()))
    await servers.load()
    with pytest.raises(StoreUnavailable) as refusal:
        await servers.zone(1)
    assert worded(refusal.value.text) == (
        "That is out of order, because my database is damaged. The host's log says more. "
        "`/minesweeper` and `/daily` still work."
    )


async def test_the_first_write_makes_the_folders_and_nothing_else_does():
    servers = Servers(store := Database(Path("a/b")))
    await store.scrub(however_large=True)
    assert (await servers.zone(1), Path("a").exists()) == ("UTC", False)
    await servers.change(1, zone="Asia/Tokyo")
    await store.scrub(however_large=True)
    assert Path("a/b/spoilsweeper.db-wal").stat().st_size == 0
    await store.close()
