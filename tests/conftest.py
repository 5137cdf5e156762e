import gc
import os
from types import SimpleNamespace

import pytest
from hypothesis import settings

from bot.cli import main
from cogs.play import review, words
from tests.shell import is_setting
from tests.standin import StandIn

# numpy's threads would fight the test workers. It is loaded later, and in child processes too.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """Many tests mostly wait for a timer or a process, so each core gets two workers."""
    return min(2 * (os.cpu_count() or 1), 12)


def pytest_collection_finish():
    # Else each collection of garbage would go through every module and test again.
    gc.freeze()


@pytest.fixture(autouse=True)
def _no_real_settings(tmp_path, monkeypatch):
    """A developer's own .env or token must never reach a test."""
    monkeypatch.chdir(tmp_path)
    for name in list(filter(is_setting, os.environ)):
        monkeypatch.delenv(name)


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        status = main(arguments)
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
async def discord():
    stand_in = StandIn()
    await stand_in.start()
    yield stand_in
    await stand_in.stop()


@pytest.fixture
def afresh():
    """What an earlier test has cached would hide a fault from `tools/mutate`."""
    review.unproved.cache_clear()
    words.every_vocabulary.cache_clear()
