"""Loads the real bot process through the tests' Discord stand-in on 127.0.0.1.

Run as `python -m benchmarks.load`. Exits 1 if a target is missed.
"""

import asyncio
import itertools
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

from benchmarks.report import percentile, print_machine, print_table
from tests.standin import BotProcess, StandIn, eventually, running_bot
from tests.standin.server import Exchange

BURST = 300
COMMANDS = 10_000
HARD_EXPERT = {"size": "expert", "logic": "hard", "covered": True}
IMPOSSIBLE = {"width": 4, "mines": 1, "logic": "hard"}

Result = tuple[str, str, str, bool]
users = itertools.count(1000)


async def ask(discord: StandIn, options: dict[str, object] | None = None) -> Exchange:
    return await discord.slash("minesweeper", options, user=next(users))


async def seconds_to_acknowledge(exchanges: list[Exchange]) -> list[float]:
    async with asyncio.timeout(10):
        for exchange in exchanges:
            await exchange.acknowledged.wait()
    return [exchange.acknowledged_after for exchange in exchanges]


async def lone(discord: StandIn) -> list[Result]:
    times = [(await seconds_to_acknowledge([await ask(discord)]))[0] * 1000 for _ in range(300)]
    figure = f"{median(times):.1f} ms (p99 {percentile(times, 99):.1f})"
    return [("A lone default command, median", figure, "20 ms", median(times) < 20)]


async def burst(discord: StandIn) -> list[Result]:
    requests = [
        HARD_EXPERT if number % 10 == 0 else IMPOSSIBLE if number % 60 == 1 else None
        for number in range(BURST)
    ]
    start = time.perf_counter()
    exchanges = [await ask(discord, options) for options in requests]
    slowest = max(await seconds_to_acknowledge(exchanges))

    def is_complete(options: object, exchange: Exchange) -> bool:
        text = "".join(exchange.texts)
        if options is IMPOSSIBLE:
            return "couldn't find" in text
        return text.count("💣") == (99 if options else 13)

    await eventually(lambda: all(map(is_complete, requests, exchanges)))
    finished = time.perf_counter() - start
    return [
        (f"Burst of {BURST}: slowest acknowledgement", f"{slowest:.2f} s", "3 s", slowest < 3),
        ("Burst: every board and refusal delivered after", f"{finished:.1f} s", "", True),
    ]


async def memory(discord: StandIn, bot: BotProcess) -> list[Result]:
    process, sizes = psutil.Process(bot.process.pid), []
    for _ in range(COMMANDS // 50):
        await seconds_to_acknowledge([await ask(discord) for _ in range(50)])
        sizes.append(process.memory_info().rss / 2**20)
    growth = sizes[-1] - sizes[len(sizes) // 10]
    return [
        (
            f"Peak memory over {COMMANDS:,} more",
            f"{max(sizes):.0f} MiB",
            "100 MiB",
            max(sizes) < 100,
        ),
        ("Growth after the first 1,000 of them", f"{growth:.1f} MiB", "2 MiB", growth < 2),
    ]


async def stop(bot: BotProcess) -> list[Result]:
    start = time.perf_counter()
    bot.process.terminate()
    status = await bot.exit_code()
    seconds = time.perf_counter() - start
    return [
        (
            "SIGTERM to exit 0, with a full slow lane",
            f"{seconds:.1f} s",
            "5 s",
            not status and seconds < 5,
        )
    ]


async def main(folder: Path) -> bool:
    discord = StandIn()
    await discord.start()
    async with running_bot(discord, folder, LOG_LEVEL="WARNING") as bot:
        results = [*await lone(discord), *await burst(discord), *await memory(discord, bot)]
        await seconds_to_acknowledge([await ask(discord, IMPOSSIBLE) for _ in range(60)])
        results += await stop(bot)
        errors = bot.log.count("Traceback")
        results.append(("Tracebacks logged", str(errors), "1", not errors))
    await discord.stop()
    print_machine()
    print_table(["Measure", "Result", "Target, under"], [result[:3] for result in results])
    return all(result[3] for result in results)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not asyncio.run(main(Path(scratch))))
