"""Runs scenarios against the real bot process, through the tests' stand-in on 127.0.0.1."""

import asyncio
import contextlib
import itertools
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.report import print_machine, print_table
from bot.text.languages import codes
from tests.standin import BotProcess, StandIn, eventually, running_bot
from tests.standin.server import Exchange

LATENCY = 0.08
users = itertools.count(1000)


class Result(NamedTuple):
    measure: str
    figure: str
    target: str = ""
    is_met: bool = True


def under(measure: str, value: float, limit: float, unit: str, decimals: int = 1) -> Result:
    return Result(
        measure, f"{value:,.{decimals}f} {unit}", f"under {limit:g} {unit}", value < limit
    )


@contextlib.asynccontextmanager
async def fresh_bot(
    folder: Path, latency: float = LATENCY, **settings: str
) -> AsyncIterator[tuple[StandIn, BotProcess]]:
    discord = StandIn(latency)
    await discord.start()
    try:
        async with running_bot(discord, folder, LOG_LEVEL="ERROR", **settings) as bot:
            await eventually(lambda: discord.commands)
            yield discord, bot
            assert "Traceback" not in bot.log
    finally:
        await discord.stop()


async def ask(discord: StandIn, options: dict[str, object] | None = None) -> Exchange:
    """From a new user, in one of 31 channels and one of the languages."""
    user = next(users)
    locales = dict.fromkeys(("locale", "guild_locale"), codes()[user % len(codes())])
    return await discord.slash("minesweeper", options, user=user, channel=1 + user % 31, **locales)


async def seconds_to_answer(exchange: Exchange) -> float:
    await eventually(lambda: exchange.texts)
    return time.perf_counter() - exchange.sent_at


def peak_mebibytes(bot: BotProcess) -> float:
    return peak_of(bot.process.pid)


def peak_of(pid: int) -> float:
    status = Path(f"/proc/{pid}/status")
    if status.exists():
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024
    return psutil.Process(pid).memory_info().rss / 2**20


def report(*scenarios: Callable[[Path], Awaitable[list[Result]]]) -> None:
    """Runs those named on the command line, or all. Exits 1 if a target is missed."""
    results = []
    for scenario in scenarios:
        if scenario.__name__ in sys.argv or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as scratch:
                try:
                    results += asyncio.run(scenario(Path(scratch)))
                except TimeoutError:
                    results.append(Result(f"`{scenario.__name__}`", "timed out", is_met=False))
    print_machine()
    print_table(["Measure", "Result", "Target"], [result[:3] for result in results])
    sys.exit(not all(result.is_met for result in results))
