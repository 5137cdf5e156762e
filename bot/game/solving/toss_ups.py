"""Finds guesses that no later move can spare the player."""

from collections.abc import Sequence

from bot.game.grid import Grid, Layer, indices
from bot.game.solving.clues import Clue, simplify


def toss_up(grid: Grid, clues: Sequence[Clue], mines: Layer) -> Layer:
    """Find two cells of which one is a mine, where nothing can ever say which. Returns 0 if none.

    `mines` are those that are proven: they will never show a number.
    """
    clues = [clue.given(0, mines) for clue in clues]
    for pair in (clue.cells for clue in clues if clue.need == 1 and clue.cells.bit_count() == 2):
        one, other = (
            simplify([clue.given(0, 1 << at) for clue in clues])[0].mines | 1 << at
            for at in indices(pair)
        )
        witnesses = indices(grid.grow(one | other) & ~(one | other | mines))
        if (
            not one & other
            and one.bit_count() == other.bit_count()
            and all(
                (grid.near[at] & one).bit_count() == (grid.near[at] & other).bit_count()
                for at in witnesses
            )
        ):
            return pair
    return 0
