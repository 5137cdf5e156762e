"""Rules that hold only if the handlers pass the right thing on."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from discord import Permissions

from bot.host.settings import Settings
from bot.runtime.client import Spoilsweeper
from cogs.daily.scheduling import NOT_SET
from cogs.play.names import actor_of
from tests.cogs.racing import DAY, race
from tests.cogs.replies import menus, old_message, private_text, stored
from tests.shell import clean_environment
from tests.standin import TOKEN, Fault, bot_in_process, eventually
from tests.standin.playing import answered, edited, id_of, press


@pytest.mark.parametrize(
    ("guild_id", "may_manage", "is_moderator"),
    [(5, True, True), (5, False, False), (None, True, False)],
)
def test_only_a_server_has_moderators(guild_id, may_manage, is_moderator):
    interaction = SimpleNamespace(
        guild_id=guild_id,
        permissions=Permissions(manage_messages=may_manage),
        user=SimpleNamespace(id=3, display_name="two\nlines"),
    )
    assert actor_of(interaction) == (3, "two lines", is_moderator)


async def test_only_clicks_that_post_a_message_count_toward_the_cooldown():
    async with Spoilsweeper(Settings()) as bot:
        await bot.load_cogs()
        free = {prefix for prefix, route in bot.routes.items() if not route.has_cooldown}
    moves = {"play1", "cells1", "page1", "window1", "learn1", "lesson1", "lessons1"}
    assert free == {
        *moves,
        "hint1",
        "step2",
        "seen2",
        "help1",
        "privacy1",
        "strike1",
        "solve1",
        "leave1",
    }


@pytest.mark.usefixtures("game")
@pytest.mark.parametrize("is_offline", [True, False])
async def test_the_servers_of_an_offline_client_are_not_trusted(env, monkeypatch, is_offline):
    await env.advance_time(60)
    shards = {0: SimpleNamespace(is_closed=lambda: is_offline)}
    monkeypatch.setattr(Spoilsweeper, "shards", shards)
    monkeypatch.setattr(Spoilsweeper, "guilds", [])
    await env.advance_time(60)
    assert len(stored("SELECT * FROM absences")) == (not is_offline)

    stored(f"REPLACE INTO absences VALUES ({env.guild.id}, 0)")
    await env.advance_time(3600)
    assert len(stored("SELECT * FROM games")) == is_offline


async def test_yesterdays_button_shows_no_mine_until_the_race_has_closed(env, alice, bob, channel):
    await race(alice, channel)
    ((race_id,),) = stored("SELECT id FROM races")
    old = await old_message(env, channel, f"raced1:{race_id}")
    early = await bob.click(old, label="Go")
    assert "alice" in private_text(early)
    assert early.response.attachments == []
    stored(f"UPDATE races SET ends_at = ends_at - {3 * DAY}")
    late = await bob.click(old, label="Go")
    assert ("Code" in private_text(late), len(late.response.attachments)) == (True, 1)


async def test_a_leaderboard_can_be_private_and_gives_the_askers_own_place(alice, bob, channel):
    await race(alice, channel)
    own = private_text(await alice.slash(channel, "leaderboard", private=True))
    other = (await bob.slash(channel, "leaderboard")).response
    assert "🥇 alice" in own
    assert (other.ephemeral, "Get on it" in other.content) == (False, True)


async def test_the_daily_board_needs_no_database(alice, channel):
    Path("data").write_text("in the way")
    assert "Daily minesweeper #1" in (await alice.slash(channel, "daily")).response.content


async def test_a_help_topic_takes_the_place_of_the_one_before(alice, channel):
    page = (await alice.slash(channel, "help")).response
    (menu,) = menus(page)
    turned = await alice.select(page, [menu["options"][-1]["value"]], custom_id=menu["custom_id"])
    assert turned.response.id == page.id


async def test_ending_a_schedule_that_was_never_set_says_so(moderator, channel):
    assert private_text(await moderator.slash(channel, "schedule off")) == NOT_SET


async def test_a_hint_that_could_not_be_shown_is_not_counted(discord):
    async with bot_in_process(discord):
        game = (await answered(discord.slash("play", {"size": "beginner"}))).original
        discord.faults.append(Fault("/api/", 400, code=400001))
        refused = await answered(discord.click(game, id_of(game, "Hint")))
        await eventually(lambda: "limiting uploads" in "".join(refused.texts))
        assert stored("SELECT hints FROM games") == [(0,)]
        await press(discord, game, "Hint")
        await eventually(lambda: stored("SELECT hints FROM games") == [(1,)])


async def test_a_lesson_and_its_hint_go_without_pictures_when_uploads_are_limited(discord):
    async with bot_in_process(discord):
        discord.faults.append(Fault("/api/", 400, code=400001))
        screen = (await answered(discord.slash("learn"))).original
        await edited(screen, discord.click(screen, id_of(screen, "Next")))
        discord.faults.append(Fault("/api/", 400, code=400001))
        asked = await discord.click(screen, id_of(screen, "Hint"))
        await eventually(lambda: "**Hint**" in "".join(asked.texts))
        assert discord.pictures == {}


BLITZ = """
from bot.runtime.cog import Cog
from cogs.race.leaving import Leaving
from cogs.play.cog import LiveGames

class Blitz(Cog):
    async def cog_load(self):
        self.bot.cog(LiveGames), self.bot.cog(Leaving)
        print("blitz is loaded")

async def setup(bot):
    await bot.add_cog(Blitz(bot))
"""
WITH_MORE_COGS = "import cogs, bot.cli; cogs.__path__.insert(0, 'more'); bot.cli.main(['check'])"


def test_a_features_name_does_not_matter_and_a_module_needs_no_setup():
    Path("more").mkdir()
    Path("more/blitz.py").write_text(BLITZ)
    Path("more/aids.py").write_text("SPEED = 1")
    command, settings = (
        [sys.executable, "-c", WITH_MORE_COGS],
        clean_environment(DISCORD_TOKEN=TOKEN),
    )
    said = subprocess.run(command, env=settings, capture_output=True, text=True, check=True).stdout
    assert "blitz is loaded" in said
