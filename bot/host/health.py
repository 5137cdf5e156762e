"""A file that the bot keeps fresh while it is connected, so that a health check needs no port."""

import contextlib
import logging
import os
import time
from pathlib import Path

log = logging.getLogger(__name__)

BEAT_SECONDS = 10
STALE_SECONDS = 3 * BEAT_SECONDS
_FILE_NAME = "heartbeat"


class Heartbeat:
    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / _FILE_NAME
        self._warned = False

    def record(self, *, connected: bool) -> None:
        if not connected:
            with contextlib.suppress(OSError):
                self._path.unlink()
            return
        try:
            self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
            fresh = self._path.with_suffix(".new")
            fresh.write_text(str(os.getpid()))
            fresh.replace(self._path)
        except OSError as error:
            if not self._warned:
                log.warning("DATA_DIR can't be written, so `health` will fail: %s", error)
            self._warned = True


def is_connected(data_dir: Path) -> bool:
    path = data_dir / _FILE_NAME
    try:
        fresh = time.time() - path.stat().st_mtime < STALE_SECONDS
        return fresh and _is_running(int(path.read_text()))
    except (OSError, ValueError):
        return False


def _is_running(pid: int) -> bool:
    # On Windows signal 0 is Ctrl-C, so there the file's age has to do.
    if os.name == "posix":
        try:
            os.kill(pid, 0)
        except OSError as error:
            return isinstance(error, PermissionError)
    return True
