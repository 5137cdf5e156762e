"""No restore loses what it replaces, and no copy keeps someone who asked to be forgotten."""

import asyncio
import os
import shutil
import signal
import subprocess
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.store import Database, tidy_copies
from tests.cli.test_backups import COPY, LIVE, backed_up, execute, race, racers, set_aside
from tests.shell import SPOILSWEEPER, clean_environment
from tests.store.test_disks import small_disk
from tests.store.world import ALICE, BOB, World

__all__ = ["backed_up", "small_disk"]
DATA = LIVE.parent


def files_with(person):
    traces = person.name.encode(), str(person.id).encode(), person.id.to_bytes(8)
    files = {path: path.read_bytes() for path in DATA.rglob("*") if path.is_file()}
    return [path for path, data in files.items() if any(each in data for each in traces)]


def in_days(days):
    return datetime.now(UTC) + timedelta(days=days)


@pytest.mark.usefixtures("backed_up")
def test_two_wrong_restores_can_be_undone_for_a_few_days(cli):
    said = [cli("restore", str(COPY)).err for _ in range(2)]
    first, second = set_aside()
    assert (str(first) in said[0], str(second) in said[1]) == (True, True)
    assert first.stat().st_mode & 0o077 == 0
    tidy_copies(DATA, in_days(4.9))
    assert (cli("restore", str(first)).status, racers()) == (0, ["alice", "bob"])
    tidy_copies(DATA, in_days(5.1))
    assert (set_aside(), racers()) == ([], ["alice", "bob"])


@pytest.mark.usefixtures("backed_up")
def test_a_deletion_reaches_what_was_set_aside(cli):
    cli("restore", str(COPY))
    assert cli("forget", str(BOB.id)).status == 0
    assert (racers(*set_aside()), files_with(BOB)) == (["alice"], [])


@pytest.mark.usefixtures("backed_up")
def test_a_damaged_copy_is_kept_until_someone_asks_to_be_forgotten(cli):
    cli("forget", "1")
    LIVE.write_bytes(LIVE.read_bytes()[100:])
    cli("restore", str(COPY))
    tidy_copies(DATA, in_days(1))
    assert files_with(BOB) == set_aside() != []
    assert (cli("forget", str(BOB.id)).status, files_with(BOB)) == (0, [])


@pytest.mark.usefixtures("backed_up")
@pytest.mark.parametrize("mishap", [str, Path.unlink, lambda path: path.write_text("damaged")])
def test_a_restore_brings_back_nobody_who_has_asked_to_be_forgotten_since(cli, mishap):
    cli("backup", str(COPY))
    cli("forget", str(ALICE.id))
    mishap(LIVE)
    assert cli("restore", str(COPY)).status == 0
    assert (racers(), files_with(ALICE), racers(COPY)) == (["bob"], [], ["alice", "bob"])


@pytest.mark.usefixtures("backed_up")
def test_nor_does_a_backup_from_an_earlier_release(cli):
    execute("old.db", (Path(__file__).parents[1] / "store/version_4.sql").read_text("utf-8"))
    cli("forget", "21")
    assert (cli("restore", "old.db").status, racers()) == (0, ["guest"])


@pytest.mark.usefixtures("backed_up")
async def test_what_someone_played_after_their_request_is_restored(cli):
    await asyncio.to_thread(cli, "forget", str(ALICE.id))
    world = World(Database(DATA))
    await world.game(ALICE)
    await world.personal.delete_expired(world.now)
    await world.database.close()
    cli("backup", str(COPY))
    cli("restore", str(COPY))
    assert LIVE in files_with(ALICE)


@pytest.mark.usefixtures("backed_up")
async def test_a_file_that_is_put_back_by_hand_catches_up_and_the_list_expires(cli):
    await asyncio.to_thread(cli, "forget", str(ALICE.id))
    shutil.copyfile(COPY, LIVE)
    world = World(Database(DATA))
    await world.personal.delete_expired(in_days(0))
    assert (
        await world.rows("SELECT name FROM racers"),
        bool(Path("data/forgotten").read_text()),
    ) == ([], True)
    await world.personal.delete_expired(in_days(368))
    assert await world.rows("SELECT * FROM forgotten") == []
    await world.database.close()
    assert Path("data/forgotten").read_text() == ""


@pytest.mark.usefixtures("backed_up")
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_a_piped_backup_that_is_ended_leaves_no_copy(ending):
    command = [SPOILSWEEPER, "backup", "-"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=clean_environment()) as backup:
        assert backup.stdout.read(6) == b"SQLite"
        backup.send_signal(ending)
    assert (backup.returncode != 0, files_with(BOB)) == (True, [LIVE])


@pytest.mark.usefixtures("backed_up")
def test_a_restore_that_is_ended_leaves_no_copy():
    command = [SPOILSWEEPER, "restore", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, env=clean_environment()) as restore:
        restore.stdin.write(COPY.read_bytes())
        restore.stdin.flush()
        restore.terminate()
        restore.wait(30)
    assert [*DATA.glob("*.db*")] == [LIVE]


@pytest.mark.usefixtures("backed_up")
def test_forget_removes_what_a_kill_has_left(cli):
    for name in "spoilsweeper.db.12.partial", "spoilsweeper.db.partial":
        shutil.copyfile(LIVE, DATA / name)
    assert (cli("forget", str(BOB.id)).status, files_with(BOB)) == (0, [])


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root can give files away")
@pytest.mark.usefixtures("backed_up")
def test_what_sudo_makes_belongs_to_the_bots_user(cli):
    os.chown(LIVE, 10001, 10001)
    cli("forget", str(BOB.id))
    cli("restore", str(COPY))
    assert {path.stat().st_uid for path in (LIVE, DATA / "forgotten", *set_aside())} == {10001}


async def test_a_full_disk_is_backed_up_to_another(small_disk, cli):
    await race(ALICE)
    with pytest.raises(OSError, match="No space"):
        Path("filler").write_bytes(bytes(9 * 2**20))
    elsewhere = small_disk.parent / COPY
    assert (cli("backup", str(elsewhere)).status, racers(elsewhere)) == (0, ["alice"])
    for name in "-", str(COPY):
        failed = cli("backup", name)
        assert (failed.status, "has no room for a copy" in failed.err) == (1, True)


@pytest.mark.usefixtures("backed_up")
@pytest.mark.parametrize(
    ("mishap", "status"), [(Path.unlink, 0), (lambda path: path.write_text("damaged"), 1)]
)
def test_a_request_is_recorded_whatever_state_the_database_is_in(cli, mishap, status):
    cli("backup", str(COPY))
    mishap(LIVE)
    assert cli("forget", str(ALICE.id)).status == status
    assert (cli("restore", str(COPY)).status, racers()) == (0, ["bob"])


@pytest.mark.usefixtures("backed_up")
@pytest.mark.parametrize("way", ["backup", "a plain copy", "a list from before the table"])
def test_a_newer_backup_takes_the_list_to_a_new_volume(cli, way):
    cli("backup", str(COPY))
    cli("forget", str(ALICE.id))
    if way == "a list from before the table":
        execute(
            LIVE,
            "DROP TABLE forgotten; UPDATE last_deletion SET at = 1e10; PRAGMA user_version = 13",
        )
    shutil.copyfile(LIVE, "new.db") if way == "a plain copy" else cli("backup", "new.db")
    shutil.rmtree(DATA)
    assert [cli("restore", name).status for name in ("new.db", str(COPY))] == [0, 0]
    assert racers() == ["bob"]


@pytest.mark.parametrize("is_new", [True, False])
async def test_a_request_is_not_carried_out_again_in_a_new_or_a_migrated_file(cli, is_new):
    DATA.mkdir()
    await asyncio.to_thread(cli, "forget", str(ALICE.id))
    await race(ALICE)
    if not is_new:
        execute(
            LIVE,
            "DROP TABLE forgotten; UPDATE last_deletion SET at = 1e10; PRAGMA user_version = 13",
        )
    await asyncio.to_thread(cli, "forget", str(BOB.id))
    assert racers() == ["alice"]
