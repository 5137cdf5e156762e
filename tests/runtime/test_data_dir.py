"""One copy of the bot has DATA_DIR, and no other user of the host can read it."""

import os
import subprocess
import threading
from pathlib import Path

import pytest

from bot.runtime import runner
from bot.store import Database, running_lock, shut_others_out
from tests.standin import TOKEN, running_bot
from tests.standin.playing import answered
from tests.store.world import ALICE, World

DATA = Path("data")


def open_to_others(*paths):
    return [path.name for path in paths if path.stat().st_mode & 0o077]


@pytest.fixture
def connections(monkeypatch):
    made = []

    async def connect(*_):
        made.append("connected")

    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr(runner, "_serve", connect)
    for whole_process in "start_logging", "gc.freeze", "sys.setswitchinterval":
        monkeypatch.setattr(f"bot.runtime.runner.{whole_process}", lambda *_: None)
    return made


def test_a_second_copy_says_why_and_never_connects(cli, connections, monkeypatch):
    monkeypatch.setattr(runner, "_LOCK_SECONDS", 0.1)
    with running_lock(DATA):
        second = cli("run")
    assert (second.status, "Another copy" in second.err, connections) == (1, True, [])


def test_a_copy_waits_for_one_that_is_stopping(cli, connections):
    has_lock = threading.Event()

    def stop_slowly():
        with running_lock(DATA):
            has_lock.set()
            threading.Event().wait(0.3)

    threading.Thread(target=stop_slowly).start()
    has_lock.wait(10)
    assert (cli("run").status, connections) == (0, ["connected"])


async def test_spoiler_boards_need_no_data_dir(discord):
    Path("file").touch()
    async with running_bot(discord, Path.cwd(), DATA_DIR="file/data"):
        assert "||" in (await answered(discord.slash("minesweeper"))).texts[0]


async def test_a_new_database_is_its_owners_alone():
    world = World(Database(DATA))
    await world.race(ALICE)
    files = [*DATA.glob("spoilsweeper.db*")]
    assert (len(files), open_to_others(DATA, *files)) == (3, [])
    await world.database.close()


@pytest.fixture
def old_files():
    DATA.mkdir()
    files = [DATA / "spoilsweeper.db", DATA / "spoilsweeper.db-wal"]
    for path in files:
        path.touch()
    for path in DATA, *files:
        path.chmod(0o755)
    return files


def test_a_start_closes_what_an_earlier_release_left_open(cli, connections, old_files):
    assert cli("run").status == 0
    assert open_to_others(DATA, *old_files) == []


def test_a_folder_that_is_shared_with_other_files_stays_open(old_files):
    (DATA / "index.html").touch()
    shut_others_out(DATA)
    assert open_to_others(DATA, *old_files) == ["data"]


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root can give files away")
def test_root_does_not_shut_the_bots_user_out_of_a_volume(old_files):
    os.chown(old_files[0], 10001, 10001)
    shut_others_out(DATA)
    assert open_to_others(DATA, *old_files) == ["data"]


def test_git_ignores_backups():
    Path(".gitignore").write_text((Path(__file__).parents[2] / ".gitignore").read_text())
    subprocess.run(["git", "init", "-q"], check=True)
    for name in "copy.db", "copy.db.partial", "old/spoilsweeper.db-wal":
        assert subprocess.run(["git", "check-ignore", "-q", name]).returncode == 0
