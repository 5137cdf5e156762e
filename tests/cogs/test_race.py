import re

import pytest

from bot.game import cell_name
from bot.game.codes import write_code
from tests import reference
from tests.cogs.racing import DAY, HOUR, board_of, clear, play, post_card, race
from tests.cogs.replies import (
    buttons,
    labels,
    messages,
    move,
    old_message,
    private_text,
    shown,
    stored,
    texts,
)
from tests.game.test_live import BOARD


@pytest.fixture
async def card(alice, channel):
    return await post_card(alice, channel)


def has_a_code(message):
    return re.search(
        "[0-9A-Z]{20,}", re.sub(r":\d+", "", (message.content or "") + str(message.components))
    )


async def test_a_race_from_card_to_share(env, alice, bob, channel, card):
    assert card.content.startswith("**Daily race** · 2026-01-01 · 9×9 · 14 mines · medium")
    assert (labels(card), card.ephemeral, card.attachments) == (["Play", "Standings"], False, [])
    mine, his = await play(alice, card), await play(bob, card)
    assert {"Left", "Right"} & {*labels(mine)}  # which one depends on how her board is turned
    assert "⏳ bob is still playing" in card.content

    await bob.click(his, label="Hint")
    await env.advance_time(61)
    await clear(bob, his)
    await env.advance_time(10)
    await clear(alice, mine, mistakes=1)
    assert "Time: 1 min 11 s · 1 mistake\n10 − 2 (1 mine) = **8 points**\n" in shown(mine)
    assert "You are in place 2 of 2. 🔥 Your streak is 1 day." in shown(mine)
    assert labels(mine) == ["Review", "Share"]
    assert card.content.splitlines()[2:4] == [
        "🥇 bob · 8 points · 1 min 1 s",
        "🥈 alice · 8 points · 1 min 11 s",
    ]

    (share,) = messages(await alice.click(mine, label="Share"))
    assert "alice cleared it in 1 min 11 s" in share.content
    assert (share.ephemeral, share.attachments) == (False, [])
    assert "hit a mine" in private_text(await alice.click(mine, label="Review"))
    assert "🥇 bob" in texts(await alice.click(card, label="Standings"))[-1]
    assert not any(map(has_a_code, [card, mine, his, share]))


async def test_play_resumes_the_one_try_and_then_shows_its_result(
    env, new_bot, alice, channel, card
):
    first = await play(alice, card)
    await move(alice, first, f"flag {cell_name(min(board_of(first).mines))}")
    await env.restart_bot(new_bot())
    await env.advance_time(300)
    again = await play(alice, await post_card(alice, channel))
    assert shown(again) == shown(first)
    await clear(alice, again)
    assert stored("SELECT count(*) FROM games") == stored("SELECT count(*) FROM races") == [(1,)]
    assert "Time: 5 min 0 s" in shown(await play(alice, card))


async def test_the_third_mistake_ends_a_try_and_shows_no_more_of_the_board(alice, card):
    attempt = await play(alice, card)
    board = board_of(attempt)
    for mine in sorted(board.mines)[:2]:
        await move(alice, attempt, cell_name(mine))
        assert f"You opened {cell_name(mine)}, and hit a mine. Play goes on." in shown(attempt)
    await move(alice, attempt, cell_name(max(board.mines)))
    assert "Boom" in shown(attempt)
    assert "0 points" in shown(attempt)
    assert "3BV" not in shown(attempt)
    assert shown(attempt).count("🟫") == 81 - 3 - len(reference.opening(board))
    assert "alice didn't clear it" in card.content


async def test_giving_up_shows_nothing_until_the_race_has_closed(env, alice, card):
    attempt = await play(alice, card)
    await alice.click(attempt, label="Give up")
    await alice.click(attempt, label="Yes, give up")
    await env.advance_time(DAY + HOUR - 60)
    for message in attempt, await play(alice, card):
        assert "💣" not in shown(message)
        assert not has_a_code(message)
    assert not has_a_code(card)
    await env.advance_time(120)
    assert shown(await play(alice, card)).count("💣") == 14
    assert has_a_code(card)


async def test_the_same_hint_again_is_free_and_a_lucky_guess_is_not(alice, bob, card):
    attempt = await play(alice, card)
    for _ in range(3):
        await alice.click(attempt, label="Hint")
    await clear(alice, attempt)
    assert "🥇 alice · 8 points ·" in card.content

    attempt = await play(bob, card)
    board = board_of(attempt)
    await move(bob, attempt, " ".join(map(cell_name, board.grid.cells(board.safe ^ board.opening))))
    assert "lucky guesses) = −" in shown(attempt)
    assert "🥈 bob · 1 point ·" in card.content


async def test_each_player_gets_the_board_another_way_round(env, card):
    players = [env.guild.add_member(env.create_user(f"p{n}")) for n in range(7)]
    boards = [board_of(await play(player, card)) for player in players]
    assert len({board.layout for board in boards}) == 7
    assert len({tuple(sorted(reference.numbers(board).values())) for board in boards}) == 1
    assert len({len(reference.opening(board)) for board in boards}) == 1
    assert "And 2 more players" in card.content


async def test_nobody_else_sees_or_touches_a_try(env, alice, moderator, channel, card):
    attempt = await play(alice, card)
    game_id = buttons(attempt)[0]["custom_id"].split(":")[1]
    for custom_id in (
        "play1:{}:quit",
        "playhint1:{}",
        "whole1:{}",
        "review1:{}:0",
        "page1:{}:more:0:0",
        "play1:{}:continue",
        "play1:{}:sure",
        "play1:{}:cancel",
        "window1:{}:right",
    ):
        button = await old_message(env, channel, custom_id.format(game_id))
        assert "someone else's try" in private_text(await moderator.click(button, label="Go"))
    assert stored("SELECT count(*) FROM turns") == [(0,)]


async def test_a_try_begun_before_midnight_has_an_hour(env, alice, bob, moderator, channel, card):
    await env.advance_time(DAY - 60)
    quick, slow = await play(alice, card), await play(bob, card)
    await env.advance_time(HOUR)
    assert "has closed" in shown(await play(moderator, card))
    await clear(alice, quick)
    form = await bob.click(slow, label="Type moves")
    await env.advance_time(120)
    await bob.submit_modal(form, {"text": "A1"})
    assert "closed before you finished" in shown(slow)
    assert stored("SELECT points FROM results ORDER BY user_id") == [(10,), (None,)]
    assert "2026-01-02" in (await post_card(alice, channel)).content


async def test_changing_the_zone_gives_no_second_try(env, moderator, channel):
    await env.advance_time(12 * HOUR)
    await race(moderator, channel)
    for zone in "Pacific/Kiritimati", "UTC-12":
        await moderator.slash(channel, "settings set", timezone=zone)
        assert "Cleared" in shown(await play(moderator, await post_card(moderator, channel)))


async def test_the_day_is_the_servers_own_and_so_is_the_board(env, moderator, channel):
    await moderator.slash(channel, "settings set", timezone="New York")
    card = await post_card(moderator, channel)
    assert "2025-12-31" in card.content
    await race(moderator, channel)

    other = env.create_guild("other")
    elsewhere, visitor = other.create_text_channel("games"), other.add_member(env.create_user("v"))
    assert "mo " not in (await post_card(visitor, elsewhere)).content.replace("more", "")
    assert stored("SELECT count(DISTINCT code) FROM races") == [(2,)]
    foreign = await old_message(env, elsewhere, buttons(card)[1]["custom_id"])
    assert "has closed" in private_text(await visitor.click(foreign, label="Go"))


@pytest.mark.days
async def test_a_one_off_is_open_for_a_day_and_hides_its_code(env, alice, bob, channel):
    await env.advance_time(20 * HOUR)
    card = await post_card(alice, channel, code=write_code(BOARD))
    assert card.content.startswith("**Race** · 6×4 · 3 mines")
    assert write_code(BOARD) not in card.content
    await env.advance_time(DAY - 60)
    assert board_of(await play(alice, card)).layout != BOARD.layout
    await env.advance_time(120)
    assert "has closed" in shown(await play(bob, card))
    assert "30×16" in (await post_card(alice, channel, size="expert")).content


async def test_race_answers_privately(alice, channel):
    daily = (await alice.slash(channel, "daily")).response
    card = (await alice.click(daily, label="Race")).response
    assert (labels(card), card.ephemeral) == (["Play", "Standings"], True)
    assert "Your try" in shown(await play(alice, card))


@pytest.mark.parametrize("anyone_played", [False, True])
async def test_play_on_a_closed_card_leads_to_todays_race(env, alice, bob, card, anyone_played):
    if anyone_played:
        await play(alice, card)
    await env.advance_time(DAY + 2 * HOUR)
    today = await play(bob, card)
    assert today.content.startswith(
        "That race has closed. Here is today's.\n**Daily race** · 2026-01-02"
    )
    assert "Your try" in shown(await play(bob, today))
    if anyone_played:
        old = await play(alice, card)
        assert "2026-01-02" in private_text(await alice.click(old, label="Race"))


async def test_each_try_is_shared_once_and_names_no_cell(env, alice, bob, channel):
    hers, his = await race(alice, channel, mistakes=1), await race(bob, channel)
    env.inject_error("POST", "/interactions/*/callback", status=400, code=200000)
    assert "AutoMod" in private_text(await alice.click(hers, label="Share"))
    (share,) = messages(await alice.click(hers, label="Share"))
    assert re.search("^💥🟩+$", share.content, re.MULTILINE)
    assert not re.search(r"\b[A-I][1-9]\b", share.content)
    assert "already shared" in private_text(await alice.click(hers, label="Share"))
    assert not (await bob.click(his, label="Share")).response.ephemeral
