"""`backup` and `restore`."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.store import Database, tidy_copies
from tests.shell import clean_environment, spoilsweeper
from tests.standin import running_bot
from tests.standin.playing import answered
from tests.store.world import ALICE, BOB, World

LIVE, COPY = Path("data/spoilsweeper.db"), Path("copy.db")


def racers(path=LIVE):
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [name for (name,) in connection.execute("SELECT name FROM racers ORDER BY name")]


def set_aside():
    return sorted(LIVE.parent.glob("*.replaced-*"))


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


async def race(person):
    world = World(Database(Path("data")))
    await world.race(person)
    await world.database.close()


@pytest.fixture
async def backed_up(cli):
    """The copy has Alice, and the database has Bob too."""
    await race(ALICE)
    assert cli("backup", str(COPY)).status == 0
    await race(BOB)


async def test_a_backup_is_made_while_the_bot_runs_and_a_restore_waits(discord, cli):
    async with running_bot(discord, Path.cwd()):
        assert "no database" in cli("backup", str(COPY)).err
        await answered(discord.slash("play"))
        assert cli("backup", str(COPY)).status == 0
        await answered(discord.slash("play"))
        await discord.gateway.drop()
        refused = cli("restore", str(COPY))
        assert (refused.status, "The bot is running" in refused.err) == (2, True)
    assert cli("restore", str(COPY)).status == 0
    with closing(sqlite3.connect(LIVE)) as connection:
        assert connection.execute("SELECT count(*) FROM games").fetchall() == [(1,)]


@pytest.mark.usefixtures("backed_up")
async def test_a_restored_database_is_played_on(cli):
    before = COPY.read_bytes()
    assert cli("restore", str(COPY)).status == 0
    assert (racers(), COPY.read_bytes()) == (["alice"], before)
    assert sorted(Path().rglob("*.db*")) == [COPY, LIVE, *set_aside()]
    await race(BOB)
    assert cli("backup", str(COPY)).status == 0
    assert racers(COPY) == ["alice", "bob"]
    assert os.name != "posix" or COPY.stat().st_mode & 0o077 == 0


@pytest.mark.usefixtures("backed_up")
def test_both_work_through_a_pipe_and_into_an_empty_folder():
    piped = spoilsweeper("backup", "-").stdout
    assert spoilsweeper("restore", "-", stdin=piped, DATA_DIR="new").returncode == 0
    assert racers("new/spoilsweeper.db") == ["alice", "bob"]
    assert not [path for path in Path("data").iterdir() if path.is_dir()]


@pytest.mark.parametrize("version", [1, 4, 9])
def test_any_releases_file_is_restored_over_a_damaged_one(cli, version):
    execute(COPY, (Path(__file__).parents[1] / f"store/version_{version}.sql").read_text("utf-8"))
    LIVE.parent.mkdir()
    for path in LIVE, Path(f"{LIVE}-wal"):
        path.write_bytes(b"damaged" * 1000)
    assert cli("restore", str(COPY)).status == 0
    assert (LIVE.read_bytes(), Path(f"{LIVE}-wal").exists()) == (COPY.read_bytes(), False)


def spoil(start, end=None):
    data = COPY.read_bytes()
    COPY.write_bytes(data[:start] + (b"" if end is None else b"?" * (end - start) + data[end:]))


def another_programs(version):
    COPY.unlink()
    execute(COPY, f"CREATE TABLE games (id); PRAGMA user_version = {version}")


def wrong_index():
    """Every page is sound, so only the full integrity check can tell."""
    execute(
        COPY,
        """PRAGMA writable_schema = ON; UPDATE sqlite_master
        SET sql = replace(sql, '(user_id)', '(name)') WHERE name = 'players_by_user'""",
    )


BAD_BACKUPS = {
    "text": (lambda: COPY.write_text("hello"), "not a Spoilsweeper database"),
    "empty": (lambda: spoil(0), "not a Spoilsweeper database"),
    "foreign": (lambda: another_programs(0), "not a Spoilsweeper database"),
    "foreign, with a version": (lambda: another_programs(3), "not a Spoilsweeper database"),
    "cut short": (lambda: spoil(30_000), "damaged or cut short"),
    "overwritten": (lambda: spoil(40_000, 60_000), "damaged or cut short"),
    "a wrong index": (wrong_index, "damaged or cut short"),
    "newer": (lambda: execute(COPY, "PRAGMA user_version = 999"), "newer release"),
    "missing": (COPY.unlink, "Can't read"),
}


@pytest.mark.usefixtures("backed_up")
@pytest.mark.parametrize("kind", BAD_BACKUPS)
def test_a_bad_backup_is_refused_and_changes_nothing(cli, kind):
    make, cause = BAD_BACKUPS[kind]
    make()
    before, refused = LIVE.read_bytes(), cli("restore", str(COPY))
    assert (refused.status, cause in refused.err) == (2, True)
    assert (LIVE.read_bytes(), [*Path("data").glob("*.db*")]) == (before, [LIVE])


@pytest.mark.usefixtures("backed_up")
@pytest.mark.parametrize(
    "name", [".env", "data", str(LIVE), "nowhere/copy.db", "notes.db", "other/spoilsweeper.db"]
)
def test_a_backup_replaces_nothing_but_a_backup(cli, name):
    Path(".env").write_text("LOG_LEVEL=INFO")
    execute("notes.db", "CREATE TABLE games (id); PRAGMA user_version = 3")
    shutil.copytree("data", "other")
    before = {path: path.read_bytes() for path in Path().rglob("*.db*")}
    assert cli("backup", name).status == 2
    assert {path: path.read_bytes() for path in Path().rglob("*.db*")} == before
    assert (Path(".env").read_text(), racers()) == ("LOG_LEVEL=INFO", ["alice", "bob"])


@pytest.mark.usefixtures("backed_up")
def test_a_damaged_database_does_not_replace_a_good_backup(cli):
    LIVE.write_bytes(LIVE.read_bytes()[:30_000])
    failed = cli("backup", str(COPY))
    assert (failed.status, "No backup was made" in failed.err, racers(COPY)) == (1, True, ["alice"])


CRASH = """
import os, sqlite3
database = sqlite3.connect("data/spoilsweeper.db")
database.executescript("PRAGMA wal_autocheckpoint = 0; UPDATE racers SET name = upper(name)")
os._exit(0)
"""
KILLED_RESTORE = """
import os, sys, bot.cli, bot.cli.backups
def trace(frame, event, _):
    global lines_left
    if frame.f_code.co_filename.endswith(("store/backups.py", "store/files.py", "store/copies.py")):
        lines_left -= event == "line"
        if lines_left < 0:
            os._exit(9)
        return trace
lines_left = int(sys.argv[1])
sys.settrace(trace)
status = bot.cli.main(["restore", "copy.db"])
print(int(sys.argv[1]) - lines_left, flush=True)
os._exit(status)
"""


@pytest.mark.usefixtures("backed_up")
def test_a_kill_at_any_line_of_a_restore_leaves_one_database_whole():
    subprocess.run([sys.executable, "-c", CRASH], check=True)
    shutil.copytree("data", "crashed")
    seen = set()

    def restore(lines):
        shutil.rmtree("data")
        shutil.copytree("crashed", "data")
        command = [sys.executable, "-c", KILLED_RESTORE, str(lines)]
        ended = subprocess.run(command, env=clean_environment(), stdout=subprocess.PIPE)
        seen.add((ended.returncode, *racers()))
        assert tidy_copies(Path("data"), datetime.now(UTC)) is None
        assert not [*Path("data").glob("*.partial*")]
        return ended.stdout

    for lines in range(int(restore(10_000)) - 1, 0, -17):
        restore(lines)
    assert seen == {(9, "ALICE", "BOB"), (9, "alice"), (0, "alice")}


@pytest.mark.usefixtures("backed_up")
def test_a_plain_copy_is_restored_with_its_log(cli):
    subprocess.run([sys.executable, "-c", CRASH], check=True)
    Path("data").rename("old")
    assert cli("restore", "old/spoilsweeper.db").status == 0
    assert racers() == ["ALICE", "BOB"]
