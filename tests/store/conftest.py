from pathlib import Path

import pytest

from bot.store import Database
from tests.store.world import World


@pytest.fixture
async def world():
    database = Database(Path())
    yield World(database)
    await database.close()
