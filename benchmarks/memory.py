"""Memory in the real process. Run as `python -m benchmarks.memory [SCENARIO…]`."""

import asyncio
from pathlib import Path
from random import Random

import psutil

from benchmarks.standin import Result, ask, fresh_bot, peak_mebibytes, report, under, users
from bot.game import cell_name
from bot.game.dealing import scatter
from bot.game.grid import grid_for
from tests.standin import StandIn
from tests.standin.playing import answered, board_of, edited, id_of, press, type_moves

INTERACTIONS = 25_000
AT_ONCE = 10


def scattered(side: int, per_cent_open: int, seed: int) -> str:
    """An unfinished game whose numbers join into one frontier that is too tangled to count."""
    grid, rng = grid_for(side, side), Random(seed)
    mines = scatter(side * side // 4, grid.everything, rng)

    def sign(x: int, y: int) -> str:
        number = (grid.around((x, y)) & mines).bit_count()
        is_open = number and not grid.bit((x, y)) & mines and rng.randrange(100) < per_cent_open
        return str(number) if is_open else "?"

    rows = ("".join(sign(x, y) for x in range(side)) for y in range(side))
    return "\n".join([f"Mines: {mines.bit_count()}", *rows])


async def checks(folder: Path) -> list[Result]:
    results = []
    for side in 28, 50:
        async with fresh_bot(folder, latency=0) as (discord, bot):
            await answered(discord.check("1??\n???"))
            before = peak_mebibytes(bot)
            for seed, per_cent_open in enumerate([20, 30, 40, 50] * 3):
                await answered(
                    discord.check(scattered(side, per_cent_open, seed), user=next(users))
                )
            measure = f"Check board on 12 tangled {side}×{side} games: growth of the peak"
            results.append(under(measure, peak_mebibytes(bot) - before, 15, "MiB"))
    return results


async def visit(discord: StandIn, folder: Path) -> None:
    """One new user tries a bit of everything."""
    me = {"user": next(users)}
    board = (await answered(ask(discord))).messages[-1]
    await answered(discord.click(board, board["components"][0]["components"][1]["custom_id"], **me))
    await answered(discord.check(board["content"], **me))
    game = (await answered(discord.slash("play", {"size": "beginner"}, **me))).original
    await press(discord, game, "Hint", **me)
    await type_moves(discord, game, cell_name(min(board_of(game, folder).mines)), **me)
    await press(discord, game, "Review", **me)
    card = (await answered(discord.slash("race", {"size": "beginner"}, **me))).original
    attempt = await press(discord, card, "Play", **me)
    for label in "Give up", "Yes, give up":
        await edited(attempt, discord.click(attempt, id_of(attempt, label), **me))
    await answered(discord.slash("learn", **me))


async def mixed(folder: Path) -> list[Result]:
    async with fresh_bot(folder, latency=0.01) as (discord, bot):
        process, sizes = psutil.Process(bot.process.pid), {}
        discord.limits.wait_for = lambda _: 0
        while (count := len(discord.exchanges)) < INTERACTIONS:
            await asyncio.gather(*(visit(discord, folder) for _ in range(AT_ONCE)))
            sizes[count] = process.memory_info().rss / 2**20
            discord.pictures.clear()
            del discord.messages[: -10 * AT_ONCE]
    first = min(count for count in sizes if count >= INTERACTIONS // 2)
    rate = (sizes[max(sizes)] - sizes[first]) * 3000 / (max(sizes) - first)
    measure = f"Growth in each 3,000 of {INTERACTIONS:,} mixed interactions, in the second half"
    return [under(measure, rate, 0.2, "MiB", 2)]


if __name__ == "__main__":
    report(checks, mixed)
