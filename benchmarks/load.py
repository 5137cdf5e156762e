"""Everyday load on the real process. Run as `python -m benchmarks.load [SCENARIO…]`."""

import asyncio
import time
from pathlib import Path
from random import Random
from statistics import median

import psutil

from benchmarks.standin import Result, ask, fresh_bot, peak_mebibytes, report, under
from bot.game import Cell, cell_name, generate
from bot.game.codes import write_code
from tests.standin import eventually
from tests.standin.server import Exchange

BURST = 300
GAMES = 200
COMMANDS = 10_000
HARD_EXPERT = {"size": "expert", "logic": "hard", "covered": True}
IMPOSSIBLE = {"width": 4, "mines": 1, "logic": "hard"}


async def seconds_to_acknowledge(exchanges: list[Exchange]) -> list[float]:
    async with asyncio.timeout(10):
        for exchange in exchanges:
            await exchange.acknowledged.wait()
    return [exchange.acknowledged_after for exchange in exchanges]


async def lone(folder: Path) -> list[Result]:
    async with fresh_bot(folder, latency=0) as (discord, bot):
        process, times, used = psutil.Process(bot.process.pid), [], []
        for _ in range(2):  # the first round loads the languages
            used.append(sum(process.cpu_times()))
            times = [(await seconds_to_acknowledge([await ask(discord)]))[0] for _ in range(1000)]
        used.append(sum(process.cpu_times()))
    return [
        under("A lone default command, median, with no latency", median(times) * 1000, 20, "ms"),
        Result("Its CPU time in the bot's process", f"{used[2] - used[1]:.2f} ms"),
    ]


async def burst(folder: Path) -> list[Result]:
    requests = [
        HARD_EXPERT if number % 10 == 0 else IMPOSSIBLE if number % 60 == 1 else None
        for number in range(BURST)
    ]

    def is_complete(options: object, exchange: Exchange) -> bool:
        text = "".join(exchange.texts)
        if options is IMPOSSIBLE:
            return "`logic: fair`" in text
        return text.count("💣") == (99 if options else 13)

    async with fresh_bot(folder) as (discord, bot):
        start = time.perf_counter()
        exchanges = [await ask(discord, options) for options in requests]
        slowest = max(await seconds_to_acknowledge(exchanges))
        await eventually(lambda: all(map(is_complete, requests, exchanges)), seconds=60)
        return [
            under(f"Burst of {BURST}: slowest acknowledgement", slowest, 3, "s"),
            Result(
                f"Burst of {BURST}: all delivered after", f"{time.perf_counter() - start:.1f} s"
            ),
            under(f"Burst of {BURST}: peak memory", peak_mebibytes(bot), 100, "MiB", 0),
        ]


async def memory(folder: Path) -> list[Result]:
    async with fresh_bot(folder) as (discord, bot):
        process, sizes = psutil.Process(bot.process.pid), []
        for _ in range(COMMANDS // 100):
            await seconds_to_acknowledge([await ask(discord) for _ in range(100)])
            sizes.append(process.memory_info().rss / 2**20)
    growth = sizes[-1] - sizes[len(sizes) // 10]
    return [under(f"Growth in memory from command 1,000 to {COMMANDS:,}", growth, 2, "MiB")]


async def expert_games(folder: Path) -> list[Result]:
    """Each game is half played, and then all take one more move at once."""

    async def dig(game: dict, user: int, cells: list[Cell]) -> Exchange:
        menu = game["components"][0]["components"][0]["custom_id"]
        return await discord.pick(game, menu, [*map(cell_name, cells)], user=user)

    async with fresh_bot(folder) as (discord, bot):
        games = []
        for user in range(1, GAMES + 1):
            board = generate(30, 16, 99, rng=Random(user))
            started = await discord.slash("play", {"code": write_code(board)}, user=user)
            games.append((started, user, board.grid.cells(board.safe ^ board.opening)))
            await asyncio.sleep(0.02)
        await eventually(lambda: all(started.texts for started, _, _ in games))
        for turn in range(9):
            discord.pictures.clear()
            start = time.perf_counter()
            for started, user, safe in games:
                await dig(started.original, user, safe[20 * turn :][:20] if turn < 8 else safe[-1:])
            await eventually(lambda: len(discord.pictures) == GAMES)
        return [
            under(
                f"{GAMES} Expert games take a move each: all redrawn",
                time.perf_counter() - start,
                3,
                "s",
            ),
            under(f"{GAMES} Expert games: peak memory", peak_mebibytes(bot), 100, "MiB", 0),
        ]


async def stop(folder: Path) -> list[Result]:
    async with fresh_bot(folder) as (discord, bot):
        await seconds_to_acknowledge([await ask(discord, IMPOSSIBLE) for _ in range(60)])
        start = time.perf_counter()
        bot.process.terminate()
        assert await bot.exit_code() == 0
        return [
            under("SIGTERM to exit 0, with a full slow lane", time.perf_counter() - start, 5, "s")
        ]


if __name__ == "__main__":
    report(lone, burst, memory, expert_games, stop)
