"""Each DM is a place of its own."""

from tests.cogs.racing import clear, play
from tests.cogs.replies import move, private_text, stored
from tests.cogs.test_play import CODE


async def test_a_race_in_a_dm_counts_there_alone(alice, bob, channel):
    hers, his = alice.user, bob.user
    await clear(hers, await play(hers, (await hers.slash("race")).response), mistakes=1)
    assert "🥇 alice · 8 points" in (await hers.slash("leaderboard")).response.content
    assert "Races: 1 · Clears: 1" in private_text(await hers.slash("stats"))
    assert "Nobody is on it" in (await his.slash("leaderboard")).response.content
    assert "none yet" in private_text(await alice.slash(channel, "stats"))
    assert stored("SELECT place_id FROM results") == [(hers.dm_channel.id,)]


async def test_a_game_in_a_dm_outlasts_the_bots_removal_from_a_server(env, alice):
    game = (await alice.user.slash("play", code=CODE)).response
    await env.bot.get_guild(env.guild.id).leave()
    await env.settle()
    stored("UPDATE absences SET since = 0")
    await env.advance_time(3600)
    assert stored("SELECT * FROM absences") == []
    await move(alice.user, game, "flag C1")
    assert "Mines left: 2" in game.content
