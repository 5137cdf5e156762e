"""Wiping deleted data on a small disk, or beside the command line."""

import asyncio
import os
import resource
import shutil
import sqlite3
import subprocess
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import Database, database, scrubbing
from cogs.learn.learners import Learners
from tests.shell import spoilsweeper
from tests.store.test_database import FILE
from tests.store.test_scrubbing import in_the_files
from tests.store.world import ALICE, BOB, HOME, World

MIB = 2**20


def old_database(mebibytes):
    """One of schema 6, whose upgrade asks for a rewrite."""
    with closing(sqlite3.connect(FILE)) as connection, connection:
        connection.executescript((Path(__file__).parent / "version_6.sql").read_text("utf-8"))
        rows = ((n, os.urandom(250).hex()) for n in range(100, 100 + 1800 * mebibytes))
        query = "INSERT INTO racers (place_id, user_id, name, raced_at) VALUES (1, ?, ?, 2e9)"
        connection.executemany(query, rows)


@pytest.fixture
def small_disk(tmp_path, monkeypatch):
    disk = tmp_path / "disk"
    disk.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", disk]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("only root can mount a small disk")
    monkeypatch.chdir(disk)
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


@pytest.mark.parametrize("is_foreseen", [True, False], ids=["a small disk", "a hidden quota"])
async def test_play_goes_on_when_the_disk_has_no_room_for_a_rewrite(
    small_disk, monkeypatch, caplog, is_foreseen
):
    old_database(5)
    usage, statements = shutil.disk_usage, []
    if not is_foreseen:
        monkeypatch.setattr(shutil, "disk_usage", lambda _: usage(small_disk.parent))
    for _ in "a start", "a restart":
        world = World(Database(Path()))
        await world.database.run(lambda db: db.set_trace_callback(statements.append))
        assert "MiB free" in await world.database.scrub(however_large=True)
        assert usage(small_disk).free > 2 * MIB
        await world.move(await world.game(ALICE), BOB, "C2")
        await world.games.delete_old(world.now.replace(year=2030))
        await world.database.close()
    assert ("VACUUM" in statements) != is_foreseen
    assert "can't be wiped from the file yet" in caplog.text


async def test_a_failed_rewrite_gives_back_its_log_and_is_made_up_for(world):
    old_database(3)
    await world.rows("SELECT 1")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2 * MIB, limits[1]))
    try:
        assert await world.database.scrub(however_large=True)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert sum(log.stat().st_size for log in Path().glob("*-wal")) == 0
    assert await world.database.scrub(however_large=True) is None
    assert await world.rows("SELECT * FROM erasures") == []


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="it looks at open files")
async def test_the_temporary_copy_stays_in_data_dir(world):
    old_database(3)
    copies = set()

    def look():
        for descriptor in Path("/proc/self/fd").iterdir():
            if (target := os.path.realpath(descriptor)).endswith("(deleted)"):
                copies.add(Path(target))

    look()
    pytests_own = {*copies}
    await world.database.run(lambda db: db.set_progress_handler(look, 20))
    assert await world.database.scrub(however_large=True) is None
    assert {path.parent for path in copies - pytests_own} == {Path.cwd()}


async def test_deleting_again_and_again_rewrites_once_an_hour(world, monkeypatch):
    statements, now = [], time.monotonic()
    await world.database.run(lambda db: db.set_trace_callback(statements.append))

    async def learn_and_forget():
        await Learners(world.database).change(ALICE.id, world.now, lambda progress: progress)
        await world.personal.forget(ALICE.id, world.now)
        assert await world.rows("SELECT * FROM learners") == []

    for _ in range(25):
        await learn_and_forget()
    assert statements.count("VACUUM") == 1
    await world.database.scrub(however_large=True)
    assert (statements.count("VACUUM"), await world.rows("SELECT * FROM erasures")) == (2, [])
    world.database._next_rewrite -= 3600 + time.monotonic() - now
    await learn_and_forget()
    assert statements.count("VACUUM") == 3


async def test_forget_says_what_is_left_and_exits_1(world):
    def forget():
        return spoilsweeper("forget", str(ALICE.id), DATA_DIR=".")

    await world.race(ALICE, HOME)
    with closing(sqlite3.connect(FILE)) as outsider:
        outsider.execute("BEGIN")
        outsider.execute("SELECT * FROM racers").fetchall()
        blocked = forget()
    assert (blocked.returncode, blocked.stdout) == (1, b"")
    assert b"Race results: 1.\nBut old copies of them may be left" in blocked.stderr
    assert b"Another program is reading" in blocked.stderr
    assert (forget().returncode, in_the_files(ALICE)) == (0, [])


async def test_a_move_waits_for_a_long_rewrite_by_the_command_line(world, monkeypatch):
    game, begun, rewrite = await world.game(ALICE), threading.Event(), scrubbing.rewrite

    def slowly(connection, folder):
        connection.execute("BEGIN IMMEDIATE")
        begun.set()
        time.sleep(0.3)
        connection.rollback()
        return rewrite(connection, folder)

    monkeypatch.setattr(scrubbing, "rewrite", slowly)
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 0.01)
    command_line = Database(Path())
    wiping = asyncio.create_task(command_line.scrub(however_large=True))
    await asyncio.to_thread(begun.wait, 10)
    assert await world.move(game, BOB, "C2")
    assert await wiping is None
    await command_line.close()
