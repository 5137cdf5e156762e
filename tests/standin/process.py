"""Runs the real `spoilsweeper` command against a stand-in."""

import asyncio
import contextlib
import time
from pathlib import Path

from tests.shell import SPOILSWEEPER, clean_environment
from tests.standin.server import TOKEN

PATIENCE = 30


async def eventually(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        await asyncio.sleep(0.01)
    return result


class BotProcess:
    def __init__(self, process, log_path):
        self.process = process
        self._log_path = log_path

    @property
    def log(self):
        return self._log_path.read_text(encoding="utf-8")

    async def exit_code(self):
        return await asyncio.wait_for(self.process.wait(), PATIENCE)


@contextlib.asynccontextmanager
async def running_bot(discord, folder, arguments=("run",), *, wait=True, **settings):
    environment = clean_environment(
        **{"DISCORD_TOKEN": TOKEN, **settings},
        PYTHONPATH=str(Path(__file__).parent / "site"),
        STAND_IN_PORT=str(discord.port),
    )
    log_path = folder / "bot.log"
    logins = len(discord.gateway.identifies)
    with log_path.open("wb") as log:
        process = await asyncio.create_subprocess_exec(
            SPOILSWEEPER, *arguments, cwd=folder, env=environment, stdout=log, stderr=log
        )
    bot = BotProcess(process, log_path)
    try:
        if wait:
            await eventually(lambda: len(discord.gateway.identifies) > logins)
        yield bot
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        print(bot.log, end="")
        assert TOKEN not in bot.log
