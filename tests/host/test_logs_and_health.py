import logging
import os
import time

from bot.host.health import STALE_SECONDS, Heartbeat, is_connected
from bot.host.logs import start_logging
from tests.standin import TOKEN


def test_the_token_is_cut_from_messages_and_tracebacks(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.root, "level", logging.root.level)
    start_logging("INFO", TOKEN)
    logging.getLogger("any.library").error("sent %s", TOKEN, exc_info=ValueError(TOKEN))
    err = capsys.readouterr().err
    assert (err.count("[token]"), err.count(TOKEN)) == (2, 0)


def test_a_frozen_bot_is_not_healthy(tmp_path):
    Heartbeat(tmp_path).record(connected=True)
    assert is_connected(tmp_path)
    os.utime(tmp_path / "heartbeat", (0, time.time() - STALE_SECONDS - 1))
    assert not is_connected(tmp_path)
