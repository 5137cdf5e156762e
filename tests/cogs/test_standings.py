from random import Random

import pytest

from bot.game import generate
from bot.game.codes import write_code
from tests import reference
from tests.cogs.racing import DAY, HOUR, clear, play, post_card, race
from tests.cogs.replies import messages, private_text, stored


async def table(player, channel, **options):
    return (await player.slash(channel, "leaderboard", **options)).response.content.splitlines()


@pytest.mark.days
async def test_points_and_streaks_add_up_over_the_days(env, alice, bob, channel):
    assert "Nobody is on it" in (await table(alice, channel))[1]
    assert "none yet" in private_text(await alice.slash(channel, "stats"))
    await race(bob, channel)
    await env.advance_time(7 * DAY)
    for mistakes in 2, 0:
        await race(alice, channel, mistakes)
        await env.advance_time(DAY)
    attempt = await play(bob, await post_card(bob, channel))
    await env.advance_time(30)
    await clear(bob, attempt, mistakes=1)
    await race(alice, channel, size="beginner")

    assert await table(bob, channel) == [
        "**Leaderboard** · the last 7 days",
        "🥇 alice · 16 points · 0.0 s · 🔥 2 days",
        "🥈 bob · 8 points · 30.0 s · 🔥 1 day",
        "-# 🔥 is a streak of daily races cleared. Your best five days count.",
    ]
    assert (await table(bob, channel, period="today"))[1:-1] == ["🥇 bob · 8 points · 🔥 1 day"]
    for period in "month", "all":
        assert (await table(bob, channel, period=period))[1].startswith("🥇 bob · 18 points")
    await env.advance_time(2 * DAY)
    assert private_text(await alice.slash(channel, "stats")).splitlines()[1:3] == [
        "Races: 2 · Clears: 2 · Wins: 0",
        "Streak: 0 days · Best streak: 2 days",
    ]
    stats = (await bob.slash(channel, "stats")).response
    assert "Races: 2 · Clears: 2" in stats.content
    assert "30.0 s, 1 mistake" in stats.attachments[0].description


@pytest.mark.days
async def test_the_callers_place_shows_below_the_top_ten_and_names_stay_text(env, alice, channel):
    for number in range(11):
        await race(
            env.guild.add_member(env.create_user(f"p{number}"), nick="||@everyone 😀" * 2), channel
        )
    await race(alice, channel, mistakes=1)
    rows = await table(alice, channel)
    assert rows[-2].startswith("**12.** alice · 8 points")
    assert len(rows) == 13
    assert set(reference.node_types("\n".join(rows))) == {"bold", "emoji", "small"}


async def test_no_server_sees_anothers_players(env, alice, channel):
    await race(alice, channel)
    other = env.create_guild("other")
    elsewhere, visitor = other.create_text_channel("games"), other.add_member(env.create_user("v"))
    for period in "week", "all":
        assert "Nobody is on it" in (await table(visitor, elsewhere, period=period))[1]


@pytest.mark.days
async def test_a_streak_outlasts_a_change_of_zone_that_skips_a_day(env, moderator, channel):
    await moderator.slash(channel, "settings set", timezone="UTC-12")
    await race(moderator, channel)
    await moderator.slash(channel, "settings set", timezone="UTC+14")
    for _ in range(2):
        await env.advance_time(DAY)
        await race(moderator, channel)
    assert "🔥 3 days" in (await table(moderator, channel))[1]
    assert stored("SELECT max(day) - min(day) FROM races") == [(3,)]


@pytest.mark.days
async def test_the_scheduled_post_comes_with_one_recap_if_anyone_raced(
    env, new_bot, alice, bob, moderator, channel
):
    news = env.guild.create_text_channel("news")
    await moderator.slash(news, "schedule set", time="9:00")
    await race(alice, channel)
    await env.advance_time(DAY)
    await race(bob, channel, mistakes=1)
    await race(alice, channel)
    await env.advance_time(DAY + 10 * HOUR)
    await env.restart_bot(new_bot())
    await env.advance_time(DAY)
    posts = [message for message in news.history() if not message.flags.ephemeral]
    assert [post.content[2] for post in posts] == [*"DYDYDD"]
    assert posts[3].content.splitlines()[:6] == [
        "**Yesterday's race** · 2 players",
        "🥇 alice · 10 points · 0 s",
        "🥈 bob · 8 points · 0 s",
        "🔥 This server's streak is 2 days.",
        "",
        "**Daily race** · 2026-01-03 · 9×9 · 14 mines · hard, no guessing",
    ]
    (board,) = messages(await bob.click(posts[3], label="Yesterday's board"))
    assert ("🥈 bob" in board.content, board.ephemeral, len(board.attachments)) == (True, True, 1)
    assert "Daily race" in private_text(await bob.click(posts[-1], label="Race"))


async def test_a_recap_at_midnight_calls_no_open_try_lost_and_keeps_its_board_secret(
    env, alice, bob, moderator, channel
):
    await env.advance_time(DAY - 120)
    await moderator.slash(channel, "schedule set", time="0:00")
    attempt = await play(alice, await post_card(alice, channel))
    await env.advance_time(180)
    morning = next(each for each in channel.history() if "Yesterday" in each.content)
    assert morning.content.splitlines()[1:3] == ["⏳ 1 try is still under way.", ""]
    (early,) = messages(await bob.click(morning, label="Yesterday's board"))
    assert ("Code" in early.content, early.attachments) == (False, [])

    await clear(alice, attempt)
    await clear(bob, await play(bob, morning))
    (morning,) = (each for each in channel.history() if each.id == morning.id)
    assert "🥇 alice" in morning.content.partition("\n\n")[0]
    assert "🥇 bob" in morning.content.partition("\n\n")[2]


@pytest.mark.days
async def test_a_week_of_ten_players_takes_two_posts_a_day_and_ends_with_a_champion(
    env, moderator, channel
):
    players = [env.guild.add_member(env.create_user(f"p{number}")) for number in range(10)]
    await moderator.slash(channel, "schedule set", time="0:05")
    counts, seen = [], set()
    for day in range(8):
        await env.advance_time(DAY if day else HOUR)
        public = [each for each in channel.history() if not each.flags.ephemeral]
        for number, player in enumerate(players if day < 7 else ()):
            if day and number % 2:
                card = public[-2]
            else:
                card = (await player.click(public[-1], label="Race")).response
            await clear(player, await play(player, card), mistakes=number != 3)
        posts = {each.id for each in channel.history() if not each.flags.ephemeral}
        counts.append(len(posts - seen))
        seen = posts
    assert counts == [1, 2, 2, 2, 2, 2, 2, 2]
    champions = [each.content for each in channel.history() if "🏆" in each.content]
    assert len(champions) == 1
    assert (
        "🏆 p3 is last week's champion, with 40 points.\n\n**Daily race** · 2026-01-05"
        in champions[0]
    )


async def test_tables_show_the_name_that_a_player_last_turned_up_with(env, alice, bob, channel):
    await race(alice, channel)
    await (await env.bot.get_guild(env.guild.id).fetch_member(alice.id)).edit(nick="Alicia")
    await alice.slash(channel, "stats")
    assert "🥇 Alicia" in (await table(bob, channel))[1]


async def test_a_race_on_a_code_sets_no_best_time(alice, channel):
    async def stats():
        return (await alice.slash(channel, "stats")).response.content

    await race(alice, channel, code=write_code(generate(9, 9, 10, logic="easy", rng=Random(1))))
    assert "best times" not in await stats()
    await race(alice, channel, size="beginner")
    assert "best times" in await stats()
