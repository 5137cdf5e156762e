"""How good the guesses are with no mine count. Run as `python -m benchmarks.guesses`."""

from collections.abc import Iterator
from random import Random
from statistics import mean

from benchmarks.report import print_machine, print_table
from bot.game import Position, analyse, generate
from bot.game.teaching.guesses import Guesses
from bot.game.view import View

SIZES = (9, 9), (16, 16), (30, 16)


def stuck_games(count: int) -> Iterator[tuple[Position, int]]:
    """Play random boards of 15% to 20% mines until the numbers prove no cell safe."""
    rng = Random(1)
    while count:
        width, height = SIZES[count % len(SIZES)]
        mines = round(width * height * rng.uniform(0.15, 0.2))
        board = generate(width, height, mines, logic="luck", rng=rng)
        grid, opened = board.grid, board.opening
        while safe := analyse(position := Position.seen(grid, board.layout, opened)).safe:
            opened |= grid.flood(grid.layer(safe), board.layout)
        if opened != board.safe:
            count -= 1
            yield position, mines


def errors(count: int) -> tuple[float, float]:
    """The mean error of the stated chance, and the mean risk beyond that of the safest cell."""
    misstated, needless = [], []
    for position, mines in stuck_games(count):
        true, guess = analyse(position, mines).chances, Guesses(View.of(position, None)).best()
        if true and guess:
            misstated.append(abs(float(guess.risk - true[guess.cell])))
            needless.append(float(true[guess.cell] - min(true.values())))
    return mean(misstated), mean(needless)


if __name__ == "__main__":
    misstated, needless = errors(1500)
    print_machine()
    print_table(
        ["Measure", "Mean", "Target"],
        [
            ["Error of the stated chance", f"{misstated:.3f}", "0.08"],
            ["Risk beyond the safest cell's", f"{needless:.3f}", "0.06"],
        ],
    )
