import asyncio
import threading

import pytest

from bot.game import UserError
from bot.inputs.dealing import lane_to_deal
from bot.inputs.options import Size
from bot.runtime.workers import ASKER, Lane, Workers


@pytest.fixture
async def blocked():
    """A lane whose thread is busy for user 1 until it is released."""
    lane, release, done = Lane("test", capacity=15), threading.Event(), []

    async def ask(user, run=lane.run):
        ASKER.set(user)
        await run(lambda: release.wait(5) and done.append(user))

    async def queue(*users, **how):
        tasks = [asyncio.create_task(ask(user, **how)) for user in users]
        await asyncio.sleep(0)
        return tasks

    yield lane, queue, release, done
    release.set()
    lane.close()


async def test_users_take_turns(blocked):
    _, queue, release, done = blocked
    tasks = await queue(1, 1, 1, 2, 2, 2, 3)
    release.set()
    await asyncio.gather(*tasks)
    assert done == [1, 2, 3, 1, 2, 1, 2]


async def test_one_user_cannot_fill_a_lane(blocked):
    lane, queue, release, done = blocked
    *accepted, refused = await queue(1, 1, 1, 1)
    with pytest.raises(UserError, match="your other boards"):
        await refused
    accepted += await queue(2) + await queue(1, run=lane.run_anyway)
    release.set()
    await asyncio.gather(*accepted)
    assert sorted(done) == [1, 1, 1, 1, 2]


async def test_a_cancelled_job_is_not_run(blocked):
    _, queue, release, done = blocked
    first, cancelled, last = await queue(1, 2, 3)
    cancelled.cancel()
    await asyncio.wait([cancelled])
    release.set()
    await asyncio.gather(first, last)
    assert done == [1, 3]


def test_only_boards_that_are_sure_to_come_quickly_take_the_quick_lane():
    workers = Workers()
    assert workers[lane_to_deal(Size(30, 16, 99), "fair", None)] is workers.quick
    assert workers[lane_to_deal(Size(30, 30, 360), "easy", None)] is workers.slow
    assert workers[lane_to_deal(Size(30, 16, 99), "fair", "a code")] is workers.solver
