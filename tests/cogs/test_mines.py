"""What happens in a shared game after a mine. The board is drawn in `tests.game.test_live`."""

import pytest

from bot.draw.tiles import Face, Mark
from bot.game.codes import write_code
from tests import pictures
from tests.cogs.replies import (
    labels,
    messages,
    move,
    offered,
    old_message,
    pick,
    private_text,
    refused_pick,
    stored,
    texts,
)
from tests.game.test_live import BOARD

CODE = write_code(BOARD)


async def test_boom_gives_nothing_away(bob, game):
    await pick(bob, game, "Open", "C1")
    assert game.content.splitlines() == [
        "💥 **Boom!** bob opened C1.",
        "C1 was provably a mine.",
        "6×4 · 3 mines · medium, no guessing · 28% cleared",
        "bob sits out the rest of this game.",
        "-# Continue marks the mine and plays on. End game shows the whole board. Review "
        "explains what went wrong.",
    ]
    assert labels(game) == ["Continue", "End game", "Review", "New game"]
    cells = await pictures.attached(game)
    assert pictures.showing(cells, Face.EXPLODED) == {"C1"}
    assert len(pictures.showing(cells, Face.HIDDEN)) == 24 - 6 - 1


async def test_a_late_press_of_whole_board_gives_nothing_away_either(env, bob, channel, game):
    ((game_id,),) = stored("SELECT id FROM games")
    await pick(bob, game, "Open", "C1")
    late = await bob.click(await old_message(env, channel, f"whole1:{game_id}"), label="Go")
    assert not pictures.showing(await pictures.attached(late.response), Face.MINE)


async def test_a_tap_game_stays_covered_too(alice, channel):
    game = (await alice.slash(channel, "play", size="tap", code="155010M44065GG3PF")).response
    await alice.click(game, label="B1")
    assert "Boom" in game.components[0]["content"]
    assert "💣" not in str(game.components)
    await alice.click(game, label="End game")
    assert str(game.components).count("💣") == 4


async def test_whoever_hit_the_mine_sits_out_and_the_others_go_on(env, new_bot, alice, bob, game):
    await pick(bob, game, "Open", "C1")
    assert "sit out" in private_text(await bob.click(game, label="Continue"))
    await env.restart_bot(new_bot())
    await env.guild.add_member(env.create_user("carol")).click(game, label="Continue")
    assert "Mines left: 2 · 1 mistake" in game.content
    assert "Sitting out: bob" in game.content
    assert "C1" not in {*offered(game, "Open"), *offered(game, "Flag")}
    assert "sit out" in refused_pick(await pick(bob, game, "Open", "C2"))
    assert "sit out" in private_text(await bob.click(game, label="Hint"))

    await move(alice, game, "unflag C1 dig C1 A4")
    assert "alice opened A4" in game.content
    await alice.click(game, label="Continue")
    await move(alice, game, "C2 C3 B4 C4 F1")
    assert "Cleared" in game.content
    assert "2 mistakes" in game.content


@pytest.mark.parametrize("label", ["End game", "Give up"])
@pytest.mark.parametrize("who", ["alice", "moderator"])
async def test_only_the_starter_and_moderators_end_a_game(
    request, alice, bob, moderator, game, label, who
):
    if label == "End game":
        await pick(alice, game, "Open", "C1")
    assert "can end it" in private_text(await bob.click(game, label=label))
    assert CODE not in game.content
    await request.getfixturevalue(who).click(game, label=label)
    assert CODE in game.content
    assert {"A4", "D4"} <= pictures.showing(await pictures.attached(game), Face.MINE)
    assert (
        label == "End game" or f"{'mo' if who == 'moderator' else who} **gave up**" in game.content
    )


async def test_late_clicks_neither_end_a_game_that_goes_on_nor_revive_one(
    env, alice, channel, game
):
    ((game_id,),) = stored("SELECT id FROM games")
    reveal, go_on = [
        await old_message(env, channel, f"play1:{game_id}:{a}") for a in ("reveal", "continue")
    ]
    form = await alice.click(game, label="Type moves")
    await pick(alice, game, "Open", "C1")
    assert "waits until" in texts(await alice.submit_modal(form, {"text": "C2"}))[-1]
    await alice.click(game, label="Continue")
    assert CODE not in (await alice.click(reveal, label="Go")).response.content
    await pick(alice, game, "Open", "A4")
    await alice.click(game, label="End game")
    assert CODE in (await alice.click(go_on, label="Go")).response.content


async def test_a_wrong_flag_is_charged_to_whoever_placed_it(env, alice, bob, game):
    carol = env.guild.add_member(env.create_user("carol"))
    await pick(carol, game, "Flag", "C2")
    await pick(carol, game, "Flag", "C2")
    await pick(bob, game, "Flag", "C2")
    await move(carol, game, "B1")
    assert game.content.splitlines()[:2] == [
        "💥 **Boom!** carol opened C1.",
        "That was a chord on the 1 at B1: choosing a number that has enough flags opens all the "
        "other cells around it. But the flag on C2 was wrong. The wrong flag was bob's, so the "
        "mistake is theirs.",
    ]
    assert "sit out" in private_text(await bob.click(game, label="Continue"))
    await carol.click(game, label="Continue")
    assert "Sitting out: bob\n" in game.content


async def test_every_move_is_kept_with_who_and_when(env, alice, bob, game):
    await pick(bob, game, "Open", "C3", "C1")
    await env.advance_time(60)
    await alice.click(game, label="Continue")
    assert stored("SELECT seat, round(at - started_at), deed, moves FROM turns, games") == [
        (1, 0, "moves", "DIG,2,2 DIG,2,0"),
        (0, 60, "continue", ""),
    ]


async def test_review_steps_privately_through_the_guesses(alice, bob, game):
    await move(alice, game, "C3 F1")
    await move(bob, game, "C1")
    review = (await alice.click(game, label="Review")).response
    assert review.ephemeral
    assert (
        "1 of 2\nalice opened F1, and got away with it. F1 was a needless guess" in review.content
    )
    cells = await pictures.attached(review)
    assert (cells["F1"], cells["C3"]) == ((Face.HIDDEN, Mark.DUG), (Face.HIDDEN, Mark.TICK))
    await alice.click(review, label="Next")
    assert "bob opened C1, and hit a mine. C1 was provably a mine.\n" in review.content
    assert "only C1 is left, so that is a mine.\n**The safe move**" in review.content
    assert CODE not in review.content


async def test_a_game_with_no_guess_is_flawless(alice, game):
    await move(alice, game, "C3")
    await alice.click(game, label="Give up")
    assert "flawless" in private_text(await alice.click(game, label="Review"))


async def test_review_waits_for_the_game_to_stop(env, alice, channel, game):
    ((game_id,),) = stored("SELECT id FROM games")
    await move(alice, game, "F1")
    early = await old_message(env, channel, f"review1:{game_id}:")
    assert "Review it when it ends" in private_text(await alice.click(early, label="Go"))


async def test_the_moves_that_a_mine_stopped_are_named_to_their_player(alice, game):
    _, notice = messages(await move(alice, game, "C2 C1 C3 B4 flag A4"))
    assert notice.ephemeral
    assert notice.content.splitlines()[1:] == ["• Open C3 B4", "• Put a flag on A4"]
