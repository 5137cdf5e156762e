"""More than the real process can take. Run as `python -m benchmarks.overload [SCENARIO…]`."""

import asyncio
import time
from datetime import UTC, datetime
from datetime import time as time_of_day
from pathlib import Path

from benchmarks.standin import (
    Result,
    ask,
    fresh_bot,
    peak_mebibytes,
    report,
    seconds_to_answer,
    under,
    users,
)
from bot.store import Database, Schedules
from bot.store.schedules import Schedule
from tests.standin import StandIn, eventually
from tests.standin.payloads import GUILD_ID

HOPELESS = {"width": 30, "height": 4, "mines": 1, "logic": "hard"}
SCHEDULES = 2000


async def hogs(folder: Path) -> list[Result]:
    async def hog(discord: StandIn, user: int) -> None:
        for _ in range(60):
            await discord.slash("minesweeper", HOPELESS, user=user)
            await asyncio.sleep(0.2)

    async with fresh_bot(folder) as (discord, _):
        asking = asyncio.gather(hog(discord, 1), hog(discord, 2))
        waits = []
        while not asking.done():
            posted = await ask(discord, {"size": "intermediate"})
            await eventually(
                lambda posted=posted: posted.messages and posted.messages[-1]["components"]
            )
            board = posted.messages[-1]
            hint = board["components"][0]["components"][1]["custom_id"]
            waits.append(
                await seconds_to_answer(await discord.click(board, hint, user=next(users)))
            )
    return [
        under("Slowest Hint while two users keep asking for the impossible", max(waits), 2, "s")
    ]


async def floods(folder: Path) -> list[Result]:
    served = {}
    for size in 1000, 3000:
        async with fresh_bot(folder) as (discord, bot):
            exchanges = [await ask(discord) for _ in range(size)]
            await asyncio.sleep(8)
            served[size] = sum("💣" in "".join(exchange.texts) for exchange in exchanges)
            peak = peak_mebibytes(bot)
    least = served[1000] // 2
    return [
        Result("Served of a burst of 1,000", f"{served[1000]:,}", "all", served[1000] == 1000),
        Result(
            "Served of a burst of 3,000",
            f"{served[3000]:,}",
            f"at least {least}",
            served[3000] >= least,
        ),
        under("Burst of 3,000: peak memory", peak, 100, "MiB", 0),
    ]


async def schedules(folder: Path) -> list[Result]:
    database, noon_there = Database(folder / "data"), f"Etc/GMT{datetime.now(UTC).hour - 12:+}"
    for channel_id in range(1, SCHEDULES + 1):
        overdue = Schedule(
            channel_id, GUILD_ID, time_of_day(9), noon_there, datetime(2020, 1, 1, tzinfo=UTC)
        )
        await Schedules(database).set(overdue)
    await database.close()

    async with fresh_bot(folder) as (discord, _):
        start, waits = time.perf_counter(), []
        while len(discord.nonces) < SCHEDULES and time.perf_counter() - start < 180:
            waits.append(await seconds_to_answer(await ask(discord)))
            await asyncio.sleep(0.2)
        return [
            under(
                f"{SCHEDULES:,} schedules due together: all posted",
                time.perf_counter() - start,
                90,
                "s",
                0,
            ),
            under("Those posts: answers of 429", discord.limits.refused / SCHEDULES * 100, 1, "%"),
            under("Slowest command meanwhile", max(waits), 3, "s"),
        ]


if __name__ == "__main__":
    report(hogs, floods, schedules)
