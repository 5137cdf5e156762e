"""simcord's clock starts at midnight UTC on 1 January 2026."""

from datetime import time

import discord
import pytest

from bot.store import Schedules
from bot.store.schedules import Schedule
from tests.cogs.replies import new_thread, private_text

HOUR = 3600


def posted(channel):
    public = [message for message in channel.history() if not message.flags.ephemeral]
    return [message.content.split("**")[1] for message in public]


async def test_set_show_post_and_off(env, new_bot, manager, channel):
    said = private_text(
        await manager.slash(channel, "schedule set", time="1.30", timezone="berlin")
    )
    assert "01:30, `Europe/Berlin` (UTC+01:00)" in said
    shown = private_text(await manager.slash(channel, "schedule show"))
    assert shown.splitlines()[:3] == said.splitlines()[:3]

    await env.advance_time(HOUR / 2 - 60)
    assert posted(channel) == []
    await env.advance_time(120)
    assert posted(channel) == ["Daily minesweeper #1"]
    await env.restart_bot(new_bot())
    await manager.slash(channel, "schedule set", time="2am")
    await env.advance_time(HOUR)
    assert posted(channel) == ["Daily minesweeper #1"]
    await env.advance_time(24 * HOUR)
    assert posted(channel) == ["Daily minesweeper #1", "Daily minesweeper #2"]
    assert "Hint 1" in private_text(await manager.click(channel.last_message, label="Hint"))

    assert "stop posting" in private_text(await manager.slash(channel, "schedule off"))
    assert "no daily post" in private_text(await manager.slash(channel, "schedule show"))


async def test_a_time_already_past_waits_for_tomorrow(env, manager, channel):
    await manager.slash(channel, "schedule set", time="8am", timezone="Asia/Tokyo")
    await env.advance_time(120)
    assert posted(channel) == []


async def test_the_zone_autocompletes(manager, channel):
    choices = await manager.autocomplete(channel, "schedule set", "timezone", "new y")
    assert [choice["value"] for choice in choices] == ["America/New_York"]
    assert len(await manager.autocomplete(channel, "schedule set", "timezone", "")) == 25


async def test_a_member_without_the_permission_is_refused(env, alice, channel):
    (command,) = [each for each in await env.bot.tree.fetch_commands() if each.name == "schedule"]
    env.guild.set_command_permissions(command, {alice: True})
    assert "Manage Channel" in private_text(await alice.slash(channel, "schedule off"))


async def test_missing_permissions_are_reported_at_set(env, manager):
    role = next(role for name, role in env.guild.roles.items() if name == "Mods")
    muted = env.guild.create_text_channel(
        "news",
        overwrites={
            env.guild.default_role: discord.PermissionOverwrite(send_messages=False),
            role: discord.PermissionOverwrite(send_messages=True),
        },
    )
    assert "**Send Messages**" in private_text(await manager.slash(muted, "schedule set", time="9"))
    assert await Schedules(env.bot.database).all() == []


async def test_a_deleted_channel_ends_its_schedule(env, manager, channel):
    await manager.slash(channel, "schedule set", time="9:00")
    await env.bot.get_channel(channel.id).delete()
    await env.settle()
    assert await Schedules(env.bot.database).all() == []


async def test_a_refused_post_is_tried_again_later(env, manager, channel):
    await manager.slash(channel, "schedule set", time="0:01")
    env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await env.advance_time(300)
    assert posted(channel) == []
    await env.advance_time(600)
    assert len(posted(channel)) == 1


async def test_leaving_a_server_pauses_its_schedules_and_no_others(env, manager, channel):
    other = env.create_guild("other")
    elsewhere = other.create_text_channel("games")
    await manager.slash(channel, "schedule set", time="0:05")
    await Schedules(env.bot.database).set(
        Schedule(elsewhere.id, other.id, time(0, 5), "UTC", env.now())
    )
    await env.bot.get_guild(env.guild.id).leave()
    await env.advance_time(600)
    assert len(posted(elsewhere)) == 1
    paused = await Schedules(env.bot.database).get(channel.id)
    assert (paused.is_paused, paused.attempted_at) == (True, None)


async def test_a_stored_zone_keeps_its_meaning(env, manager, channel):
    await Schedules(env.bot.database).set(
        Schedule(channel.id, env.guild.id, time(9), "EST", env.now())
    )
    assert "`EST`" in private_text(await manager.slash(channel, "schedule set", time="10"))


async def test_a_new_time_keeps_the_zone(manager, channel):
    await manager.slash(channel, "schedule set", time="9", timezone="tokyo")
    assert "Asia/Tokyo" in private_text(await manager.slash(channel, "schedule set", time="10"))


async def test_a_thread_gets_its_own_posts_and_needs_its_own_permission(env, manager, channel):
    thread = await new_thread(env, channel)
    await manager.slash(thread, "schedule set", time="0:01")
    await env.advance_time(120)
    assert posted(thread) == ["Daily minesweeper #1"]
    assert not any("Daily" in message.content for message in channel.history())

    guild = env.bot.get_guild(env.guild.id)
    await guild.get_channel(channel.id).set_permissions(guild.me, send_messages_in_threads=False)
    refusal = private_text(await manager.slash(thread, "schedule set", time="9"))
    assert "**Send Messages in Threads**" in refusal


@pytest.mark.parametrize("place", ["locked", "voice", "private"])
async def test_places_that_need_more_than_send_messages(env, manager, channel, place):
    guild = env.bot.get_guild(env.guild.id)
    if place == "voice":
        here, needs = env.guild.create_voice_channel("talk"), "**Connect**"
        await env.settle()
        await guild.get_channel(here.id).set_permissions(guild.me, connect=False)
    else:
        here = await new_thread(env, channel, private=place == "private")
        thread = guild.get_thread(here.id)
        if place == "locked":
            await thread.edit(locked=True)
        else:
            await thread.add_user(manager)
            await thread.leave()
        await guild.get_channel(channel.id).set_permissions(guild.me, manage_threads=False)
        needs = "**Manage Threads**" if place == "locked" else "mentions me"
    assert needs in private_text(await manager.slash(here, "schedule set", time="9"))
    assert await Schedules(env.bot.database).all() == []


async def test_the_scheduled_post_is_in_the_servers_language(env, moderator, channel):
    await moderator.slash(channel, "schedule set", time="0:10")
    await moderator.slash(channel, "settings set", language="es-419")
    await env.advance_time(660)
    assert posted(channel) == ["Buscaminas del día n.º 1"]
    assert channel.last_message.components[0].children[2].label == "Pista"


async def test_the_daily_minesweeper_and_the_race_have_the_servers_date(env, moderator, channel):
    await env.advance_time(19 * HOUR)
    await moderator.slash(channel, "schedule set", time="8:05", timezone="Auckland")
    await env.advance_time(600)
    assert posted(channel) == ["Daily minesweeper #2"]
    for command in "daily", "race":
        assert "2026-01-02" in (await moderator.slash(channel, command)).response.content
    assert "2026-01-01" in (await moderator.user.slash("daily")).response.content


async def test_the_zone_may_be_typed_in_the_time(manager, channel):
    async def answer(**options):
        return private_text(await manager.slash(channel, "schedule set", **options))

    assert "09:00, `America/New_York`" in await answer(time="9am EST")
    assert "different zones" in await answer(time="10am EST", timezone="Germany")
    assert "09:00, `America/New_York`" in private_text(
        await manager.slash(channel, "schedule show")
    )
    assert "10:00, `Europe/Berlin`" in await answer(time="10 Uhr MEZ", timezone="Germany")
