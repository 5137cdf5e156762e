"""Chooses the guess, for every kind of help, and weighs any other guess in the same way."""

from collections.abc import Mapping
from fractions import Fraction
from math import prod
from typing import NamedTuple

from bot.game.grid import Cell
from bot.game.solving import Guesser
from bot.game.view import View

# With estimates alone, a much safer guess than a toss-up is what a player expects to be given.
_TOSS_UP_FIRST = Fraction(1, 5)
# Guesses whose chances are this close are chosen between by what they tell.
AS_SAFE = Fraction(1, 100)


class Guess(NamedTuple):
    cell: Cell
    risk: Fraction
    is_exact: bool = True
    wins: Fraction | None = None  # with perfect play, if the endgame was searched
    toss_up: tuple[Cell, ...] = ()  # the one that it is a part of
    safer: "Guess | None" = None  # the safest, if that is clearly safer than this best one


class Guesses:
    """The guesses in a view that proves no cell safe."""

    def __init__(self, view: View) -> None:
        self._view, self._chances = view, likely_chances(view)
        total = view.known_total if view.proven.chances and view.is_whole else None
        self._guesser = None if total is None else Guesser(view.bare, total)

    def best(self) -> Guess | None:
        """Find the best guess. None if each cell is a mine, or may turn on an unclear one."""
        view = self._view
        if len(view.proven.mines) == len(self._chances):
            return None
        cell = view.grid.cell(self._guesser.choose()) if self._guesser else self._by_estimates()
        if cell is None:
            return None
        best, safest = self.at(cell), self.safest()
        return best._replace(safer=safest if best.risk - safest.risk > AS_SAFE else None)

    def safest(self) -> Guess:
        cells = sorted(self._chances, key=self._view.grid.index)
        return self.at(min(cells, key=self._chances.__getitem__))

    def at(self, cell: Cell) -> Guess:
        """Weigh a guess. Its chance to win is known only once `best` has searched for that."""
        guesser = self._guesser
        wins = guesser.chance_to_win(self._view.grid.index(cell)) if guesser else None
        toss_up = next((group for group in self._view.toss_ups if cell in group), ())
        return Guess(cell, self._chances[cell], bool(self._view.proven.chances), wins, toss_up)

    def _by_estimates(self) -> Cell | None:
        view, chances = self._view, self._chances
        cells = chances.keys() - view.likeliest.proven.mines - view.proven.mines
        cells -= view.swayed
        if not (cells := cells - view.flags or cells):
            return None
        least = min(chances[cell] for cell in cells)
        tosses = [cell for group in view.toss_ups for cell in group if cell in cells]
        if tosses and least >= _TOSS_UP_FIRST:
            return tosses[0]
        alike = sorted(cell for cell in cells if chances[cell] <= least + AS_SAFE)
        return max(alike, key=lambda cell: (_promise(view, cell), -chances[cell]))


def likely_chances(view: View) -> Mapping[Cell, Fraction]:
    """Each hidden cell's chance of a mine. What the picture leaves in doubt counts for half."""
    if view.proven.chances or view.likeliest is view:
        return view.chances
    likeliest = view.likeliest.chances
    return {cell: (chance + likeliest[cell]) / 2 for cell, chance in view.chances.items()}


def _promise(view: View, cell: Cell) -> float:
    """Rate what a guess may tell, by the chance that no more mines touch it."""
    around = view.grid.cells(view.grid.around(cell))
    unknown = [
        view.chances[each] for each in around if each != cell and 0 < view.chances.get(each, 0) < 1
    ]
    return prod(1 - float(each) for each in unknown) if unknown and view.sees_all_round(cell) else 0
