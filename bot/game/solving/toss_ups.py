"""Finds guesses that no later move can spare the player."""

from collections.abc import Iterator, Sequence

from bot.game.grid import Grid, Layer, indices
from bot.game.solving.clues import Clue, simplify


def toss_ups(grid: Grid, clues: Sequence[Clue], mines: Layer) -> Iterator[Layer]:
    """Yield each group of cells of which one half are mines, where nothing can ever say which.

    `mines` are those that are proven: they will never show a number.
    """
    clues = [left for clue in clues if (left := clue.given(0, mines)).cells]
    for pair in {clue.cells: 0 for clue in clues if clue.need == 1 and clue.cells.bit_count() == 2}:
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
            yield one | other
