"""Finds the fewest numbers that prove a step, from what a player sees."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from bot.game.grid import Cell, Layer, indices
from bot.game.solving.budget import Budget, OutOfWork
from bot.game.solving.clues import Clue, Settled, independent_parts, settled_by_one
from bot.game.solving.solver import Position, settle


@dataclass(frozen=True)
class Proof:
    """The `numbers`, with the position's flags, prove the cells `safe` and `mines`.

    No number can be left out. `fewest` is False if the search for a shorter proof gave up.
    """

    numbers: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    fewest: bool


def shortest_proof(
    position: Position, *, of_safety: bool = False, budget: Budget | None = None
) -> Proof | None:
    """The shortest proof of any cell, or `of_safety` of a safe one.

    None if the numbers prove no such cell. Raises `OutOfWork` if that is unknown.
    """
    budget = budget or Budget(200_000)

    def proven(clues: Sequence[Clue]) -> Layer:
        found = settle(clues, budget) or Settled()
        return found.safe if of_safety else found.cells

    clues = position.clues()
    # Looking for these first keeps easy steps quick, however tangled the rest of the board is.
    best: Sequence[Clue] = [clue for clue in clues if settled_by_one(clue).safe][:1]
    fewest = True
    if not best:
        best, fewest = fewest_clues(clues, proven)
        if not best:
            return None

    grid, found = position.grid, settle(best, Budget()) or Settled()
    return Proof(
        numbers=tuple(grid.cell(clue.at) for clue in sorted(best)),
        safe=tuple(grid.cells(found.safe)),
        mines=tuple(grid.cells(found.mines)),
        fewest=fewest,
    )


def fewest_clues(
    clues: Sequence[Clue], proven: Callable[[Sequence[Clue]], Layer]
) -> tuple[Sequence[Clue], bool]:
    """Find the smallest group of clues that proves something, and say if it is sure to be."""
    parts = [part for part in independent_parts(clues) if proven(part)]
    if not parts:
        return [], True
    best = _without_spares(min(parts, key=len), proven)
    try:
        groups = _linked_groups([clue for part in parts for clue in part], len(best) - 1)
        return next(filter(proven, groups), best), True
    except OutOfWork:
        return best, False


def _without_spares(
    clues: Sequence[Clue], proven: Callable[[Sequence[Clue]], Layer]
) -> Sequence[Clue]:
    """Drop runs of clues, halving their length down to one, while something is still proven."""
    run = len(clues)
    while run > 1:
        run = (run + 1) // 2
        for first in reversed(range(0, len(clues), run)):
            rest = [*clues[:first], *clues[first + run :]]
            if proven(rest):
                clues = rest
    return clues


def _linked_groups(clues: Sequence[Clue], largest: int) -> Iterator[list[Clue]]:
    """Every group of clues that is joined up by shared cells, smallest first."""
    links = [
        sum(1 << number for number, other in enumerate(clues) if clue.cells & other.cells)
        for clue in clues
    ]
    # Each group, as a set of positions in `clues`, with the clues that it touches.
    groups = {0: 0}
    for _ in range(largest):
        smaller, groups = groups, {}
        # Each is yielded as it is found, so that the caller's budget bounds the memory too.
        for group, touched in smaller.items():
            for added in indices(touched & ~group) if group else range(len(clues)):
                if (grown := group | 1 << added) not in groups:
                    groups[grown] = touched | links[added]
                    yield [clues[number] for number in indices(grown)]
