import asyncio
import threading
from unittest.mock import Mock

import pytest
from discord.utils import utcnow

from bot.game import Budget
from bot.runtime import rush
from bot.runtime.intake import Intake
from bot.runtime.workers import BEFORE_HEAVY_WORK, Workers
from tests.standin import eventually


@pytest.fixture
def intake():
    return Intake()


@pytest.fixture
def workers(intake):
    yield (made := Workers(intake.rush))
    made.close()


async def crowd(intake):
    for number in range(10):
        assert not intake.rush.is_on
        await intake.enter(number, utcnow())
    assert intake.rush.is_on


async def test_a_search_pauses_for_a_crowd_and_quick_work_does_not(intake, workers, monkeypatch):
    monkeypatch.setattr(rush, "_LONGEST_PAUSE", 30)
    monkeypatch.setattr("bot.runtime.intake._LONGEST_STAY", 30)
    budget, begun, crowded = Budget(100_000), threading.Event(), threading.Event()

    def search():
        begun.set()
        crowded.wait(30)
        for _ in range(100):
            budget.spend(1000)

    searching = asyncio.create_task(workers.slow.run(search))
    await eventually(begun.is_set)
    await crowd(intake)
    crowded.set()
    await eventually(lambda: budget.left < 90_000)
    assert await workers.quick.run(lambda: "dealt") == "dealt"
    assert budget.left == 89_000
    intake.leave(0)
    await searching
    assert budget.left == 0


async def test_an_endless_rush_starves_nothing(intake, workers):
    intake.rush.note(1000)
    assert await workers.solver.run(lambda: "hint") == "hint"
    assert intake.rush.is_on


async def test_only_heavy_work_asks_for_an_early_acknowledgement(workers):
    BEFORE_HEAVY_WORK.set(asked := Mock())
    for lane in workers.quick, workers.solver, workers.long, workers.slow:
        await lane.run(int)
    assert asked.call_count == 3


async def test_closing_ends_a_search_that_is_under_way(workers):
    budget = Budget(10**9)

    def search():
        while budget.left > 9 * 10**8:
            budget.spend(1)

    searching = asyncio.create_task(workers.long.run(search))
    await eventually(lambda: budget.left < 10**9)
    workers.close()
    await asyncio.wait([searching])
    assert budget.left > 9 * 10**8
