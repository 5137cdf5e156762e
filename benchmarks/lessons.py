"""Whether puzzles need reasoning, and how soon they come. Run as `python -m benchmarks.lessons`."""

from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean

from benchmarks.hunches import HUNCHES, OTHER_HUNCHES, chance_of
from benchmarks.report import percentile, print_table
from benchmarks.standin import Result, fresh_bot, report, seconds_to_answer, under, users
from bot.game.puzzles.kinds import Kind
from bot.game.puzzles.supply import STOCKED, puzzles_of
from tests.standin import eventually

PRESSES = 200
MOST_SOLVED = 0.4


def solved_by_hunches() -> dict[str, list[float]]:
    stocks = [[*islice(puzzles_of(kind, Random(1)), 400)] for kind in STOCKED]
    return {
        name: [fmean(chance_of(hunch, puzzle) for puzzle in stock) for stock in stocks]
        for name, hunch in (HUNCHES | OTHER_HUNCHES).items()
    }


async def next_puzzle(folder: Path) -> list[Result]:
    results = []
    async with fresh_bot(folder, latency=0) as (discord, _):
        await seconds_to_answer(first := await discord.slash("learn"))
        for kind in Kind:
            times = []
            for _ in range(PRESSES):
                press = await discord.click(
                    first.original, f"lesson1:puzzle:{kind}", user=next(users)
                )
                await eventually(press.acknowledged.is_set)
                assert f"Lesson {kind} of 8" in first.texts[0]
                times.append(press.acknowledged_after * 1000)
            results.append(
                under(f"Lesson {kind}: next puzzle, p99", percentile(times, 99), 200, "ms", 0)
            )
    best = max(map(max, solved_by_hunches().values()))
    return [*results, under("The best hunch solves", best * 100, MOST_SOLVED * 100, "%", 0)]


if __name__ == "__main__":
    rows = [
        [name, "yes" if name in HUNCHES else "no", *(f"{share:.0%}" for share in shares)]
        for name, shares in solved_by_hunches().items()
    ]
    print_table(["Taps the cells with the", "Filtered by", *map(str, STOCKED)], rows)
    report(next_puzzle)
