"""Rules that hold only if the handlers pass the right thing on."""

from types import SimpleNamespace

import discord
import pytest

from bot.app.client import Spoilsweeper
from bot.handlers import actor_of
from bot.host.settings import Settings
from tests.handlers.replies import stored


@pytest.mark.parametrize(
    ("guild_id", "may_manage", "is_moderator"),
    [(5, True, True), (5, False, False), (None, True, False)],
)
def test_only_a_server_has_moderators(guild_id, may_manage, is_moderator):
    interaction = SimpleNamespace(
        guild_id=guild_id,
        permissions=discord.Permissions(manage_messages=may_manage),
        user=SimpleNamespace(id=3, display_name="two\nlines"),
    )
    assert actor_of(interaction) == (3, "two lines", is_moderator)


async def test_only_clicks_that_post_a_message_count_toward_the_cooldown():
    async with Spoilsweeper(Settings()) as bot:
        await bot.load_cogs()
        free = {prefix for prefix, route in bot.routes.items() if not route.has_cooldown}
    moves = {"play1", "cells1", "page1", "window1", "learn1", "lesson1", "lessons1"}
    assert free == {*moves, "hint1", "step1", "help1", "privacy1", "strike1"}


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
