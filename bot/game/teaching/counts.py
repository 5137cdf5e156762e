"""Arguments from the number of mines that are left."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.game.areas import Area
from bot.game.grid import Grid, Layer, indices
from bot.game.solving import (
    Budget,
    Clue,
    OutOfWork,
    Settled,
    Sweep,
    independent_parts,
    reach,
    settle,
)

_MOST_GROUPS = 6
_LONGEST_SIDE = 14
_WORK = 50_000


class Sum(NamedTuple):
    """Proven mines, and groups that share no cell, hold all that are left. The rest is safe."""

    mines: Layer
    groups: tuple[Clue, ...]


class Misfit(NamedTuple):
    """If a cell were the opposite, the hidden cells would hold from `least` to `most` mines."""

    least: int
    most: int


def by_sum(grid: Grid, clues: Sequence[Clue], left: int) -> Sum | None:
    """Find a `Sum` that accounts for all the mines left, and that fits a small picture."""
    budget = Budget(_WORK)

    def search(rest: Sequence[Clue], need: int, chosen: tuple[Clue, ...]) -> Sum | None:
        if not need:
            return Sum(mines, chosen)
        for place, clue in enumerate(rest if len(chosen) < _MOST_GROUPS else ()):
            budget.spend(20 + len(rest))
            if clue.need <= need and _is_small(grid, (*chosen, clue)):
                apart = [other for other in rest[place + 1 :] if not other.cells & clue.cells]
                if found := search(apart, need - clue.need, (*chosen, clue)):
                    return found
        return None

    try:
        mines = (settle(clues, budget) or Settled()).mines
        unmet = [rest for clue in clues if (rest := clue.given(0, mines)).need]
        return search(unmet, left - mines.bit_count(), ())
    except OutOfWork:
        return None


def by_misfit(
    clues: Sequence[Clue], hidden: Layer, left: int, proven: Settled
) -> tuple[Settled, Misfit] | None:
    """A `proven` cell whose opposite would need too many mines, or have room for too few."""
    budget, inland = Budget(_WORK), hidden & ~reach(clues)
    try:
        for cell in (1 << at for at in indices(proven.cells)):
            shows = Settled(cell & proven.safe, cell & proven.mines)
            supposed = [clue.given(safe=shows.mines, mines=shows.safe) for clue in clues]
            parts = [Sweep(p, budget, hidden).ways for p in independent_parts(supposed)]
            own = shows.safe.bit_count()
            least = own + sum(min(ways, default=0) for ways in parts)
            most = own + sum(max(ways, default=0) for ways in parts) + (inland & ~cell).bit_count()
            if not least <= left <= most:
                # Cells that no number touches are all alike.
                return Settled(inland) if shows.safe & inland else shows, Misfit(least, most)
    except OutOfWork:
        pass
    return None


def _is_small(grid: Grid, groups: Sequence[Clue]) -> bool:
    area = Area.around(grid, [grid.cell(clue.at) for clue in groups])
    return max(map(len, area)) <= _LONGEST_SIDE
