"""Estimates each cell's chance of a mine when the mine total is not known."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from bot.game.grid import Layer, indices
from bot.game.solving.budget import Budget, OutOfWork
from bot.game.solving.clues import Clue, independent_parts, reach, simplify
from bot.game.solving.sweep import Sweep

# Most games have 12% to 22% mines. That counts for as much as having seen this many cells.
_USUAL_DENSITY, _CELLS_OF_EXPERIENCE = Fraction(18, 100), 200
_NEARLY_SURE = Fraction(1, 50)


def estimated_chances(clues: Sequence[Clue], hidden: Layer, opened: int) -> dict[int, Fraction]:
    """Weigh the layouts that fit by a likely density, and give the chances by bit index.

    The density is the usual one, corrected by the `opened` safe cells and the mines beside them.
    """
    known, left = simplify(clues)
    chances = dict.fromkeys(indices(known.safe), Fraction(0))
    chances |= dict.fromkeys(indices(known.mines), Fraction(1))
    sweeps, budget = [], Budget()
    for part in sorted(independent_parts(left), key=len):
        try:
            sweep = Sweep(part, budget, hidden)
        except OutOfWork:
            sweep = None
        if sweep and sweep.ways:
            sweeps.append(sweep)
        else:
            chances |= _by_the_worst_number(part)
    density = _USUAL_DENSITY
    for _ in range(2):
        for sweep in sweeps:
            chances |= _weighed(sweep, density)
        mines = sum(map(float, chances.values())) + _USUAL_DENSITY * _CELLS_OF_EXPERIENCE
        per_cent = round(100 * mines / (len(chances) + opened + _CELLS_OF_EXPERIENCE))
        density = Fraction(max(1, per_cent), 100)
    return chances | dict.fromkeys(indices(hidden & ~reach(clues)), density)


def _weighed(sweep: Sweep, density: Fraction) -> Iterator[tuple[int, Fraction]]:
    mine, safe = density.numerator, density.denominator - density.numerator
    least, most = min(sweep.ways), max(sweep.ways)
    weights = {count: mine ** (count - least) * safe ** (most - count) for count in sweep.ways}
    total = sum(weights[count] * ways for count, ways in sweep.ways.items())
    return ((cell, Fraction(weight, total)) for cell, weight in sweep.mine_weights(weights))


def _by_the_worst_number(clues: Sequence[Clue]) -> dict[int, Fraction]:
    """Rate the cells of a group that is too tangled to count. None of them is called certain."""
    chances: dict[int, Fraction] = {}
    for clue in clues:
        share = min(Fraction(clue.need, clue.cells.bit_count()), 1 - _NEARLY_SURE)
        for cell in indices(clue.cells):
            chances[cell] = max(chances.get(cell, _NEARLY_SURE), share)
    return chances
