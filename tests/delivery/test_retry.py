"""Which faults are tried again, and after how long."""

from types import SimpleNamespace
from unittest.mock import AsyncMock

import discord
import pytest

from bot.runtime.delivery import retry
from bot.runtime.delivery.retry import Undelivered, persist


def refusal(status, code=0, wait=None):
    headers = {} if wait is None else {"Retry-After": wait}
    response = SimpleNamespace(status=status, reason="", headers=headers)
    return discord.HTTPException(response, {"code": code, "message": "a player's text"})


@pytest.fixture
def pauses(monkeypatch):
    monkeypatch.setattr(retry.asyncio, "sleep", sleep := AsyncMock())
    return lambda: [call.args[0] for call in sleep.await_args_list]


@pytest.mark.parametrize(
    ("fault", "pause"),
    [
        (refusal(429, wait="7.5"), 7.5),
        (refusal(429, wait="30"), 30),
        (refusal(429, wait="0.01"), 0.1),
        (refusal(429, wait="soon"), 0.1),
        (refusal(500), 0.1),
        (ConnectionResetError(), 0.1),
    ],
)
async def test_a_passing_fault_waits_as_long_as_discord_asks(pauses, fault, pause):
    assert await persist(AsyncMock(side_effect=[fault, "sent"])) == "sent"
    assert pauses() == [pause]


@pytest.mark.parametrize(
    ("fault", "waits", "text", "code", "is_refusal"),
    [
        (refusal(403, 50013), [], "HTTP 403, Discord's code 50013", 50013, True),
        (refusal(429, wait="31"), [], "HTTP 429, Discord's code 0", 0, False),
        (ConnectionResetError("a token"), [0.1, 0.4, 1, 2], "ConnectionResetError", 0, False),
    ],
)
async def test_it_gives_up(pauses, fault, waits, text, code, is_refusal):
    with pytest.raises(Undelivered) as raised:
        await persist(AsyncMock(side_effect=fault))
    error = raised.value
    assert (pauses(), str(error), error.code, error.is_refusal) == (waits, text, code, is_refusal)


async def test_an_error_that_means_it_was_done_is_none():
    assert await persist(AsyncMock(side_effect=refusal(400, 40060)), done_if=40060) is None
