"""Times the pictures and hints of Expert boards. Run as `python -m benchmarks.pictures`."""

from functools import partial
from itertools import count
from random import Random
from statistics import median

from benchmarks.report import cpu_milliseconds, percentile, print_machine, print_table
from bot.draw.picture import solution_picture
from bot.game import generate
from bot.game.teaching.walk import walk_to


def main() -> None:
    boards = [generate(30, 16, 99, logic="hard", rng=Random(seed)) for seed in range(100)]
    pictures = [cpu_milliseconds(partial(solution_picture, board), 1)[0] for board in boards]
    hints = []
    for board in boards:
        for number in count():
            hints += cpu_milliseconds(partial(walk_to, board, number), 1)
            if walk_to(board, number).is_last:
                break
    rows = [
        [name, *(f"{figure:.1f}" for figure in (median(times), percentile(times, 95), max(times)))]
        for name, times in [("Draw a picture", pictures), ("Find a hint", hints)]
    ]
    print_machine()
    print_table(["`hard` Expert", "Median, ms", "p95, ms", "Slowest, ms"], rows)


if __name__ == "__main__":
    main()
