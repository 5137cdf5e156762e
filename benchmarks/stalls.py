"""Whether heavy work holds anyone up. Run as `python -m benchmarks.stalls [SCENARIO…]`."""

import asyncio
import time
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

from benchmarks.load import BURST, HARD_EXPERT, IMPOSSIBLE, seconds_to_acknowledge
from benchmarks.standin import Result, ask, fresh_bot, report, seconds_to_answer, under, users
from bot.live.record import Record
from bot.store import Database, Games
from tests.live.test_review import tangled_match

ROUNDS = 7
MIXED = [HARD_EXPERT if n % 10 == 0 else IMPOSSIBLE if n % 100 == 1 else None for n in range(BURST)]


async def bursts(folder: Path) -> list[Result]:
    async def slowest(requests: list[dict | None]) -> float:
        async with fresh_bot(folder) as (discord, bot):
            await seconds_to_acknowledge([await ask(discord) for _ in range(20)])
            exchanges = [await ask(discord, options) for options in requests]
            seconds = max(await seconds_to_acknowledge(exchanges))
            bot.process.terminate()
            await bot.exit_code()
            return seconds

    rounds = [(await slowest([None] * BURST), await slowest(MIXED)) for _ in range(ROUNDS)]
    plain, mixed = map(median, zip(*rounds, strict=True))
    return [
        Result(f"{BURST} default commands: slowest acknowledgement", f"{plain:.2f} s"),
        Result("The same with 33 searches among them", f"{mixed:.2f} s"),
        Result(
            "The second ÷ the first", f"{mixed / plain:.2f}", "at most 1.3", mixed <= 1.3 * plain
        ),
    ]


async def review(folder: Path) -> list[Result]:
    database, now = Database(folder / "data"), datetime.now(UTC)
    for game_id in 1, 2:
        match = replace(tangled_match(), id=game_id, started_at=now, touched_at=now)
        await Games(database).add(replace(match, record=Record(turns=match.turns[game_id - 1 :])))
    await database.close()

    async with fresh_bot(folder) as (discord, bot):
        await seconds_to_answer(posted := await ask(discord))
        board = posted.messages[-1]
        hint = board["components"][0]["components"][1]["custom_id"]
        shown = asyncio.create_task(seconds_to_answer(await discord.click(board, "review1:1:")))
        waits = []
        while not shown.done():
            waits.append(
                await seconds_to_answer(await discord.click(board, hint, user=next(users)))
            )

        await discord.click(board, "review1:2:")
        await asyncio.sleep(0.1)
        start = time.perf_counter()
        bot.process.terminate()
        assert await bot.exit_code() == 0
        return [
            under("Review of a tangled 30×30 game: first screen", shown.result(), 3, "s"),
            under("Slowest Hint of others meanwhile", max(waits), 2, "s"),
            under("SIGTERM to exit 0, during such a review", time.perf_counter() - start, 5, "s"),
        ]


if __name__ == "__main__":
    report(bursts, review)
