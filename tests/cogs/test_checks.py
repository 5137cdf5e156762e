import re

import discord
import pytest

from tests.cogs.racing import clear, play, post_card
from tests.cogs.replies import labels, messages, move, old_message, private_text, shown, stored

WRONG_AT_B2 = "||💣||||1️⃣||\n||1️⃣||||2️⃣||"


async def test_check_board_reads_anyones_message_and_echoes_nothing(alice, bob, channel):
    posted = await bob.send(channel, "@everyone look\n||:bomb:||:one::zero:\n||:one:||:one::zero:")
    text = private_text(await alice.context_menu(channel, "Check board", posted))
    assert text.startswith("3×2 with 1 mine. The numbers are right.")
    assert "everyone" not in text


async def verdict_on(env, alice, channel, **parts):
    posted = await env.bot.get_channel(channel.id).send(**parts)
    return private_text(await alice.context_menu(channel, "Check board", posted))


async def test_it_reads_an_embeds_description_and_fields(env, alice, channel):
    for embed in (
        discord.Embed(description=WRONG_AT_B2),
        discord.Embed().add_field(name="Board", value=WRONG_AT_B2),
        discord.Embed().add_field(name=WRONG_AT_B2, value="Good luck"),
    ):
        assert "B2" in await verdict_on(env, alice, channel, embed=embed)


async def test_it_reads_nested_components(env, alice, channel):
    view = discord.ui.LayoutView().add_item(
        discord.ui.Container(discord.ui.TextDisplay(WRONG_AT_B2))
    )
    assert "B2" in await verdict_on(env, alice, channel, view=view)


async def test_it_reads_a_forwarded_message(alice, bob, channel):
    forwarded = await bob.forward(await bob.send(channel, WRONG_AT_B2), channel)
    assert not forwarded.content
    assert "B2" in private_text(await alice.context_menu(channel, "Check board", forwarded))


async def test_a_split_board_is_judged_whole_from_the_message_with_its_code(alice, channel):
    first, *_, last = messages(await alice.slash(channel, "minesweeper", size="expert"))
    assert "30×16 with 99 mines. The numbers are right." in private_text(
        await alice.context_menu(channel, "Check board", last)
    )
    advice = private_text(await alice.context_menu(channel, "Check board", first))
    assert "Check its last message" in advice
    assert "spoilsweeper" not in advice


@pytest.mark.parametrize("command", ["minesweeper", "play", "race"])
async def test_code_takes_a_board_from_another_program(alice, channel, command):
    posted = (
        await alice.slash(channel, command, code="https://example.org/?b=64&m=40028")
    ).response
    assert "6×4 · 3 mines" in posted.content


async def test_an_unfinished_game_gets_a_hint_with_its_picture(alice, bob, channel):
    posted = await bob.send(channel, "@everyone stuck\n? ? ? ?\n1 1 ? ?")
    result = await alice.context_menu(channel, "Check board", posted)
    text = private_text(result)
    assert text.startswith("**Open C1 and C2.**")
    assert text.endswith("I read 4×2 cells.")
    assert "everyone" not in text
    assert len(result.response.attachments) == 1


@pytest.mark.parametrize("options", [{}, {"size": "beginner", "solo": True}, {"size": "expert"}])
async def test_our_own_live_game_points_to_hint(alice, bob, channel, options):
    game = (await alice.slash(channel, "play", **options)).response
    assert "Press its **Hint**" in private_text(
        await bob.context_menu(channel, "Check board", game)
    )


async def test_it_does_not_help_with_a_race(alice, channel):
    card = (await alice.slash(channel, "race")).response
    attempt = await play(alice, card)
    copied = await alice.send(channel, "Mistakes: 1 of 3\n? ? ? ?\n1 1 ? ?")
    in_german = await alice.send(channel, "Fehler: 0 von 3\n? ? ? ?\n1 1 ? ?")
    for message in card, attempt, copied, in_german:
        answer = private_text(await alice.context_menu(channel, "Check board", message))
        assert answer.startswith("I don't help with a race")


STUCK = "? ? ? ?\n1 1 ? ?"


async def checked(player, channel, text):
    posted = await player.send(channel, text)
    return private_text(await player.context_menu(channel, "Check board", posted))


async def test_a_racer_gets_no_help_anywhere_until_their_try_ends(env, alice, bob, channel):
    attempt = await play(alice, await post_card(alice, channel))
    other_server = env.create_guild()
    away = other_server.add_member(alice.user), other_server.create_text_channel("away")
    rows = "\n".join(line for line in shown(attempt).splitlines() if "🟫" in line)
    for player, place, text in (alice, channel, STUCK), (alice, channel, rows), (*away, STUCK):
        assert (await checked(player, place, text)).startswith("You have a try at a race under way")
    assert "numbers are right" in await checked(alice, channel, "*1..\n11..\n....\n....")
    assert "**Open C1 and C2.**" in await checked(bob, channel, STUCK)
    await clear(alice, attempt)
    assert "**Open C1 and C2.**" in await checked(alice, channel, STUCK)


async def test_a_try_blocks_help_through_its_last_hour_and_no_longer(env, alice, channel):
    await play(alice, await post_card(alice, channel, size="beginner"))
    await env.advance_time(25 * 3600 - 60)
    assert (await checked(alice, channel, STUCK)).startswith("You have a try")
    await env.advance_time(120)
    assert "**Open C1 and C2.**" in await checked(alice, channel, STUCK)


async def test_a_paused_game_is_not_said_to_have_a_hint(alice, bob, channel, game):
    await move(alice, game, "C1")
    assert "Hint" not in labels(game)
    answer = private_text(await bob.context_menu(channel, "Check board", game))
    assert "Hint" not in answer
    assert "**Continue**" in answer


async def test_a_refused_racer_can_give_up_from_another_server(env, alice, bob, channel):
    card = await post_card(alice, channel)
    await play(alice, card)
    await play(bob, card)
    other_server = env.create_guild()
    visitor, away = other_server.add_member(alice.user), other_server.create_text_channel("away")
    posted = await visitor.send(away, STUCK)
    (refusal,) = messages(await visitor.context_menu(away, "Check board", posted))
    assert re.search(r"\*\*(Daily race|Race)\*\*.*begun <t:", refusal.content)
    await visitor.click(refusal, label="Give up that try")
    assert refusal.content.startswith("You gave up that try.")
    assert stored("SELECT points FROM results ORDER BY points") == [(None,), (0,)]
    assert "**Open C1 and C2.**" in await checked(visitor, away, STUCK)
    assert (await checked(bob, channel, STUCK)).startswith("You have a try")


async def test_nobody_can_give_up_another_players_try(env, alice, bob, channel):
    await play(alice, card := await post_card(alice, channel))
    ((game,),) = stored("SELECT game_id FROM results")
    await play(bob, card)
    forged = await old_message(env, channel, f"leave1:{game}")
    assert private_text(await bob.click(forged, label="Go")) == "That game is over."
    assert stored("SELECT points FROM results") == [(None,), (None,)]


@pytest.mark.parametrize(
    ("name", "data", "answer"),
    [
        ("message.txt", STUCK.encode(), "**Open C1 and C2.**"),
        ("GAME.TXT", STUCK.replace("\n", "\r\n").encode("utf-16"), "**Open C1 and C2.**"),
        ("a.mbf", bytes([8, 8, 0, 2, 0, 0, 7, 7]), "8×8 with 2 mines"),
        ("message.txt", b"? " * 300_000, "too long"),
    ],
    ids=["pasted", "UTF-16", "MBF", "too long"],
)
async def test_it_reads_an_attached_board(alice, channel, name, data, answer):
    posted = await alice.send(channel, "help", attachments=[(name, data)])
    assert answer in private_text(await alice.context_menu(channel, "Check board", posted))


async def test_a_refused_duellist_can_give_up_and_the_opponent_plays_on(alice, bob, channel):
    card = await post_card(alice, channel, opponent=bob)
    await play(alice, card)
    await play(bob, card)
    posted = await alice.send(channel, STUCK)
    (refusal,) = messages(await alice.context_menu(channel, "Check board", posted))
    assert "**Duel**" in refusal.content
    await alice.click(refusal, label="Give up that try")
    assert refusal.content.startswith("You gave up that try.")
    assert "**Open C1 and C2.**" in await checked(alice, channel, STUCK)
    assert (await checked(bob, channel, STUCK)).startswith("You have a try")
