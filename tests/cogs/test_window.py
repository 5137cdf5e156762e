"""Solo games of up to 9×9, played by tapping."""

from dataclasses import replace

import pytest

from bot.game.codes import write_code
from bot.game.matches.modes import Display
from bot.runtime.delivery.parts import for_sending
from bot.store import Games
from bot.text import ENGLISH
from cogs.race.tries import try_screen
from tests.cogs.racing import play, post_card
from tests.cogs.replies import (
    labels,
    menus,
    offered,
    old_message,
    pick,
    private_text,
    shown,
    stored,
)
from tests.cogs.test_play import CODE
from tests.live.test_window import NINE


@pytest.fixture
async def solo(alice, channel):
    return (await alice.slash(channel, "play", code=CODE, solo=True)).response


@pytest.mark.parametrize("settings", [{"cooldown_messages": 1}])
async def test_a_game_by_taps_a_flag_and_a_chord_is_free_of_the_cooldown(alice, solo):
    assert labels(solo)[20:] == ["Right", "Open / Flag", "Type moves", "Hint", "Give up"]
    for label in "Open / Flag", "C1", "Open / Flag":
        await alice.click(solo, label=label)
    ((game_id,),) = stored("SELECT id FROM games")
    await alice.click(solo, custom_id=f"play1:{game_id}:tap:1:1:open")
    for label in "B4", "C4", "Right", "F1":
        await alice.click(solo, label=label)
    assert "Cleared" in shown(solo)
    assert (labels(solo), solo.attachments) == (["New game", "Review"], [])


async def test_only_its_player_moves_the_window_and_it_stays_put(env, new_bot, alice, bob, channel):
    game = (await alice.slash(channel, "play", code=write_code(NINE), solo=True)).response
    other = (await bob.slash(channel, "play", code=write_code(NINE), solo=True)).response
    assert "solo game" in private_text(await bob.click(game, label="Down"))
    await alice.click(game, label="Right")
    await env.restart_bot(new_bot())
    await alice.click(game, label="Open / Flag")
    await bob.click(other, label="Open / Flag")
    assert (labels(game)[25:27], labels(other)[25:27]) == (["Left", "Down"], ["Right", "Down"])


async def test_a_stale_tap_lands_on_the_cell_that_it_named(env, alice, channel, solo):
    ((game_id,),) = stored("SELECT id FROM games")
    stale = await old_message(env, channel, f"play1:{game_id}:tap:0:3:hidden")
    await alice.click(solo, label="Right")
    await alice.click(stale, label="Go")
    assert stored("SELECT moves, window_x FROM turns, games") == [("DIG,0,3", 1)]


async def test_giving_up_a_try_asks_first(alice, channel):
    attempt = await play(alice, await post_card(alice, channel))
    before = attempt.components
    await alice.click(attempt, label="Give up")
    assert labels(attempt) == ["Yes, give up", "Cancel"]
    await alice.click(attempt, label="Cancel")
    assert (attempt.components, stored("SELECT points FROM results")) == (before, [(None,)])
    for label in "Give up", "Yes, give up":
        await alice.click(attempt, label=label)
    assert "gave up" in shown(attempt)
    assert stored("SELECT points FROM results") == [(0,)]


async def test_a_try_from_before_windows_goes_on_with_its_menus(env, alice, channel):
    card = await post_card(alice, channel, code=CODE)
    await play(alice, card)
    ((game_id,),) = stored("SELECT id FROM games")
    match = await Games(env.bot.database).get(game_id, env.now())
    parts = for_sending(
        try_screen(replace(match, display=Display.MENUS), match.mode, env.now()), ENGLISH
    )
    old = await env.bot.get_channel(channel.id).send(**parts)
    old = (await alice.click(old, label="More cells")).response
    await pick(alice, old, "Flag", min(offered(old, "Flag")))
    assert "Mines left: 2" in old.content
    assert menus(old)
    assert "Mines left: 2" in shown(await play(alice, card))
