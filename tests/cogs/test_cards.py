"""A channel gets one card a day, and every card shows who has raced."""

from cogs.help import manual_page
from cogs.race import scores
from tests.cogs.racing import DAY, HOUR, clear, play, post_card, race
from tests.cogs.replies import labels, public, stored


async def test_only_a_channels_first_race_of_the_day_is_public(env, alice, bob, channel):
    other_channel = env.guild.create_text_channel("other")
    other_server = env.create_guild()
    away = other_server.add_member(bob.user), other_server.create_text_channel("away")
    asked = [(alice, channel), (bob, channel), (alice, channel), (bob, other_channel), away]
    cards = [await post_card(*each) for each in asked]
    assert [card.ephemeral for card in cards] == [False, True, True, False, False]
    assert labels(cards[1]) == ["Play", "Standings"]
    assert not (await post_card(bob, channel, size="beginner")).ephemeral
    await env.advance_time(DAY)
    assert not (await post_card(bob, channel)).ephemeral


async def test_every_public_card_follows_a_try_from_a_private_one(env, alice, bob, channel):
    here = await post_card(alice, channel)
    there = await post_card(alice, env.guild.create_text_channel("other"))
    other_server = env.create_guild()
    away = await post_card(other_server.add_member(bob.user), other_server.create_text_channel("a"))
    attempt = await play(bob, await post_card(bob, channel))
    assert all("bob is still playing" in card.content for card in (here, there))
    await clear(bob, attempt)
    assert all("🥇 bob" in card.content for card in (here, there))
    assert "bob" not in away.content


async def test_a_card_that_was_deleted_is_posted_again(env, alice, bob, channel):
    card, private = await post_card(alice, channel), await post_card(bob, channel)
    await env.bot.get_channel(channel.id).get_partial_message(card.id).delete()
    await play(bob, private)
    assert not (await post_card(alice, channel)).ephemeral


async def test_the_morning_card_is_the_days_card(env, alice, bob, moderator, channel):
    await race(alice, channel)
    await moderator.slash(channel, "schedule set", time="0:30")
    await env.advance_time(DAY + HOUR)
    card, board = public(channel)[-2:]
    assert "counts for the leaderboard" in card.content
    assert "Press **Race**" in board.content
    assert board.components[0].children[0].label == "Race"
    await race(bob, channel)
    assert [each.id for each in public(channel)[-2:]] == [card.id, board.id]
    assert "🥇 bob" in public(channel)[-2].content
    await env.advance_time(2 * HOUR)
    assert stored("SELECT message_id FROM cards") == [(card.id,)]


def test_the_help_has_the_scoring_rules_as_they_are():
    assert (
        f"earns {scores.FULL_POINTS} points, less {scores.PENALTY} for each mine or hint, "
        f"less {scores.LUCK_PENALTY} for each lucky guess"
    ) in manual_page("races").text
