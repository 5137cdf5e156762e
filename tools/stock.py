"""Rewrites the stock of puzzles for /learn. Run as `python tools/stock.py [LESSON…]`.

It takes a random puzzle and changes a few cells at a time, keeping each change that leaves it of
its kind and no easier to solve by hunches. A puzzle joins the stock if no hunch then solves over a
fifth of that.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.hunches import HUNCHES, chance_of
from bot.game import Budget, Position
from bot.game.puzzles.answers import layout_with_a_mine_at
from bot.game.puzzles.kinds import Kind, kind_of
from bot.game.puzzles.puzzle import Puzzle
from bot.game.puzzles.search import candidates, teaches
from bot.game.puzzles.supply import STOCK_FOLDER, STOCKED

SIZE = 400
MOST_SOLVED = 0.2
CHANGES = 150


def chances(puzzle: Puzzle) -> list[float]:
    return [chance_of(hunch, puzzle) for hunch in HUNCHES.values()]


def variations(puzzle: Puzzle, kind: Kind, rng: Random) -> Iterator[Puzzle]:
    position, grid = puzzle.position, puzzle.position.grid
    flagged, opened = grid.layer(position.flags), grid.layer(position.numbers)
    doubtful = grid.cells(position.hidden & ~puzzle.safe & grid.grow(opened))
    mines, score = flagged | layout_with_a_mine_at(puzzle, doubtful[0]), sum(chances(puzzle))
    cells = [grid.bit(cell) for cell in grid.cells(grid.everything)]
    for _ in range(CHANGES):
        new_mines, new_opened = mines, opened
        for cell in rng.sample(cells, rng.randint(1, 3)):
            if cell & flagged:
                continue
            if cell & new_opened or (not cell & new_mines and rng.random() < 0.5):
                new_opened ^= cell
            else:
                new_mines ^= cell
        new_opened = grid.flood(new_opened, new_mines)
        changed = Puzzle.of(Position.seen(grid, new_mines, new_opened, flagged))
        if kind_of(changed) is kind and (new_score := sum(chances(changed))) <= score + 0.5:
            mines, opened, score = new_mines, new_opened, new_score
            yield changed


def stock_of(kind: Kind) -> list[str]:
    rng, stock, solved = Random(kind.value), set[str](), [0.0] * len(HUNCHES)
    for seed in candidates(kind, rng, Budget(10**12)):
        for puzzle in variations(seed, kind, rng):
            name = min(puzzle.turned(way).written for way in range(8))
            totals = [sum(pair) for pair in zip(solved, chances(puzzle), strict=True)]
            is_hard_enough = max(totals) <= MOST_SOLVED * (len(stock) + 5)
            if name not in stock and is_hard_enough and teaches(puzzle, kind):
                stock.add(name)
                solved = totals
                break  # the next would look much the same
        if len(stock) == SIZE:
            break
    return sorted(stock)


if __name__ == "__main__":
    for lesson in map(Kind, map(int, sys.argv[1:])) if sys.argv[1:] else STOCKED:
        path = Path(str(STOCK_FOLDER)) / f"{lesson.value}.txt"
        path.write_text("\n".join(stock_of(lesson)) + "\n", encoding="ascii")
        print(f"Lesson {lesson.value}: {SIZE} puzzles.", flush=True)
