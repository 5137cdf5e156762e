"""An admin chooses what is posted and who is told, and can see how it is going."""

import re
from dataclasses import replace
from datetime import date

import discord
import pytest

from bot.chat.markdown import MAX_CHARACTERS, MAX_NODES, count_nodes
from bot.chat.message import Ping
from bot.runtime.delivery.parts import for_sending
from bot.text import ENGLISH
from bot.text.languages import codes, language_for
from cogs.daily.board import scheduled_board
from tests.cogs.racing import DAY, HOUR, clear, play, race
from tests.cogs.replies import messages, new_thread, pings, private_text, public, stored


@pytest.fixture
def fans(env):
    return env.guild.create_role("fans", mentionable=True)


@pytest.fixture
def elsewhere(env, manager):
    """The manager as an admin of a second server, and a channel there."""
    other = env.create_guild()
    powers = other.create_role("r", permissions=discord.Permissions(administrator=True))
    return other.add_member(manager.user, roles=[powers]), other.create_text_channel("away")


async def set_up(manager, channel, time="0:01", **options):
    return private_text(await manager.slash(channel, "schedule set", time=time, **options))


async def show(manager, channel):
    return private_text(await manager.slash(channel, "schedule show"))


async def mute(env, channel):
    guild = env.bot.get_guild(env.guild.id)
    await guild.get_channel(channel.id).set_permissions(guild.me, send_messages=False)


def kinds(channel):
    return ["board" if "||" in each.content else "race" for each in public(channel)]


def times_in(text):
    return [*map(int, re.findall(r"<t:(\d+):R>", text))]


@pytest.mark.parametrize(
    ("post", "with_news", "without"),
    [
        (None, ["race", "board"], ["board"]),
        ("race", ["race"], ["race"]),
        ("board", ["board"], ["board"]),
    ],
)
async def test_each_kind_posts_its_own_and_only_the_first_message_pings(
    env, alice, manager, channel, fans, post, with_news, without
):
    options = {"post": post} if post else {}
    await set_up(manager, channel, **options)
    await race(alice, env.guild.create_text_channel("races"))
    await env.advance_time(120)
    assert (kinds(channel), pings(env)) == (without, [])

    stored(f"UPDATE races SET day = day - 1, ends_at = ends_at - {DAY}")
    other = env.guild.create_text_channel("other")
    await set_up(manager, other, "0:09", ping=fans, **options)
    await set_up(manager, other, "0:03")
    await env.advance_time(120)
    assert (kinds(other), pings(env)) == (with_news, [fans.id])
    assert public(other)[0].content.startswith(f"<@&{fans.id}>\n")


async def test_an_updated_card_keeps_its_mention_and_notifies_nobody_again(
    env, alice, bob, manager, channel, fans
):
    await set_up(manager, channel, post="race", ping=fans)
    await env.advance_time(120)
    await clear(alice, await play(alice, *public(channel)))
    await race(bob, channel, size="beginner")
    morning, one_off = (each.content for each in public(channel))
    assert morning.startswith(f"<@&{fans.id}>\n**Daily race**")
    assert "🥇 alice" in morning
    assert "<@" not in one_off
    assert pings(env) == [fans.id]


@pytest.mark.parametrize("code", codes())
def test_a_daily_board_has_room_for_a_mention(code):
    for day in range(1, 8):
        board = scheduled_board(date(2027, 2, day), language_for(code))
        text = for_sending(replace(board, ping=Ping(2**63, is_role=True)), ENGLISH)["content"]
        assert len(text) <= MAX_CHARACTERS
        assert count_nodes(text) <= MAX_NODES


async def test_a_card_that_is_refused_passes_its_ping_to_the_board(
    env, alice, manager, channel, fans
):
    await race(alice, env.guild.create_text_channel("races"))
    stored(f"UPDATE races SET day = day - 1, ends_at = ends_at - {DAY}")
    await set_up(manager, channel, ping=fans)
    env.inject_error("POST", "/channels/*/messages", status=400, code=200000)
    await env.advance_time(120)
    assert kinds(channel) == ["board"]
    assert public(channel)[0].content.startswith("<@&")


async def test_only_a_role_that_the_caller_may_mention_is_accepted(env, manager, channel):
    quiet = env.guild.create_role("quiet")
    loud = env.guild.create_role("loud", permissions=discord.Permissions(mention_everyone=True))
    boss = env.guild.add_member(env.create_user("boss"), roles=[loud, env.guild.roles["Mods"]])
    guild = env.bot.get_guild(env.guild.id)
    await guild.get_channel(channel.id).set_permissions(guild.me, mention_everyone=False)
    assert "may mention" in await set_up(manager, channel, ping=quiet)
    assert "never notify everyone" in await set_up(boss, channel, ping=env.guild.default_role)
    assert "no daily post" in await show(boss, channel)
    assert "won't notify" in await set_up(boss, channel, ping=quiet)
    assert "won't notify" in await show(manager, channel)
    await guild.get_role(quiet.id).edit(mentionable=True)
    assert "won't notify" not in await show(manager, channel)

    await guild.get_role(quiet.id).delete()
    assert "has been deleted" in await show(manager, channel)
    await env.advance_time(120)
    assert (kinds(channel), pings(env)) == (["board"], [])


@pytest.mark.parametrize("post", ["race", "both"])
async def test_a_refused_schedule_says_what_to_give_and_when_it_ends(env, manager, channel, post):
    news, start = env.guild.create_text_channel("news"), env.now().timestamp()
    await set_up(manager, news, post=post)
    await mute(env, news)
    await env.advance_time(120)
    await env.advance_time(HOUR)
    said = await show(manager, channel)
    assert f"I can't post in <#{news.id}> until I am given **Send Messages**." in said
    refused, next_try, end = times_in(said)
    assert refused < env.now().timestamp() < next_try
    assert end == start + 7 * DAY + 60

    stored(f"UPDATE schedules SET refused_since = refused_since - {7 * DAY}, attempted_at = NULL")
    await env.advance_time(HOUR)
    said = await show(manager, channel)
    assert all(each in said for each in ("after 7 days of refused posts", "**Send Messages**"))
    stored(f"UPDATE ended_schedules SET ended_at = ended_at - {30 * DAY}")
    await env.advance_time(HOUR)
    assert "refused" not in await show(manager, channel)


async def test_an_end_is_told_until_the_schedule_is_set_again(env, manager, channel):
    doomed = env.guild.create_text_channel("doomed")
    await set_up(manager, doomed)
    await env.bot.get_channel(doomed.id).delete()
    await env.settle()
    assert "its channel was deleted" in await show(manager, channel)
    for command, options in ("set", {"time": "9"}), ("off", {}):
        stored(f"INSERT INTO ended_schedules VALUES ({channel.id}, {env.guild.id}, 1e10, 1)")
        await manager.slash(channel, f"schedule {command}", **options)
        assert stored("SELECT channel_id FROM ended_schedules") == [(doomed.id,)]


async def test_a_deleted_channel_is_told_of_only_to_its_own_servers_managers(
    env, alice, manager, channel, elsewhere
):
    doomed = env.guild.create_text_channel("doomed")
    await set_up(manager, doomed)
    await env.bot.get_channel(doomed.id).delete()
    here = env.bot.get_channel(channel.id)
    await here.set_permissions(here.guild.default_role, manage_channels=True)
    await env.settle()
    assert "its channel was deleted" in await show(manager, channel)
    for said in await show(alice, channel), await show(*elsewhere):
        assert ("no daily post" in said, "deleted" in said) == (True, False)


async def test_show_has_only_this_servers_schedules_that_the_caller_can_see(
    env, alice, bob, manager, channel, elsewhere
):
    admins = env.guild.create_role("admins", permissions=discord.Permissions(administrator=True))
    boss = env.guild.add_member(env.create_user("boss"), roles=[admins])
    secret, news = (env.guild.create_text_channel(name) for name in ("secret", "news"))
    thread = await new_thread(env, channel, private=True)
    admin, away = elsewhere
    await set_up(admin, away)
    await race(admin.guild.add_member(bob.user), away)
    for each in secret, news, thread:
        await set_up(boss, each)
    guild = env.bot.get_guild(env.guild.id)
    await guild.get_channel(secret.id).set_permissions(guild.me, view_channel=True)
    await guild.get_channel(secret.id).set_permissions(guild.default_role, view_channel=False)
    await race(alice, channel)
    await race(bob, channel, size="beginner")
    await env.advance_time(120)

    for caller, channels in (manager, [news]), (boss, [secret, news, thread]):
        said = await show(caller, channel)
        assert re.findall(r"^<#(\d+)>", said, re.MULTILINE) == [str(each.id) for each in channels]
        assert "The last post went out" in said
        assert said.endswith("1 person played the daily race in the last 7 days.")
    stored("UPDATE results SET day = day - 7")
    assert "0 people played" in await show(manager, channel)


async def test_many_schedules_take_several_messages(env, manager, channel):
    for number in range(30):
        await env.advance_time(5)
        await set_up(manager, env.guild.create_text_channel(f"c{number}"), "9:00")
    said = [each.content for each in messages(await manager.slash(channel, "schedule show"))]
    assert "".join(said).count("every day at") == 30
    assert all(len(each) <= MAX_CHARACTERS and count_nodes(each) <= MAX_NODES for each in said)


async def test_the_reply_says_when_the_race_day_moves(env, manager, channel):
    assert "race day" not in await set_up(manager, channel)
    assert "begins at midnight, `Europe/London`" in await set_up(
        manager, channel, timezone="London"
    )
    assert "race day" not in await set_up(manager, channel, "9:00")
    second = env.guild.create_text_channel("second")
    assert "race day" not in await set_up(manager, second, timezone="Tokyo")


async def test_a_post_that_is_late_has_no_time_in_the_past(env, manager, channel):
    await set_up(manager, channel)
    await env.advance_time(120)
    stored(f"UPDATE schedules SET posted_for = posted_for - {DAY}")
    said = await show(manager, channel)
    assert "has not got through yet. The next is on its way." in said
    assert times_in(said) == []


async def test_show_lists_a_channel_that_the_bot_has_lost_sight_of(env, alice, manager, channel):
    lost = env.guild.create_text_channel("lost")
    await set_up(manager, lost)
    here = env.bot.get_channel(channel.id)
    await here.set_permissions(here.guild.default_role, manage_channels=True)
    # This is all that Discord tells of such a channel, whoever can really see it.
    await env.bot.get_channel(lost.id).set_permissions(here.guild.default_role, view_channel=False)
    await env.settle()
    assert f"post in <#{lost.id}> until I am given **View Channel**" in await show(manager, channel)
    assert str(lost.id) not in await show(alice, channel)
