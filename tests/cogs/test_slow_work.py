import asyncio
import threading
from unittest.mock import Mock

import pytest

from bot.inputs import dealing
from bot.runtime import delivery
from tests import reference
from tests.cogs.replies import messages, private_text, texts


def was_deferred(env):
    return "/callback {'type': 5" in env.transcript()


@pytest.fixture
def slow_generator(monkeypatch):
    """Generation that can't end until the event loop has sent the acknowledgement."""
    acknowledged = threading.Event()
    acknowledge, generate = delivery.Reply.acknowledge_if_slow, dealing.generate

    async def acknowledge_and_release(reply):
        await acknowledge(reply)
        acknowledged.set()

    def generate_later(*args, **kwargs):
        assert acknowledged.wait(3)
        return generate(*args, **kwargs)

    monkeypatch.setattr(delivery.reply, "ACKNOWLEDGE_AFTER", 0)
    monkeypatch.setattr(delivery.Reply, "acknowledge_if_slow", acknowledge_and_release)
    monkeypatch.setattr(dealing, "generate", generate_later)


@pytest.mark.usefixtures("slow_generator")
@pytest.mark.parametrize("private", [False, True])
async def test_a_slow_board_is_acknowledged_first(env, alice, channel, private):
    result = await alice.slash(channel, "minesweeper", size="expert", logic="hard", private=private)
    assert was_deferred(env)
    assert "hard, no guessing" in result.response.content
    assert len(reference.grid_of(texts(result))) == 16
    assert {message.ephemeral for message in messages(result)} == {private}


@pytest.mark.usefixtures("slow_generator")
async def test_giving_up_is_private_even_after_a_public_acknowledgement(env, alice, channel):
    result = await alice.slash(channel, "minesweeper", width=4, mines=1, logic="hard")
    assert was_deferred(env)
    assert "Try `width" in private_text(result)


async def test_a_full_lane_says_busy_and_the_other_lane_still_works(env, alice, channel):
    env.bot.workers.slow.capacity = 0
    assert "busy" in private_text(await alice.slash(channel, "minesweeper", logic="hard"))
    assert "no guessing" in texts(await alice.slash(channel, "minesweeper"))[0]


@pytest.mark.parametrize("button", ["Hint", "Solution", "Copy"])
async def test_grading_a_code_never_holds_up_the_quick_lane(env, alice, channel, button):
    board = (await alice.slash(channel, "minesweeper")).response
    env.bot.workers.quick.capacity = env.bot.workers.slow.capacity = 0
    assert "busy" not in private_text(await alice.click(board, label=button))


async def test_closing_cancels_answers_that_are_still_running(new_bot):
    async def answer(bot, interaction):
        async with bot.answering(interaction):
            await asyncio.Event().wait()

    async with new_bot() as bot:
        stuck = asyncio.create_task(answer(bot, Mock()))
        await asyncio.sleep(0)
    assert stuck.cancelled()
