import asyncio
import subprocess
from datetime import timedelta
from pathlib import Path
from unittest.mock import AsyncMock

import pytest

from bot.cli import main
from bot.store import PersonalData, StoreUnavailable
from bot.store.copies import ASIDE_FOR, set_aside
from tests.cogs.racing import DAY, HOUR, play, post_card, race
from tests.cogs.replies import buttons, move, old_message, private_text, stored

HOUSEKEEPING = {"absences", "erasures", "expired_games", "last_deletion", "sqlite_sequence"}


def every_value():
    tables = {name for (name,) in stored("SELECT name FROM sqlite_master WHERE type = 'table'")}
    return {table: str(stored(f"SELECT * FROM {table}")) for table in tables - HOUSEKEEPING}


def traces(*of):
    return {table for table, rows in every_value().items() for each in of if str(each) in rows}


async def delete_my_data(player, channel):
    page = (await player.slash(channel, "privacy")).response
    await player.click(page, label="Delete my data")
    await player.click(page, label="Yes, delete")
    assert page.content == "I have deleted your data."


async def forget_on_the_command_line(player, channel):
    assert await asyncio.to_thread(main, ["forget", f" <@{player.id}>"]) == 0


@pytest.fixture
async def busy(env, alice, bob, moderator, channel, game):
    """Leaves a row in every table, so that a new table fails here until it is thought about."""
    await moderator.slash(channel, "settings set", timezone="UTC")
    await moderator.slash(channel, "schedule set", time="23:00")
    doomed = env.guild.create_text_channel("doomed")
    await moderator.slash(doomed, "schedule set", time="23:00")
    await env.bot.get_channel(doomed.id).delete()
    await move(bob, game, "C2")
    await move(alice, game, "C3")
    await alice.slash(channel, "play", solo=True)
    await alice.slash(channel, "learn")
    for player in alice, bob, moderator:
        await race(player, channel)
    await play(alice, await post_card(alice, channel, size="expert"))
    await post_card(bob, channel, opponent=alice)
    await delete_my_data(moderator, channel)
    await env.advance_time(60)
    assert "[]" not in every_value().values()


@pytest.mark.usefixtures("busy")
@pytest.mark.parametrize("forget", [delete_my_data, forget_on_the_command_line])
async def test_no_id_or_name_is_left_anywhere_and_a_shared_game_goes_on(
    alice, bob, channel, game, forget
):
    assert traces(alice.id, "alice") == {
        "games",
        "players",
        "racers",
        "results",
        "learners",
        "duels",
    }
    await forget(alice, channel)
    assert traces(alice.id, "alice") == set()
    assert stored("SELECT count(*) FROM games") == [(2,)]
    assert "🥇 bob" in (await bob.slash(channel, "leaderboard")).response.content

    await move(bob, game, "B4")
    for player in bob, alice:
        assert "can end it" in private_text(await player.click(game, label="Give up"))
    await move(bob, game, "C4 F1")
    assert "• Someone: 5% of the board" in game.content


@pytest.mark.usefixtures("busy")
async def test_a_forgotten_name_is_not_in_the_files_either(alice, channel):
    def grep():
        return subprocess.run(["grep", "-rq", "alice", "data"], check=False).returncode

    assert grep() == 0
    await delete_my_data(alice, channel)
    assert grep() == 1
    assert Path("data/spoilsweeper.db-wal").stat().st_size == 0


@pytest.mark.parametrize("settings", [{"privacy_url": "https://example.org/p"}])
async def test_privacy_says_what_is_kept_and_asks_before_it_deletes(alice, channel, game):
    page = (await alice.slash(channel, "privacy")).response
    assert page.ephemeral
    for said in "30 days", "a year", "scrambled", "Your live games: 1.", "<https://example.org/p>":
        assert said in page.content
    await alice.click(page, custom_id="privacy1:ask")
    assert [each["custom_id"] for each in buttons(page)] == ["privacy1:delete", "privacy1:keep"]
    await alice.click(page, label="Cancel")
    assert "Your live games: 1." in page.content


async def test_deleting_buys_no_second_try_and_the_mark_goes_when_the_race_closes(
    env, alice, bob, channel
):
    card = await post_card(alice, channel)
    await play(alice, card)
    await play(bob, card)
    await delete_my_data(alice, channel)
    await env.advance_time(DAY - HOUR)
    assert "had your try" in (await play(alice, card)).content
    await env.advance_time(2 * HOUR)
    assert stored("SELECT * FROM spent_tries") == []


async def test_strike_removes_results_in_that_server_alone(env, alice, moderator, channel):
    other = env.create_guild("other")
    elsewhere = other.create_text_channel("games")
    await race(other.add_member(alice.user), elsewhere)
    await race(alice, channel)
    (command,) = [each for each in await env.bot.tree.fetch_commands() if each.name == "settings"]
    env.guild.set_command_permissions(command, {alice: True})
    assert "Manage Server" in private_text(
        await alice.slash(channel, "settings strike", member=alice)
    )
    await race(alice, channel, size="beginner")
    for label, answer in ("Cancel", "Nothing was changed."), ("Yes, remove", "I have removed"):
        asked = (await moderator.slash(channel, "settings strike", member=alice)).response
        assert "removes 2 results of alice" in asked.content
        forged = await old_message(env, channel, f"strike1:{alice.id}:1")
        assert "Manage Server" in private_text(await alice.click(forged, label="Go"))
        await moderator.click(asked, label=label)
        assert asked.content.startswith(answer)
    assert "no results" in private_text(
        await moderator.slash(channel, "settings strike", member=alice)
    )
    assert stored("SELECT place_id FROM results") == [(other.id,)]
    assert "had your try" in (await play(alice, await post_card(alice, channel))).content


async def test_results_go_a_year_after_the_last_race(env, alice, bob, channel):
    for player in alice, bob:
        await race(player, channel)
    stored(f"UPDATE racers SET raced_at = raced_at - {365 * DAY - HOUR} WHERE name = 'alice'")
    await env.advance_time(HOUR - 60)
    assert stored("SELECT count(*) FROM results") == [(2,)]
    await env.advance_time(HOUR)
    assert (
        stored("SELECT user_id FROM results") == stored("SELECT user_id FROM racers") == [(bob.id,)]
    )


async def test_one_failed_sweep_does_not_end_the_deleting_of_old_results(
    env, alice, channel, monkeypatch, caplog
):
    await race(alice, channel)
    stored(f"UPDATE racers SET raced_at = raced_at - {365 * DAY}")
    with monkeypatch.context() as patch:
        patch.delattr(PersonalData, "delete_expired")
        await env.advance_time(HOUR)
    assert "Unexpected error in delete_expired" in caplog.text
    await env.advance_time(HOUR)
    assert stored("SELECT * FROM results") == []


@pytest.mark.usefixtures("busy")
@pytest.mark.parametrize("store_is_down", [False, True])
async def test_a_servers_data_goes_a_week_after_the_bot_is_removed(env, monkeypatch, store_is_down):
    with monkeypatch.context() as patch:
        if store_is_down:
            patch.setattr(env.bot.database, "run", AsyncMock(side_effect=StoreUnavailable("down")))
        await env.bot.get_guild(env.guild.id).leave()
        await env.settle()
    assert bool(stored("SELECT * FROM absences")) != store_is_down
    await env.advance_time(HOUR)
    stored(f"UPDATE absences SET since = since - {7 * DAY - 2.5 * HOUR}")
    await env.advance_time(HOUR)
    assert "[]" not in every_value().values()
    await env.advance_time(HOUR)
    assert {table for table, rows in every_value().items() if rows != "[]"} == {
        "learners",
        "forgotten",
    }
    assert env.bot.servers.settings(env.guild.id).zone is None


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("alice", "Copy User ID"), ("9" * 19, "Copy User ID"), ("7", "no folder")],
)
def test_forget_says_why_it_did_nothing(cli, typed, cause):
    result = cli("forget", typed)
    assert (result.status, cause in result.err, Path("data").exists()) == (2, True, False)


async def test_a_schedule_that_is_switched_off_leaves_no_channel_id(moderator, channel):
    await moderator.slash(channel, "schedule set", time="9:00", timezone="Tokyo")
    await moderator.slash(channel, "schedule off")
    assert (traces(channel.id), traces("Tokyo")) == (set(), {"servers"})


async def test_the_bot_takes_a_person_out_of_a_copy_that_was_set_aside_and_then_deletes_it(
    env, alice, bob, channel
):
    for player in alice, bob:
        await player.slash(channel, "learn")
    aside = set_aside(Path("data/spoilsweeper.db"), env.now() - ASIDE_FOR + timedelta(minutes=30))
    await delete_my_data(alice, channel)
    assert stored("SELECT user_id FROM learners", aside) == [(bob.id,)]
    await env.advance_time(HOUR)
    assert not aside.exists()


async def test_with_the_database_moved_away_a_deletion_still_holds(env, alice, bob, channel):
    for player in alice, bob:
        await player.slash(channel, "learn")
    await env.bot.database.close()
    moved = Path("data/spoilsweeper.db").rename("moved.db")
    await delete_my_data(alice, channel)
    moved.rename("data/spoilsweeper.db")
    await env.advance_time(HOUR)
    assert stored("SELECT user_id FROM learners") == [(bob.id,)]


@pytest.mark.parametrize(
    ("in_the_way", "says"),
    [("data/spoilsweeper.db", "not deleted yet"), ("data", "nothing was deleted")],
)
async def test_a_deletion_that_fails_says_so(alice, channel, in_the_way, says):
    Path(in_the_way).parent.mkdir(exist_ok=True)
    Path(in_the_way).write_text("damaged" * 100)
    page = (await alice.slash(channel, "privacy")).response
    await alice.click(page, label="Delete my data")
    assert says in private_text(await alice.click(page, label="Yes, delete"))
    assert Path("data/forgotten").is_file() == (says == "not deleted yet")
