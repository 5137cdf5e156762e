"""A duel is for two people alone, and the channel hears of it twice."""

import asyncio
from unittest.mock import AsyncMock

import discord
import pytest

from bot.chat.shapes import find_code
from cogs.race.duelling import Duelling
from tests.cogs.racing import DAY, HOUR, board_of, clear, play, post_card
from tests.cogs.replies import (
    buttons,
    labels,
    new_thread,
    old_message,
    pings,
    private_text,
    public,
    shown,
    stored,
)
from tests.cogs.test_privacy import delete_my_data


@pytest.fixture
async def card(alice, bob, channel):
    return await post_card(alice, channel, opponent=bob)


async def fight(card, *players, mistakes=(0, 1)):
    for player, made in zip(players, mistakes, strict=False):
        await clear(player, await play(player, card), made)


def last_said(channel):
    return public(channel)[-1].content.splitlines()[1:]


async def test_one_message_gives_the_result_when_both_have_finished(env, alice, bob, channel, card):
    assert card.content.startswith(f"<@{bob.id}>\n⚔️ **Duel**")
    assert labels(card) == ["Play"]
    challenge, hers, his = card.content, await play(alice, card), await play(bob, card)
    await env.advance_time(20)
    await clear(alice, hers, mistakes=1)
    assert "when you have both finished" in shown(hers)
    assert labels(hers) == ["Review"]
    assert [each.content for each in public(channel)] == [challenge]
    await env.advance_time(10)
    await clear(bob, his)
    assert last_said(channel) == [
        "🏆 **bob wins.**",
        "bob · 10 points · 30.0 s",
        "alice · 8 points · 20.0 s",
        "Duels won so far: bob 1, alice 0.",
    ]
    await env.advance_time(HOUR)
    assert len(public(channel)) == 2
    assert pings(env) == [bob.id]
    assert "Nobody is on it" in (await bob.slash(channel, "leaderboard")).response.content


async def test_nobody_else_plays_and_no_other_button_shows_a_result(
    env, alice, bob, moderator, channel, card
):
    await fight(card, alice)
    assert "between two others" in private_text(await moderator.click(card, label="Play"))
    race_id = buttons(card)[0]["custom_id"].split(":")[1]
    for forged in "race1:{}:standings:en-US", "share1:{}", "recap1:{}", "raced1:{}":
        message = await old_message(env, channel, forged.format(race_id))
        assert "result myself" in private_text(await bob.click(message, label="Go"))
    message = await old_message(env, channel, f"race1:{race_id}:play:en-US")
    await moderator.click(message, label="Go")
    assert stored("SELECT user_id FROM results") == [(alice.id,)]


async def test_oneself_a_bot_and_a_code_are_refused(env, alice, bob, channel):
    robot = env.guild.add_member(env.create_user("robot", bot=True))
    for options, said in [
        ({"opponent": alice}, "yourself"),
        ({"opponent": robot}, "Bots"),
        ({"opponent": bob, "code": "1644G00800T8PB3A"}, "leave out `code`"),
    ]:
        assert said in private_text(await alice.slash(channel, "race", **options))
    assert pings(env) == []


async def test_a_second_challenge_notifies_only_once_the_first_is_answered(
    env, alice, bob, moderator, channel, card
):
    second = await post_card(alice, channel, opponent=bob)
    assert "<@" not in second.content
    assert pings(env) == [bob.id]
    await post_card(moderator, channel, opponent=bob)
    await post_card(bob, channel, opponent=alice)
    for each in card, second:
        await play(bob, each)
    await post_card(alice, channel, opponent=bob)
    assert pings(env) == [bob.id, bob.id, alice.id, bob.id]


async def test_a_challenge_notifies_again_once_the_last_can_no_longer_be_entered(
    env, alice, bob, channel, card
):
    stored(f"UPDATE races SET ends_at = ends_at - {DAY}")
    await post_card(alice, channel, opponent=bob)
    assert pings(env) == [bob.id, bob.id]


async def test_of_two_tries_that_end_together_one_tells_the_result(env, alice, bob, card):
    await fight(card, alice, bob)
    stored("UPDATE duels SET is_told = 0, tried_at = NULL")
    ((race_id,),), reply = stored("SELECT race_id FROM duels"), AsyncMock()
    await asyncio.gather(
        *(env.bot.cog(Duelling).announce(race_id, reply.publish) for _ in range(2))
    )
    reply.publish.assert_awaited_once()


async def test_a_duels_button_does_nothing_in_another_server(env, alice, bob, channel, card):
    await fight(card, alice, bob)
    other = env.create_guild()
    his, away = other.add_member(bob.user), other.create_text_channel("a")
    rematch = public(channel)[-1].components[0].children[0]
    copy = await old_message(env, away, rematch.custom_id)
    assert "counts for nobody" in private_text(await his.click(copy, label="Go"))
    assert stored("SELECT count(*) FROM duels") == [(1,)]


async def test_a_rematch_is_for_those_two_once_and_the_score_runs_on(
    env, alice, bob, moderator, channel
):
    await fight(await post_card(alice, channel, opponent=bob, logic="evil"), alice, bob)
    result = public(channel)[-1]
    assert "two others" in private_text(await moderator.click(result, label="Rematch"))
    again = (await bob.click(result, label="Rematch")).response
    assert "bob challenges alice" in again.content
    assert "16 mines · evil" in again.content
    assert "already have" in private_text(await alice.click(result, label="Rematch"))
    await fight(again, alice, bob)
    assert last_said(channel)[-1] == "Duels won so far: alice 2, bob 0."
    assert pings(env) == [bob.id, alice.id]
    assert len({code for (code,) in stored("SELECT code FROM races")}) == 2

    await fight(await post_card(bob, channel, opponent=moderator), bob, moderator)
    assert last_said(channel)[-1] == "Duels won so far: bob 1, mo 0."
    other = env.create_guild()
    hers, his, away = *map(other.add_member, (alice.user, bob.user)), other.create_text_channel("a")
    await fight(await post_card(hers, away, opponent=his), his, hers)
    assert last_said(away)[-1] == "Duels won so far: bob 1, alice 0."


async def test_equal_points_go_to_the_quicker_and_no_clear_is_a_draw(
    env, alice, bob, channel, card
):
    slower = await play(alice, card)
    await env.advance_time(1)
    await fight(card, bob)
    await clear(alice, slower)
    assert last_said(channel)[0] == "🏆 **bob wins.**"
    again = await post_card(alice, channel, opponent=bob)
    for player in alice, bob:
        attempt = await play(player, again)
        await player.click(attempt, label="Give up")
        await player.click(attempt, label="Yes, give up")
    assert last_said(channel)[::3] == ["🤝 **It is a draw.**", "Duels won so far: alice 0, bob 1."]


@pytest.mark.days
async def test_at_the_close_only_an_accepted_duel_counts(env, alice, bob, channel, card):
    await fight(card, alice)
    await fight(await post_card(alice, channel, opponent=bob), bob)
    await env.advance_time(DAY + HOUR - 60)
    assert len(public(channel)) == 2
    await env.advance_time(150)
    assert len(public(channel)) == 3
    await env.advance_time(HOUR)
    assert last_said(channel)[2:] == ["alice didn't play.", "Duels won so far: bob 1, alice 0."]
    assert "counts for nobody" in card.content
    assert "bob wins" in public(channel)[1].content
    assert "Cleared" in shown((await alice.click(card, label="My try")).followups[0])
    assert stored("SELECT count(*) FROM duels") == [(1,)]
    stored(f"UPDATE races SET ends_at = ends_at - {365 * DAY}")
    await env.advance_time(HOUR)
    assert stored("SELECT count(*) FROM duels") == [(0,)]


async def test_where_the_bot_cannot_post_the_card_tells(env, alice, bob, moderator, caplog):
    denied = {env.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    channel = env.guild.create_text_channel("quiet", overwrites=denied)
    card = await post_card(alice, channel, opponent=bob)
    await fight(card, alice)
    await play(bob, card)
    stored(f"UPDATE races SET ends_at = ends_at - {DAY + HOUR}")
    await env.advance_time(HOUR)
    assert caplog.text.count("was not posted") == 1
    assert "alice wins" in card.content
    assert labels(card) == ["Rematch", "My try"]
    assert len(public(channel)) == 1


async def test_deleting_takes_ones_duels_and_leaves_the_others_try(
    alice, bob, moderator, channel, card
):
    await post_card(alice, channel, opponent=moderator)
    attempt = await play(alice, card)
    assert "Your duels: 1." in private_text(await bob.slash(channel, "privacy"))
    await delete_my_data(bob, channel)
    assert stored("SELECT opponent_id FROM duels") == [(moderator.id,)]
    assert board_of(await play(alice, card)) == board_of(attempt)
    await bob.click(card, label="My try")
    assert "counts for nobody" in card.content
    assert stored("SELECT user_id FROM results") == [(alice.id,)]


async def test_a_strike_takes_the_duels_of_that_server_alone(
    env, alice, bob, moderator, channel, card
):
    other = env.create_guild()
    hers, his, away = *map(other.add_member, (alice.user, bob.user)), other.create_text_channel("a")
    await post_card(hers, away, opponent=his)
    await fight(card, alice, bob)
    asked = (await moderator.slash(channel, "settings strike", member=alice)).response
    await moderator.click(asked, label="Yes, remove")
    assert stored("SELECT channel_id FROM duels") == [(away.id,)]


async def test_the_challenger_cannot_see_the_mines_while_the_duel_goes_on(alice, bob, card):
    hers = await play(alice, card)
    await alice.click(hers, label="Give up")
    await alice.click(hers, label="Yes, give up")
    for screen in hers, await play(alice, card):
        assert (find_code(shown(screen)), "💣" in str(screen.components)) == (None, False)
    his = await play(bob, card)
    await clear(bob, his)
    assert find_code(shown(his)) is None


async def test_rematch_leads_into_a_duel_whose_card_was_deleted(env, alice, bob, channel, card):
    await fight(card, alice, bob)
    result = public(channel)[-1]
    await alice.click(result, label="Rematch")
    await env.bot.get_channel(channel.id).get_partial_message(public(channel)[-1].id).delete()
    for player in alice, bob:
        await fight((await player.click(result, label="Rematch")).response, player)
    assert last_said(channel)[-1].startswith("Duels won so far")
    assert stored("SELECT is_told FROM duels") == [(1,), (1,)]


async def test_a_card_that_a_crash_lost_locks_nothing(env, alice, bob, channel, card):
    await fight(card, alice, bob)
    result = public(channel)[-1]
    await alice.click(result, label="Rematch")
    stored("UPDATE duels SET is_posted = 0 WHERE NOT is_told")
    again = (await alice.click(result, label="Rematch")).response
    assert (again.ephemeral, pings(env)) == (False, [bob.id] * 3)


async def test_someone_who_is_not_here_cannot_be_challenged(env, alice, bob, moderator, channel):
    denied = {bob: discord.PermissionOverwrite(view_channel=False)}
    hidden = env.guild.create_text_channel("hidden", overwrites=denied)
    stranger, thread = env.create_user("stranger"), await new_thread(env, channel, private=True)
    await env.bot.get_channel(thread.id).add_user(discord.Object(alice.id))
    for where, opponent in (channel, stranger), (hidden, bob), (thread, bob):
        said = private_text(await alice.slash(where, "race", opponent=opponent))
        assert f"{opponent.name} can't see this channel" in said
    assert "challenges mo" in (await post_card(alice, hidden, opponent=moderator)).content
    assert pings(env) == [moderator.id]


async def test_there_is_no_rematch_with_someone_who_has_left(env, alice, bob, channel, card):
    await fight(card, alice, bob)
    await env.bot.get_guild(env.guild.id).kick(discord.Object(bob.id))
    assert "can't see" in private_text(await alice.click(public(channel)[-1], label="Rematch"))


async def test_a_strike_says_that_duels_go_and_the_duellist_is_told_why(
    alice, moderator, channel, card
):
    attempt = await play(alice, card)
    asked = (await moderator.slash(channel, "settings strike", member=alice)).response
    assert "and all their duels here" in asked.content
    await moderator.click(asked, label="Yes, remove")
    said = private_text(await alice.click(attempt, label="Hint"))
    assert ("an admin removes their results" in said, "/play" in said) == (True, False)


async def test_a_result_on_a_private_card_is_still_told_to_the_channel(
    env, alice, bob, channel, card
):
    await fight(card, alice, bob)
    result = public(channel)[-1]
    await fight((await alice.click(result, label="Rematch")).response, bob)
    private = (await bob.click(result, label="Rematch")).response
    stored(f"UPDATE races SET ends_at = ends_at - {DAY + HOUR}")
    await bob.click(private, label="Play")
    assert "bob wins" in private.content
    assert stored("SELECT is_told FROM duels ORDER BY race_id") == [(1,), (0,)]


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({}, "9×9 · 14 mines · hard"),
        ({"size": "beginner"}, "10 mines"),
        ({"size": "phone"}, "9×20"),
    ],
)
async def test_a_hard_duel_or_one_off_with_no_size_is_like_saturdays_race(
    alice, bob, channel, options, says
):
    for opponent in {}, {"opponent": bob}:
        card = await post_card(alice, channel, logic="hard", **options, **opponent)
        assert says in card.content


async def test_a_finished_duels_card_shows_the_result_and_no_other_card_changes(
    alice, bob, moderator, channel, card
):
    other = await post_card(alice, channel, opponent=moderator)
    before = other.content
    await fight(card, alice, bob)
    assert card.content == public(channel)[-1].content
    assert "alice wins" in card.content
    assert (labels(card), labels(other), other.content) == (["Rematch", "My try"], ["Play"], before)


async def test_stats_has_the_duels_that_are_over_in_this_server(
    env, alice, bob, moderator, channel
):
    async def record(player, where=channel):
        return private_text(await player.slash(where, "stats")).partition("duels here**\n")[2]

    await fight(await post_card(alice, channel, opponent=bob), alice, bob)
    await fight(await post_card(alice, channel, opponent=moderator), alice)
    assert (await record(alice)).startswith("Won: 1 · Lost: 0 · Drawn: 0")
    assert (await record(bob)).startswith("Won: 0 · Lost: 1 · Drawn: 0")
    other = env.create_guild()
    assert not await record(moderator)
    assert not await record(other.add_member(alice.user), other.create_text_channel("a"))
