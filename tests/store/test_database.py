import asyncio
import sqlite3
import subprocess
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from pathlib import Path

import pytest

from bot.game import generate
from bot.game.codes import write_code
from bot.game.matches.modes import Display, Mode, Try
from bot.game.matches.people import Actor, Player
from bot.game.puzzles.puzzle import Puzzle
from bot.store import (
    Cards,
    Database,
    Duels,
    Games,
    PersonalData,
    Races,
    Schedules,
    Servers,
    Standings,
    StoreUnavailable,
    Tries,
    database,
)
from bot.store.races.duels import Duellist
from bot.store.races.standings import Period
from bot.store.schedules import Schedule
from bot.store.servers import ServerSettings
from cogs.learn.learners import Learners
from cogs.learn.progress import Attempt, Progress
from cogs.race.entry import enter
from tests.logic import play_typed
from tests.store.world import change

THEN = datetime(2026, 12, 25, 9, tzinfo=UTC)
FILE = Path("spoilsweeper.db")


def execute(script):
    with closing(sqlite3.connect(FILE)) as connection:
        connection.executescript(script)


@pytest.fixture
def version():
    return 1


@pytest.fixture
async def store(version):
    execute((Path(__file__).parent / f"version_{version}.sql").read_text(encoding="utf-8"))
    opened = Database(Path())
    yield opened
    await opened.close()


async def test_a_version_1_database_opens_whole(store):
    match = await Games(store).get(11, THEN)
    board, cells = match.game.board, match.game.board.grid.cells
    assert (board.width, board.height, board.mines) == (6, 4, {(2, 0), (0, 3), (3, 3)})
    assert cells(match.game.opened) == [(0, 0), (1, 0), (0, 1), (1, 1), (2, 1), (0, 2), (1, 2)]
    assert cells(match.game.flagged) == [(2, 0)]
    assert match.players == (Player(21, "starter", 0, True), Player(22, "it's 😀", 1, False))
    assert (match.last_mover_id, match.hints, match.display, match.mode) == (
        22,
        1,
        Display.MENUS,
        Mode(),
    )
    assert (match.started_at, match.touched_at) == (THEN, THEN + timedelta(minutes=5))
    assert await Schedules(store).all() == [
        Schedule(
            31,
            41,
            time(10),
            "Europe/Berlin",
            THEN - timedelta(1),
            THEN + timedelta(seconds=5),
            THEN,
        )
    ]


@pytest.mark.parametrize("version", range(2, len(database.migrations()) + 1))
async def test_later_versions_open_whole(store):
    assert (await Games(store).get(11, THEN)).game.mines_left == 2
    assert (await Schedules(store).get(32)).refused_since == THEN


@pytest.mark.parametrize("version", range(3, len(database.migrations()) + 1))
async def test_a_record_of_turns_opens_whole(store, version):
    match = await Games(store).get(12, THEN)
    assert [(turn.seat, turn.deed, turn.at.minute) for turn in match.turns] == [
        (1, "moves", 1),
        (0, "continue", 3),
        (0, "moves", 5),
    ]
    assert (match.game.mines_left, match.mistakes, match.sitting_out[0].name) == (1, 1, "guest")
    assert match.language == ("de" if version >= 5 else "en-US")
    assert (match.mishap.blamed, match.mishap.before.safe_cells_open) == (1, 7)


@pytest.mark.parametrize("version", range(4, len(database.migrations()) + 1))
async def test_races_and_settings_open_whole(store):
    races, servers = Races(store), Servers(store)
    await servers.load()
    assert servers.settings(41) == ServerSettings("Europe/Berlin", 3, "de")
    race, results = await races.standings(51, 41)
    assert (await races.today(41, THEN)).race == race
    assert results == [(21, "starter", 8, 62.5, 1, 0), (22, "guest", None, 0, 0, 0)]
    assert await Standings(store).placings(41, Period.ALL, 21, THEN) == [
        (1, 21, "starter", 8, 1, 62.5, 0)
    ]
    assert await Standings(store).finish(51, 21, THEN) == (8, 0, 1, 2, 1)
    assert (
        await store.read(lambda db: db.execute("SELECT max(card) FROM results").fetchone()[0])
        is None
    )
    assert (await enter(Tries(store), race, 63, Actor(22, "guest"), THEN)).mode == Try(
        51,
        race.closes_at,
    )
    assert (await Schedules(store).get(32)).recapped_race == 50
    with pytest.raises(ValueError, match="had your try"):
        await enter(Tries(store), race, 64, Actor(23, "forgotten"), THEN)


@pytest.mark.parametrize("version", range(6, len(database.migrations()) + 1))
async def test_memberships_open_whole(store):
    assert await Servers(store).record_memberships(81, frozenset(), THEN) == {41}


@pytest.mark.parametrize("version", range(7, len(database.migrations()) + 1))
async def test_absences_marks_and_expired_games_open_whole(store):
    with pytest.raises(ValueError, match="sit out"):
        (await Games(store).get(14, THEN)).check_may_play(Actor(24, "forgotten"))
    with pytest.raises(ValueError, match="30 days"):
        await Games(store).get(10, THEN)
    assert (await Schedules(store).get(32)).language == "fr"
    servers = Servers(store)
    await servers.delete_absent(81, frozenset(), THEN + timedelta(days=7, seconds=-1))
    assert await servers.zone(42) == "Asia/Tokyo"
    await servers.delete_absent(81, frozenset(), THEN + timedelta(days=7))
    assert [await servers.zone(guild_id) for guild_id in (41, 42)] == ["Europe/Berlin", "UTC"]


@pytest.mark.parametrize("version", range(8, len(database.migrations()) + 1))
async def test_windows_and_scores_open_whole(store):
    match = await Games(store).get(11, THEN)
    assert (match.window, match.hints_given) == ((1, 0), ((0, 0x4000),))
    await change(Games(store), 11, THEN, lambda each: replace(each, window=(0, 1)))
    assert (await Games(store).get(11, THEN)).window == (0, 1)
    assert not await Tries(store).mark_shared(51, 21, is_shared=True)


@pytest.mark.parametrize("version", range(9, len(database.migrations()) + 1))
async def test_lessons_open_whole(store):
    attempt = Attempt(92, 2, Puzzle("..../11.."), 4, (3, 1))
    assert await Learners(store).get(21) == Progress(2, 3, 1, attempt, (91,), (91,))


@pytest.mark.parametrize("version", range(10, len(database.migrations()) + 1))
async def test_cards_open_whole(store):
    assert await Cards(store).editable(51) == [(31, 71, "de", False)]


@pytest.mark.parametrize("version", range(11, len(database.migrations()) + 1))
async def test_duels_open_whole(store):
    duel = await Duels(store).find(52)
    assert (duel.channel_id, duel.language, duel.is_told) == (31, "de", False)
    assert duel.sides == (Duellist(21, "starter"), Duellist(22, "guest"))


@pytest.mark.parametrize("version", range(12, len(database.migrations()) + 1))
async def test_what_schedules_post_opens_whole(store):
    schedule = await Schedules(store).get(32)
    assert (schedule.post, schedule.role_id) == ("race", 91)
    assert await Schedules(store).ended_in(41) == [(33, THEN, True)]


@pytest.mark.parametrize("version", [12])
async def test_an_old_race_that_only_a_code_could_give_is_marked(store):
    beginner = write_code(generate(9, 9, 10))
    execute(f"INSERT INTO races VALUES (53, 41, NULL, '{beginner}', 'easy', 'easy', 1, '', 0, 0)")
    found = [await Races(store).find(race_id, 41) for race_id in (51, 52, 53)]
    assert [race.is_from_code for race in found] == [False, True, False]


@pytest.mark.parametrize("version", [14])
async def test_the_forgotten_open_whole(store):
    await PersonalData(store).delete_expired(THEN)
    assert Path("forgotten").read_text() == "1798189200 0123456789abcdef\n"


@pytest.mark.parametrize("version", [2, 7])
async def test_no_servers_zone_changes_in_the_upgrade(store, version):
    execute(
        "INSERT INTO schedules (channel_id, guild_id, local_time, zone, set_at) VALUES "
        "(1, 7, '09:00', 'Asia/Tokyo', 1), (2, 7, '09:00', 'Asia/Dubai', 3), "
        "(3, 7, '09:00', 'Europe/Rome', 2)"
    )
    await Schedules(store).set(Schedule(1, 7, time(8), "Asia/Seoul", THEN))
    assert await Servers(store).zone(7) == "Asia/Dubai"


async def test_a_version_1_game_goes_on_and_one_that_was_lost_stays_lost(store):
    execute(
        "INSERT INTO games SELECT 13, code, level, 'ooo' || substr(cells, 4), 0, logic, 0, 0, "
        "started_at, touched_at, 21, 0 FROM games;"
        "INSERT INTO players VALUES (13, 0, 21, 'starter', 0, 0);"
    )
    games, starter = Games(store), Actor(21, "starter")
    assert not await change(games, 13, THEN, lambda match: match.carry_on(starter))
    before = (await games.get(11, THEN)).game
    await change(games, 11, THEN, lambda match: play_typed(match, starter, "A4"))
    assert (await games.get(11, THEN)).mishap.before == before


async def test_a_migration_is_all_or_nothing(store, monkeypatch):
    released = database.migrations()
    addition = "ALTER TABLE games ADD COLUMN extra;"
    monkeypatch.setattr(database, "migrations", lambda: [*released, f"{addition} NONSENSE;"])
    with pytest.raises(StoreUnavailable):
        await Schedules(store).all()

    monkeypatch.setattr(database, "migrations", lambda: [*released, addition])
    assert (await Games(store).get(11, THEN)).hints == 1
    version = await store.run(lambda db: db.execute("PRAGMA user_version").fetchone()[0])
    assert version == len(released) + 1


def overwrite(start, end):
    data = bytearray(FILE.read_bytes())
    data[start:end] = b"\xaa" * (end - start)
    FILE.write_bytes(data)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda: execute("PRAGMA user_version = 99"), "from a newer release"),
        (lambda: execute("PRAGMA user_version = 0"), "damaged"),
        (lambda: overwrite(0, 100), "damaged"),
        (lambda: overwrite(4096, 8192), "damaged"),
        (lambda: FILE.write_bytes(FILE.read_bytes()[:6000]), "damaged"),
    ],
    ids=["newer", "someone else's", "header", "page", "cut short"],
)
async def test_an_unusable_file_is_left_untouched_and_logged_once(store, caplog, spoil, cause):
    spoil()
    before = FILE.read_bytes()
    for _ in range(2):
        with pytest.raises(StoreUnavailable, match=cause):
            await Games(store).delete_old(THEN + timedelta(days=99))
    assert FILE.read_bytes() == before
    (record,) = caplog.records
    assert cause in record.message


async def test_a_move_that_cannot_be_written_is_not_played_and_the_store_recovers(store):
    games = Games(store)

    def flag(match):
        return play_typed(match, Actor(21, "starter"), "flag A4")

    await store.run(lambda db: db.execute("PRAGMA query_only = ON").rowcount)
    with pytest.raises(StoreUnavailable, match="can't be opened or written"):
        await change(games, 11, THEN, flag)
    assert (await games.get(11, THEN)).game.mines_left == 2
    assert await change(games, 11, THEN, flag)


def count_a_hint(match):
    return match.take_hint(Actor(21, "starter"))


async def test_two_copies_on_one_file_lose_no_move(store):
    other = Database(Path())
    await asyncio.gather(
        *(change(Games(copy), 11, THEN, count_a_hint) for _ in range(50) for copy in (store, other))
    )
    await other.close()
    assert (await Games(store).get(11, THEN)).hints == 101


async def test_a_reader_fails_no_move_and_a_writer_is_called_a_lock(store, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 0.01)
    games = Games(store)
    await games.get(11, THEN)
    with closing(sqlite3.connect(FILE)) as outsider:
        outsider.execute("BEGIN")
        outsider.execute("SELECT * FROM games").fetchall()
        assert await change(games, 11, THEN, count_a_hint)
        outsider.rollback()
        outsider.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreUnavailable, match="is locked"):
            await change(games, 11, THEN, count_a_hint)
    assert (await games.get(11, THEN)).hints == 2


async def test_a_copy_of_the_one_file_has_every_move_even_if_the_bot_was_not_stopped(store):
    await change(Games(store), 11, THEN, count_a_hint)
    subprocess.run(["cp", FILE, "copy.db"], check=True)  # noqa: ASYNC221
    with closing(sqlite3.connect("copy.db")) as copy:
        assert copy.execute("SELECT hints FROM games").fetchall() == [(2,)]


async def test_saving_a_game_keeps_what_cascades_from_it(store):
    execute(
        "CREATE TABLE notes (game REFERENCES games ON DELETE CASCADE); INSERT INTO notes "
        "VALUES (11);"
    )
    await change(Games(store), 11, THEN, count_a_hint)
    assert await store.read(lambda db: db.execute("SELECT game FROM notes").fetchone()[0]) == 11


async def test_a_migration_is_logged_once(store, caplog):
    caplog.set_level("INFO")
    await Games(store).get(11, THEN)
    await Games(store).delete_old(THEN)
    newest = len(database.migrations())
    assert caplog.messages == [f"Migrated the database from schema 1 to {newest}."]


@pytest.mark.parametrize("version", [12])
@pytest.mark.parametrize(("others", "owner"), [("", 81), ("(82, 41)", 0)])
async def test_an_old_schedule_belongs_to_its_servers_only_application(store, others, owner):
    execute(others and f"INSERT INTO memberships VALUES {others}")
    assert (await Schedules(store).get(32)).bot_id == owner
