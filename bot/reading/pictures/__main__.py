"""The child process that `Reader` starts. It ends with its input, or when it is idle."""

import contextlib
import io
import json
import os
import sys
import threading
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from bot.reading.pictures.decoding import opened
from bot.reading.pictures.files import sight_in
from bot.reading.pictures.sighting import Problem, Unreadable

_MOST_MEMORY = 196 * 2**20


def _serve(idle_seconds: float, most_seconds: float) -> None:
    while True:
        with _ending_after(idle_seconds):
            line = sys.stdin.buffer.readline()
        if not line:
            return
        # The bot has a timer too, but it may have been killed.
        with _ending_after(most_seconds):
            file = io.BytesIO()
            while size := int(line or 0):
                file.write(sys.stdin.buffer.read(size))
                line = sys.stdin.buffer.readline()
            sys.stdout.buffer.write(_answer(file))
            sys.stdout.buffer.flush()


@contextlib.contextmanager
def _ending_after(seconds: float) -> Iterator[None]:
    timer = threading.Timer(seconds, os._exit, [0])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _answer(file: io.BytesIO) -> bytes:
    answer: dict[str, object]
    pixels = b""
    try:
        whole = opened(file)  # a WebP's header reserves more than the cap, but uses none
        with _capped():
            seen = sight_in(whole)
        pixels = seen.pixels
        answer = asdict(seen) | {"pixels": len(pixels)}
    except Unreadable as error:
        answer = {"problem": error.problem}
    except MemoryError:
        answer = {"problem": Problem.TOO_MUCH_WORK}
    return b"%b\n%b" % (json.dumps(answer).encode(), pixels)


@contextlib.contextmanager
def _capped() -> Iterator[None]:
    if sys.platform != "linux":
        yield
        return
    import resource

    usual = resource.getrlimit(resource.RLIMIT_DATA)
    # The limit counts memory that is only reserved too, as numpy's mostly is.
    _, used, *_, reserved, _ = map(int, Path("/proc/self/statm").read_text().split())
    most = _MOST_MEMORY + (reserved - used) * resource.getpagesize()
    if usual[0] != resource.RLIM_INFINITY:
        most = min(most, usual[0])
    resource.setrlimit(resource.RLIMIT_DATA, (most, usual[1]))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a dump would put the picture on disk
    os.nice(max(0, 10 - os.nice(0)))  # so that the bot's own work comes first
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, usual)


if __name__ == "__main__":
    _serve(*map(float, sys.argv[1:]))
