"""Lists every layout of a small group of clues, which takes less time than setting up a sweep."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import combinations
from operator import and_, or_

from bot.game.grid import Layer, indices
from bot.game.solving import Budget, Clue, Sweep

_MOST_LAYOUTS = 100


def proved_by(clues: Sequence[Clue], budget: Budget) -> Layer:
    """Find the cells on which all layouts agree. At least one layout must fit the clues."""
    layouts, seen = [0], 0
    for _, cells, need in clues:
        ways = _subsets(cells ^ cells & seen)
        layouts = [
            layout | way
            for layout in layouts
            for way in ways.get(need - (layout & cells).bit_count(), ())
        ]
        seen |= cells
        budget.spend(4 + len(layouts))
        if len(layouts) > _MOST_LAYOUTS:
            return Sweep(clues, budget).settled().cells
    return seen ^ reduce(or_, layouts) | reduce(and_, layouts)


@lru_cache(maxsize=512)
def _subsets(cells: Layer) -> dict[int, list[Layer]]:
    bits = [1 << at for at in indices(cells)]
    return {size: [*map(sum, combinations(bits, size))] for size in range(len(bits) + 1)}
