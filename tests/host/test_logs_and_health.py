import logging
import os
import re
import time

import pytest

from bot.host.health import STALE_SECONDS, Heartbeat, is_connected
from bot.host.logs import start_logging
from tests.standin import TOKEN, running_bot
from tests.standin.playing import answered

PERSON = 811111111111111111


@pytest.fixture
def logged(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    loggers = {each: each.level for each in map(logging.getLogger, ["", "bot", "cogs"])}
    yield lambda: capsys.readouterr().err
    for logger, level in loggers.items():
        logger.setLevel(level)


def test_the_token_is_cut_from_messages_and_tracebacks(logged):
    start_logging("INFO", TOKEN)
    logging.getLogger("any.library").error("sent %s", TOKEN, exc_info=ValueError(TOKEN))
    err = logged()
    assert (err.count("[token]"), err.count(TOKEN)) == (2, 0)


def test_ids_and_links_are_cut_from_libraries_warnings_and_from_tracebacks(logged):
    start_logging("DEBUG", TOKEN)
    logging.getLogger("discord.http").warning("GET https://a.example/members/7 %d", PERSON)
    logging.getLogger("bot.runtime").error("Unexpected", exc_info=KeyError(PERSON))
    logging.getLogger("cogs.daily").debug("Channel %d", 10**17)
    err = logged()
    assert (str(PERSON) in err, "members" in err, str(10**17) in err) == (False, False, True)


async def test_at_debug_the_log_has_nothing_about_a_person(discord, tmp_path):
    async with running_bot(discord, tmp_path, LOG_LEVEL="DEBUG") as bot:
        await answered(discord.slash("play", user=PERSON))
        await answered(discord.check("my secret diary", user=PERSON))
        await answered(discord.solve(b"", size=2**30, user=PERSON))
        assert "Answering play" in bot.log
        assert not re.search(f"{PERSON}|secret|attachments", bot.log)


def test_a_frozen_bot_is_not_healthy(tmp_path):
    Heartbeat(tmp_path).record(connected=True)
    assert is_connected(tmp_path)
    os.utime(tmp_path / "heartbeat", (0, time.time() - STALE_SECONDS - 1))
    assert not is_connected(tmp_path)
