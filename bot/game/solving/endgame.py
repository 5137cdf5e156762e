"""Plays an endgame perfectly, by trying every move against every layout that fits.

A set of layouts is one integer, with a bit for each.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations

from bot.game.grid import Grid, Layer, indices
from bot.game.solving.budget import Budget
from bot.game.solving.clues import Clue, simplify


class Ending:
    """The search of one endgame. Whatever it does may raise `OutOfWork`."""

    def __init__(
        self, grid: Grid, clues: Sequence[Clue], hidden: Layer, mines_left: int, budget: Budget
    ) -> None:
        self._budget, self._wins = budget, dict[int, int]()
        layouts = list(_layouts(clues, hidden, mines_left, budget))
        budget.spend(len(layouts) * hidden.bit_count() // 2)
        self._count, self._cells = len(layouts), {}
        for cell in indices(hidden):
            by_number = [0] * 9
            for number, mines in enumerate(layouts):
                if not mines >> cell & 1:
                    by_number[(mines & grid.near[cell]).bit_count()] |= 1 << number
            self._cells[cell] = [showing for showing in by_number if showing]

    def best_move(self) -> int | None:
        """The bit index of the guess that wins most often. None if no guess can tell anything."""
        return self._best((1 << self._count) - 1, self._cells)[1]

    def chance_to_win(self, cell: int, budget: Budget) -> Fraction:
        """The share of the layouts that a guess at this bit index wins, with perfect play after."""
        self._budget = budget
        wins = sum(self._wins_of(outcome, self._cells) for outcome in self._cells[cell])
        return Fraction(wins, self._count)

    def _best(self, layouts: int, cells: dict[int, list[int]]) -> tuple[int, int | None]:
        """How many of `layouts` perfect play wins, and its move.

        `cells` has, for each cell, the layouts in which it shows each number.
        """
        self._budget.spend(4 + 2 * len(cells))
        telling = {}
        for cell, outcomes in cells.items():
            possible = [fitting for outcome in outcomes if (fitting := outcome & layouts)]
            if len(possible) > 1:
                telling[cell] = possible
        survivors = {cell: sum(outcomes).bit_count() for cell, outcomes in telling.items()}

        most, move = 1, None
        for cell in sorted(telling, key=survivors.__getitem__, reverse=True):
            wins = survivors[cell]
            if wins <= most:
                break
            for outcome in telling[cell]:
                wins -= outcome.bit_count() - self._wins_of(outcome, telling)
                if wins <= most:
                    break
            else:
                most, move = wins, cell
            if survivors[cell] == layouts.bit_count():
                break  # nothing beats learning for free
        return most, move

    def _wins_of(self, layouts: int, cells: dict[int, list[int]]) -> int:
        if layouts.bit_count() == 1:
            return 1
        if layouts not in self._wins:
            self._wins[layouts] = self._best(layouts, cells)[0]
        return self._wins[layouts]


def _layouts(clues: Sequence[Clue], hidden: Layer, left: int, budget: Budget) -> Iterator[Layer]:
    budget.spend(4 + 2 * len(clues))
    known, clues = simplify(clues)
    hidden, left = hidden & ~known.cells, left - known.mines.bit_count()
    if not 0 <= left <= hidden.bit_count():
        return
    if not clues:
        for chosen in combinations([1 << cell for cell in indices(hidden)], left):
            yield known.mines | sum(chosen)
    elif all(0 <= clue.need <= clue.cells.bit_count() for clue in clues):
        cell = clues[0].cells & -clues[0].cells
        for mine in 0, 1:
            for rest in _layouts([Clue(0, cell, mine), *clues], hidden, left, budget):
                yield known.mines | rest
