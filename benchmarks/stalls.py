"""Whether heavy work holds anyone up. Run as `python -m benchmarks.stalls [SCENARIO…]`."""

import asyncio
import time
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

import psutil

from benchmarks.load import BURST, HARD_EXPERT, IMPOSSIBLE, seconds_to_acknowledge
from benchmarks.standin import (
    Result,
    ask,
    fresh_bot,
    peak_mebibytes,
    peak_of,
    report,
    seconds_to_answer,
    under,
    users,
)
from bot.game import cell_name
from bot.game.matches.record import Record
from bot.reading.pictures import MAX_BYTES
from bot.store import Database, Games
from tests.live.test_review import tangled_match
from tests.screenshots.skins import half_played, saved, screenshot
from tests.standin.playing import answered, board_of, type_moves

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


async def pictures(folder: Path) -> list[Result]:
    image = screenshot(half_played(1, (30, 16, 99))[1], pitch=100)
    largest = saved(image).ljust(MAX_BYTES)
    async with fresh_bot(folder, latency=0, COOLDOWN_SECONDS="0") as (discord, bot):
        await seconds_to_answer(posted := await ask(discord))
        board = posted.messages[-1]
        hint = board["components"][0]["components"][1]["custom_id"]
        game = (await answered(discord.slash("play", {"size": "beginner"}, user=8))).original
        mine = cell_name(min(board_of(game, folder).mines))
        sent = [await discord.solve(largest) for _ in range(5)]
        waits: list[float] = []
        while not all(each.texts for each in sent):
            start, word = time.perf_counter(), "unflag" if len(waits) % 4 else "flag"
            await type_moves(discord, game, f"{word} {mine}", user=8)
            waits.append(time.perf_counter() - start)
            waits.append(await seconds_to_answer(await discord.click(board, hint, user=8)))
        assert all("I read" in each.texts[0] for each in sent)
        (child,) = psutil.Process(bot.process.pid).children()
        return [
            under(
                "Slowest move or Hint, while 5 screenshots of 20 MB are read",
                max(waits),
                0.3,
                "s",
                2,
            ),
            under("The bot's peak memory meanwhile", peak_mebibytes(bot), 100, "MiB", 0),
            under("The reader's", peak_of(child.pid), 200, "MiB", 0),
        ]


if __name__ == "__main__":
    report(bursts, review, pictures)
