"""Times `generate` beside Simon Tatham's Mines and ms-toollib.

Run as `python -m benchmarks.generation`. Needs Debian's sgt-puzzles and the dev dependencies.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

import ms_toollib

from benchmarks.report import cpu_milliseconds, percentile, print_machine, print_table
from bot.game import NoSuchBoard, generate
from bot.inputs.options import PRESETS, Size

BOARDS = 500
TOOLLIB_BOARDS = 200
ROUNDS = 10
TARGETS = {
    Size(8, 8, 13): 1.0,
    Size(9, 9, 10): 1.0,
    Size(16, 16, 40): 0.3,
    Size(30, 16, 99): 0.2,
    Size(30, 16, 170): 0.2,
}
TOOLLIB_TARGETS = {Size(9, 9, 10): 0.7}
HARD_P99_TARGET = 8
EVIL_BOARDS = 100
EVIL_MEDIAN_TARGET = 20
SGT_MINES = shutil.which("sgt-mines", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))


def tatham(size: Size, boards: int, seed: int) -> list[float]:
    game = f"{size.width}x{size.height}n{size.mines}#{seed}"
    command = [str(SGT_MINES), "--generate", str(boards), "--time-generation", game]
    lines = subprocess.check_output(command, text=True).splitlines()
    return [float(line.split()[-1]) * 1000 for line in lines]


def medians(size: Size) -> tuple[float, float, float]:
    """Ours, Tatham's and ms-toollib's, taking turns so that a noisy neighbour slows all alike."""
    request = size.height, size.width, size.mines, size.height // 2, size.width // 2
    modes: dict[Callable[..., object], list[float]] = {ms_toollib.laymine_solvable_adjust: []}
    if size.mines < 100:  # plain redealing never finishes a dense board
        modes[ms_toollib.laymine_solvable] = []
    ours, theirs = [], []
    for seed in range(ROUNDS):
        ours += cpu_milliseconds(partial(generate, *size, rng=Random(seed)), BOARDS // ROUNDS)
        for mode, times in modes.items():
            times.extend(cpu_milliseconds(partial(mode, *request), TOOLLIB_BOARDS // ROUNDS))
        theirs += tatham(size, BOARDS // ROUNDS, seed)
    return median(ours), median(theirs), min(map(median, modes.values()))


def beside_expert(size: Size, logic: str, boards: int) -> tuple[list[float], float]:
    """Our times, and Tatham's median for Expert. They take turns, as the machine's speed drifts."""
    deal, ours, theirs = partial(generate, *size, logic=logic, rng=Random(1)), [], []
    for seed in range(ROUNDS):
        ours += cpu_milliseconds(deal, boards // ROUNDS)
        theirs += tatham(PRESETS["expert"], BOARDS // ROUNDS, seed)
    return ours, median(theirs)


def give_up(size: Size) -> None:
    try:
        generate(*size, logic="hard", rng=Random(1))
    except NoSuchBoard:
        return
    raise AssertionError(f"{size} was meant to be impossible")


def label(size: Size) -> str:
    return f"{size.width}×{size.height}/{size.mines}"


def main() -> int:
    if not SGT_MINES:
        sys.exit("sgt-mines is missing: apt-get install sgt-puzzles")
    print_machine()
    rows, missed = [], False
    for size, target in TARGETS.items():
        fair, peer, rust = medians(size)
        missed |= fair / peer > target or fair / rust > TOOLLIB_TARGETS.get(size, 1)
        figures = fair, peer, rust, fair / peer, target, fair / rust
        rows.append([label(size), *(f"{figure:.2f}" for figure in figures)])
    heading = [
        "Board",
        "`fair`, ms",
        "Tatham, ms",
        "ms-toollib, ms",
        "÷ Tatham",
        "Target",
        "÷ ms-toollib",
    ]
    print_table(heading, rows)

    rows = []
    for size in PRESETS.values():
        times, expert = beside_expert(size, "hard", BOARDS)
        ratio = percentile(times, 99) / expert
        missed |= ratio > HARD_P99_TARGET
        figures = median(times), percentile(times, 99), ratio, HARD_P99_TARGET
        rows.append([label(size), *(f"{figure:.0f}" for figure in figures)])
    print_table(
        ["Board", "`hard` median, ms", "p99, ms", "p99 ÷ Tatham's Expert median", "Target"], rows
    )

    rows = []
    for size in Size(8, 8, 13), *PRESETS.values():
        times, expert = beside_expert(size, "evil", EVIL_BOARDS)
        ratio = median(times) / expert
        missed |= ratio > EVIL_MEDIAN_TARGET
        figures = median(times), max(times), ratio, EVIL_MEDIAN_TARGET
        rows.append([label(size), *(f"{figure:.0f}" for figure in figures)])
    heading = ["Board", "`evil` median, ms", "Slowest, ms", "Median ÷ Tatham's Expert", "Target"]
    print_table(heading, rows)

    rows = []
    for width, height in (10, 9), (15, 15), (25, 18), (30, 30):
        size = Size(width, height, width * height // 5)
        fair = median(cpu_milliseconds(partial(generate, *size, rng=Random(1)), BOARDS))
        theirs = median(tatham(size, BOARDS, 1))
        rows.append([str(width * height), *(f"{x:.2f}" for x in (fair, theirs, fair / theirs))])
    print_table(["Cells, 20% mines", "`fair`, ms", "Tatham, ms", "÷ Tatham"], rows)

    impossible = Size(4, 4, 1), Size(30, 4, 1), Size(30, 30, 1)
    waits = [cpu_milliseconds(partial(give_up, size), 1)[0] for size in impossible]
    print_table(
        ["`hard`", *map(label, impossible)], [["Gives up after, ms", *map("{:.0f}".format, waits)]]
    )
    return missed


if __name__ == "__main__":
    sys.exit(main())
