"""How often the solver wins a random board by always playing the safest cell.

Run as `python -m benchmarks.win_rate [GAMES]`.
"""

import sys
from math import sqrt
from random import Random

from benchmarks.report import print_machine, print_table
from bot.game import Budget, Cell, Level, Position, analyse
from bot.game.deduction import Deduction
from bot.game.grid import grid_for
from bot.game.scatter import scatter
from bot.inputs.options import PRESETS, Size

# From b1f6c1c4/MineSweeperProb, whose solver also looks ahead.
BEST_PUBLISHED = {"beginner": 97.2, "intermediate": 89.1, "expert": 53.5}
STARTS = {"beginner": (2, 2), "intermediate": (3, 3), "expert": (3, 3)}


def wins(size: Size, start: Cell, rng: Random) -> bool:
    grid = grid_for(size.width, size.height)
    mines = scatter(size.mines, grid.everything ^ grid.around(start), rng)
    # Deduction makes only the moves that a player could prove, and makes them quickly.
    game = Deduction(grid, mines, grid.bit(start), Budget(10**9))
    while not game.solve(Level.COUNT):
        chances = analyse(Position.seen(grid, mines, game.opened, game.flagged), size.mines).chances
        if not chances:
            return False  # "unknown" counts as a loss
        # Among equals, the cell with the fewest hidden neighbours is likeliest to be a blank.
        guess = min(chances, key=lambda c: (chances[c], (grid.around(c) & game.hidden).bit_count()))
        if grid.bit(guess) & mines:
            return False
        game.uncover(grid.bit(guess))
    return True


def main(games: int) -> None:
    print_machine()
    rows = []
    for name, size in PRESETS.items():
        rng = Random(1)
        rate = sum(wins(size, STARTS[name], rng) for _ in range(games)) / games
        margin = 1.96 * sqrt(rate * (1 - rate) / games)
        rows.append([name, f"{rate:.1%} ± {margin * 100:.1f}", f"{BEST_PUBLISHED[name]}%"])
    print_table(["Board", f"Won, of {games:,}", "Best published"], rows)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
