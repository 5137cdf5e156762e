from unittest.mock import AsyncMock

import pytest

from bot.store import Database
from bot.store.servers import Servers

BOT, SERVER = 1, 2
IN, OUT = frozenset({SERVER}), frozenset()


@pytest.fixture
async def store(tmp_path):
    database = Database(tmp_path)
    yield database
    await database.close()


async def test_memberships_are_recorded_once_there_is_a_file_and_then_only_on_a_change(store):
    servers = Servers(store)
    await servers.keep_only(BOT, IN)
    await servers.change(SERVER, language="de")
    store.run = AsyncMock(wraps=store.run)
    for _ in range(3):
        await servers.keep_only(BOT, IN)
    assert store.run.await_count == 1
    assert await servers.keep_only(BOT, OUT) == {SERVER}


async def test_a_server_that_takes_the_bot_back_at_once_is_recorded_again(store):
    servers = Servers(store)
    await servers.change(SERVER, language="de")
    await servers.keep_only(BOT, IN)
    await servers.remove(SERVER)
    await servers.keep_only(BOT, IN)
    assert await servers.keep_only(BOT, OUT) == {SERVER}
