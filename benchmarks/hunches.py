"""Rules of thumb that skip the reasoning. Each ranks the cells that touch numbers."""

from collections.abc import Callable, Sequence
from math import comb, prod
from statistics import fmean, median
from typing import NamedTuple, TypeAlias

from bot.game.grid import indices
from bot.game.puzzles.puzzle import Puzzle
from bot.game.solving import reach


class Neighbour(NamedTuple):
    """A number beside a hidden cell."""

    shows: int
    needs: int
    hidden: int

    @property
    def share(self) -> float:
        return self.needs / self.hidden


# The cells that score lowest are tapped.
Hunch: TypeAlias = Callable[[Sequence[Neighbour]], float]

# The stock of puzzles is chosen to defeat these.
HUNCHES: dict[str, Hunch] = {
    "lowest highest share": lambda near: max(each.share for each in near),
    "lowest mean share": lambda near: fmean(each.share for each in near),
    "lowest lowest share": lambda near: min(each.share for each in near),
    "lowest sum of shares": lambda near: sum(each.share for each in near),
    "lowest sum of numbers": lambda near: sum(each.shows for each in near),
    "lowest highest number": lambda near: max(each.shows for each in near),
    "lowest mean need": lambda near: fmean(each.needs for each in near),
    "fewest numbers": len,
    "most numbers": lambda near: -len(near),
}
# And not these.
OTHER_HUNCHES: dict[str, Hunch] = {
    "lowest median share": lambda near: median(each.share for each in near),
    "highest product of chances": lambda near: -prod(1 - each.share for each in near),
    "lowest pooled share": lambda near: sum(n.needs for n in near) / sum(n.hidden for n in near),
    "lowest lowest number": lambda near: min(each.shows for each in near),
    "lowest sum of needs": lambda near: sum(each.needs for each in near),
    "most hidden cells": lambda near: -max(each.hidden for each in near),
    "highest mean share": lambda near: -fmean(each.share for each in near),
}


def chance_of(hunch: Hunch, puzzle: Puzzle) -> float:
    """That it taps just the answer, if it breaks ties at random."""
    position, clues = puzzle.position, puzzle.position.clues()

    def score(at: int) -> float:
        near = [
            Neighbour(position.numbers[position.grid.cell(c.at)], c.need, c.cells.bit_count())
            for c in clues
            if c.cells >> at & 1
        ]
        return round(hunch(near), 9)

    scores = {at: score(at) for at in indices(reach(clues))}
    right = [scores.pop(at) for at in indices(puzzle.safe & reach(clues))]
    last = max(right, default=0)
    if len(right) < puzzle.safe.bit_count() or any(each < last for each in scores.values()):
        return 0
    tied = right.count(last)
    return 1 / comb(tied + [*scores.values()].count(last), tied)
