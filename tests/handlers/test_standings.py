from tests import reference
from tests.handlers.racing import DAY, HOUR, clear, play, post_card, race
from tests.handlers.replies import private_text, stored


async def table(player, channel, **options):
    return (await player.slash(channel, "leaderboard", **options)).response.content.splitlines()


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
        "-# bob is in place 2. 🔥 is a streak of daily races cleared. It survives one missed day "
        "in any seven. Your best five days count, and ties go to the shorter time on those days.",
    ]
    assert (await table(bob, channel, period="today"))[1:-1] == ["🥇 bob · 8 points · 🔥 1 day"]
    for period in "month", "all":
        assert (await table(bob, channel, period=period))[1].startswith("🥇 bob · 18 points")
    await env.advance_time(2 * DAY)
    assert private_text(await alice.slash(channel, "stats")).splitlines()[1:3] == [
        "Races: 2 · Clears: 2",
        "Streak: 0 days · Best streak: 2 days",
    ]
    assert "3BV/s" in private_text(await bob.slash(channel, "stats"))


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


async def test_a_streak_outlasts_a_change_of_zone_that_skips_a_day(env, moderator, channel):
    await moderator.slash(channel, "settings set", timezone="UTC-12")
    await race(moderator, channel)
    await moderator.slash(channel, "settings set", timezone="UTC+14")
    for _ in range(2):
        await env.advance_time(DAY)
        await race(moderator, channel)
    assert "🔥 3 days" in (await table(moderator, channel))[1]
    assert stored("SELECT max(day) - min(day) FROM races") == [(3,)]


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
    assert posts[3].content.splitlines() == [
        "**Yesterday's race** · 2 players",
        "🥇 alice · 10 points · 0 s",
        "🥈 bob · 8 points · 0 s",
        "🔥 This server's streak is 2 days.",
    ]
    assert "🥈 bob" in private_text(await bob.click(posts[3], label="Standings"))
    assert "Daily race" in (await bob.click(posts[-1], label="Race")).response.content
