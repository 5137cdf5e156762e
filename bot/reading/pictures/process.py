"""Keeps strangers' pictures away from the bot: they are read in a child process.

The child is `__main__.py`. It gets a file as pieces, each after a line with its length, and then an
empty piece. It answers with a line of JSON, and then the board's pixels.
"""

import asyncio
import contextlib
import json
import logging
import os
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator

from bot.reading.pictures.sighting import MAX_BYTES, Part, Problem, Sighting, Tally, Unreadable

log = logging.getLogger(__name__)

# With the download. That is many times the need, so that a Raspberry Pi is in time too.
_MOST_SECONDS = 20
_IDLE_SECONDS = 60
# What Python may need to start. Nothing else is passed on, and so no token.
_INHERITED = "LD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT", "PYTHONDONTWRITEBYTECODE"


class Reader:
    """Reads one picture at a time. The child starts on demand, and ends when it is idle."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._child: Process | None = None
        self._last_used = 0.0

    async def read(self, file: AsyncIterator[bytes]) -> Sighting:
        """Read a file. It joins the queue once its first piece has come, and no more is held."""
        first = await anext(file)
        async with self._turn:
            if time.monotonic() - self._last_used > 0.9 * _IDLE_SECONDS:
                await self.stop()  # it has ended itself, or is about to
            try:
                async with asyncio.timeout(_MOST_SECONDS):
                    answer = await self._ask(first, file)
            except (TimeoutError, OSError, EOFError) as error:
                log.warning("A picture could not be read: %s", type(error).__name__)
                await self.stop()
                raise Unreadable(Problem.TOO_MUCH_WORK) from None
            except BaseException:
                await self.stop()  # it may hold half of a file
                raise
            self._last_used = time.monotonic()
            if answer is Problem.TOO_MUCH_WORK:
                await self.stop()  # its heap may be left too full for the next picture
        if isinstance(answer, Problem):
            raise Unreadable(answer)
        return answer

    async def stop(self) -> None:
        child, self._child = self._child, None
        if child:
            with contextlib.suppress(ProcessLookupError):
                child.kill()
            await child.communicate()

    async def _ask(self, piece: bytes, rest: AsyncIterator[bytes]) -> Sighting | Problem:
        if self._child is None or self._child.returncode is not None:
            self._child = await _start()
        inward, outward, size = self._child.stdin, self._child.stdout, 0
        assert inward
        assert outward
        while piece:
            if (size := size + len(piece)) > MAX_BYTES:
                raise Unreadable(Problem.TOO_LARGE)
            inward.write(b"%d\n%b" % (len(piece), piece))
            await inward.drain()
            piece = await anext(rest, b"")
        inward.write(b"0\n")
        answer = json.loads(await outward.readuntil())
        if "problem" in answer:
            return Problem(answer["problem"])
        parts = [Part(**part) for part in answer["parts"]]
        pixels = await outward.readexactly(answer["pixels"])
        return Sighting(parts, answer["tile"], pixels, answer["tally"] and Tally(*answer["tally"]))


async def _start() -> Process:
    settings = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    # The first lets a copy that is not installed find itself. The second keeps numpy to one core.
    settings |= {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
    # These make glibc give large blocks back, so that one picture leaves no less room for the next.
    settings |= {"MALLOC_MMAP_THRESHOLD_": str(2**22), "MALLOC_TRIM_THRESHOLD_": str(2**23)}
    command = (
        sys.executable,
        "-P",
        "-W",
        "ignore",
        "-m",
        "bot.reading.pictures",
        str(_IDLE_SECONDS),
        str(_MOST_SECONDS),
    )
    return await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, env=settings, start_new_session=True
    )
