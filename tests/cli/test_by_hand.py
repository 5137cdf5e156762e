"""Backing up and restoring with a panel's file manager, and no shell."""

import os
import shutil
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.store import Database, tidy_copies
from bot.store.stale_logs import drop_stale_log
from tests.cli.test_backups import COPY, CRASH, LIVE, backed_up, execute, racers, set_aside
from tests.cogs.replies import stored
from tests.shell import spoilsweeper
from tests.standin import eventually, running_bot
from tests.standin.playing import answered
from tests.store.world import ALICE, World

__all__ = ["backed_up"]
pytestmark = pytest.mark.usefixtures("backed_up")
DATA = LIVE.parent
MANY_PAGES = "CREATE TABLE pad AS SELECT zeroblob(90000); DROP TABLE learners; "


def crash(script=""):
    subprocess.run([sys.executable, "-c", CRASH.replace("UPDATE", f"{script}UPDATE")], check=True)


def backed_up_racers(cli):
    assert cli("backup", "seen.db").status == 0
    return racers("seen.db")


async def test_a_backup_uploaded_over_a_killed_bots_database_is_played_on(discord):
    async with running_bot(discord, Path.cwd()):
        await answered(discord.slash("play"))
    crash()
    shutil.copyfile(COPY, LIVE)
    async with running_bot(discord, Path.cwd()):
        await answered(discord.slash("play"))
    assert racers() == ["alice"]
    assert stored("SELECT count(*) FROM games WHERE race_id ISNULL") == [(1,)]


async def test_a_write_leaves_no_log_behind():
    world = World(Database(DATA))
    await world.game(ALICE)
    assert Path(f"{LIVE}-wal").stat().st_size == 0
    await world.database.close()


@pytest.mark.parametrize("kind", ["a backup", "a plain copy", "a plain copy with its old date"])
def test_an_old_log_is_not_played_onto_an_upload(cli, kind):
    if kind != "a backup":
        execute(COPY, "PRAGMA journal_mode = WAL")
    execute(LIVE, "CREATE TABLE more AS SELECT zeroblob(90000)")
    crash(MANY_PAGES if "old date" in kind else "")
    shutil.copyfile(COPY, LIVE)
    os.utime(LIVE, (0, 1e9 if "old date" in kind else datetime.now(UTC).timestamp() + 1))
    assert backed_up_racers(cli) == ["alice"]
    assert not [*DATA.glob("*.partial*")]


@pytest.mark.parametrize("is_half_copied", [False, True])
def test_a_databases_own_log_is_kept(cli, is_half_copied):
    crash(MANY_PAGES)
    if is_half_copied:
        frame = Path(f"{LIVE}-wal").read_bytes()[-4096 - 24 :]
        with LIVE.open("r+b") as file:
            file.seek((int.from_bytes(frame[:4]) - 1) * 4096)
            file.write(frame[24:])
        os.utime(LIVE, (0, datetime.now(UTC).timestamp() + 1))
    assert backed_up_racers(cli) == ["ALICE", "BOB"]


@pytest.mark.parametrize("copied", [None, 0, 5])
def test_a_newer_file_keeps_a_log_that_fits_it_only_if_it_has_a_page_from_that_log(copied):
    crash(MANY_PAGES)
    log = Path(f"{LIVE}-wal")
    if copied is not None:
        frame = log.read_bytes()[32 + copied * (24 + 4096) :][: 24 + 4096]
        with LIVE.open("r+b") as file:
            file.seek((int.from_bytes(frame[:4]) - 1) * 4096)
            file.write(frame[24:])
    os.utime(LIVE, (0, datetime.now(UTC).timestamp() + 1))
    drop_stale_log(DATA)
    assert log.exists() == (copied is not None)


async def test_files_ask_for_a_restore_and_a_backup_that_deletions_reach(discord):
    shutil.copyfile(COPY, DATA / "restore-me.db")
    (DATA / "back-me-up.txt").touch()
    async with running_bot(discord, Path.cwd()) as bot:
        await eventually(lambda: "Download the backup" in bot.log)
    (backup,) = DATA.glob("*.backup-*")
    assert [racers(each) for each in (LIVE, backup, *set_aside())] == [
        ["alice"],
        ["alice"],
        ["alice", "bob"],
    ]
    assert not [*DATA.glob("*me*"), *DATA.glob("refused*")]
    assert spoilsweeper("forget", str(ALICE.id)).returncode == 0
    assert racers(backup) == []
    tidy_copies(DATA, datetime.now(UTC) + timedelta(days=6))
    assert not backup.exists()


async def test_a_bad_upload_is_refused_once_and_the_bot_goes_on(discord):
    (DATA / "restore-me.db").write_bytes(COPY.read_bytes()[:30_000])
    async with running_bot(discord, Path.cwd()) as bot:
        assert "is now refused.db. That backup is damaged or cut short" in bot.log
    assert (racers(), (DATA / "restore-me.db").exists()) == (["alice", "bob"], False)


async def test_a_file_that_is_moved_back_loses_whoever_asked_meanwhile(discord):
    LIVE.rename("moved.db")
    assert spoilsweeper("forget", str(ALICE.id)).returncode == 0
    Path("moved.db").rename(LIVE)
    async with running_bot(discord, Path.cwd()):
        await eventually(lambda: racers() == ["bob"])
