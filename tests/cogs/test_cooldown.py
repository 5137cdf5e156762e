import pytest

from tests.cogs.replies import private_text, texts

pytestmark = pytest.mark.parametrize("settings", [{"cooldown_messages": 4, "cooldown_seconds": 40}])


async def test_it_counts_messages_and_says_when_to_try_again(env, alice, bob, channel):
    assert len(texts(await alice.slash(channel, "minesweeper", size="expert", covered=True))) == 6
    assert "Try again in 30 seconds" in private_text(await alice.slash(channel, "bubblewrap"))
    assert "||pop||" in texts(await bob.slash(channel, "bubblewrap"))[0]
    await env.advance_time(29)
    assert "Try again in 1 second." in private_text(await alice.slash(channel, "bubblewrap"))
    await env.advance_time(1)
    assert "||pop||" in texts(await alice.slash(channel, "bubblewrap"))[0]


async def test_users_who_owe_nothing_are_forgotten(env, alice, bob, channel):
    await alice.slash(channel, "bubblewrap")
    await env.advance_time(11)
    await bob.slash(channel, "bubblewrap")
    assert len(env.bot.cooldown) == 1
