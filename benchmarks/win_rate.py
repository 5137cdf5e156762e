"""How often the solver wins a random board, and what a guess costs.

Run as `python -m benchmarks.win_rate [GAMES]`. Needs Debian's sgt-puzzles.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from statistics import median

from benchmarks.generation import tatham
from benchmarks.report import percentile, print_machine, print_table
from bot.game import Budget, Level, Position, best_guess
from bot.game.dealing import Deduction, scatter
from bot.game.grid import grid_for
from bot.inputs.options import PRESETS

# Expert is from DavidNHill/JSMinesweeper, and the others from b1f6c1c4/MineSweeperProb.
BEST_PUBLISHED = {"beginner": 97.2, "intermediate": 89.1, "expert": 54.3}
STARTS = {"beginner": (2, 2), "intermediate": (3, 3), "expert": (3, 3)}


def play(name: str, seed: int) -> tuple[bool, list[float]]:
    """Whether the game is won, and the CPU milliseconds of each guess."""
    size, start, times = PRESETS[name], STARTS[name], []
    grid = grid_for(size.width, size.height)
    mines = scatter(size.mines, grid.everything ^ grid.around(start), Random(seed))
    # Deduction makes only the moves that a player could prove, and makes them quickly.
    game = Deduction(grid, mines, grid.bit(start), Budget(10**9))
    while not game.solve(Level.COUNT):
        position, began = Position.seen(grid, mines, game.opened, game.flagged), time.process_time()
        guess = grid.bit(best_guess(position, size.mines))
        times.append((time.process_time() - began) * 1000)
        if guess & mines:
            return False, times
        game.uncover(guess)
    return True, times


def main(games: int) -> None:
    print_machine()
    rows, peer = [], median(tatham(PRESETS["expert"], 200, 1))
    for name in BEST_PUBLISHED:
        with ProcessPoolExecutor() as pool:
            results = list(pool.map(partial(play, name), range(games), chunksize=100))
        rate = sum(won for won, _ in results) / games
        margin = 1.96 * sqrt(rate * (1 - rate) / games)
        times = [each for _, guesses in results for each in guesses]
        p99 = percentile(times, 99)
        costs = [f"{figure:.1f}" for figure in (median(times), p99, p99 / peer)]
        rows.append([name, f"{rate:.1%} ± {margin * 100:.1f}", f"{BEST_PUBLISHED[name]}%", *costs])
    heading = ["Board", f"Won, of {games:,}", "Best published", "A guess, median ms", "p99, ms"]
    print_table([*heading, "p99 ÷ Tatham's Expert median"], rows)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20_000)
