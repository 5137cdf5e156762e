"""The numbers that can be seen, solved together with whatever may lie past a cut side."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from functools import cached_property

from bot.game.grid import Cell, Layer
from bot.game.solving import (
    Analysis,
    Budget,
    Clue,
    Position,
    analyse,
    estimated_chances,
    independent_parts,
    mine_chances,
    reach,
    simplify,
    toss_ups,
)

# It takes two, as a number in the second may settle a toss-up.
_LINES = 2


class Surroundings:
    """A position with more hidden lines at each cut side. It names only the cells that are seen."""

    def __init__(self, seen: Position, cut: Collection[str]) -> None:
        left, top = _LINES * ("left" in cut), _LINES * ("top" in cut)
        self._seen, self._left, self._top = seen.grid, left, top
        self._wide = Position(
            left + seen.width + _LINES * ("right" in cut),
            top + seen.height + _LINES * ("bottom" in cut),
            {(x + left, y + top): number for (x, y), number in seen.numbers.items()},
            frozenset((x + left, y + top) for x, y in seen.flags),
        )
        self._grid = self._wide.grid

    @cached_property
    def proven(self) -> Analysis:
        """What the numbers prove, whatever lies beyond."""
        consistent, safe, mines = self._solved
        return Analysis(consistent, frozenset(self._cells(safe)), frozenset(self._cells(mines)))

    def counted(self, total: int) -> tuple[dict[Cell, Fraction] | None, bool]:
        """Each cell's chance of a mine if `total` are in sight, and whether those are exact.

        There are none if no layout fits. May raise `OutOfWork`.
        """
        seen = self._cells(self._wide.hidden)
        hidden, left = self._layer(seen), total - len(self._wide.flags)
        found = mine_chances(self._wide.clues(), hidden, left, Budget())
        groups = map(reach, independent_parts(self._unsettled()))
        is_exact = not any(group & hidden and group & ~hidden for group in groups)
        chances = None if found is None else {cell: found[self._index(cell)] for cell in seen}
        return chances, is_exact

    def estimates(self) -> dict[Cell, Fraction]:
        wide = self._wide
        found = estimated_chances(wide.clues(), wide.hidden, len(wide.numbers))
        return {cell: found[self._index(cell)] for cell in self._cells(wide.hidden)}

    def toss_ups(self, mines: Collection[Cell], total: int | None) -> Iterator[tuple[Cell, ...]]:
        """Yield each toss-up that is wholly in sight, given the proved `mines` and any `total`."""
        known = self._solved[2] | self._layer(mines) | self._grid.layer(self._wide.flags)
        clues = self._unsettled()
        if total is not None:
            seen = self._layer(self._seen.cells(self._seen.everything))
            hidden = self._wide.hidden & seen & ~known
            clues.append(Clue(0, hidden, total - (known & seen).bit_count()))
        for group in toss_ups(self._grid, clues, known):
            if len(cells := self._cells(group)) == group.bit_count():
                yield tuple(cells)

    def linked_to(self, cells: Collection[Cell]) -> frozenset[Cell]:
        """The unproved cells on or beside these, and all that numbers link to those."""
        _, safe, mines = self._solved
        near = self._grid.grow(self._layer(cells)) & self._wide.hidden & ~(safe | mines)
        groups = map(reach, independent_parts(self._unsettled()))
        return frozenset(self._cells(near | sum(group for group in groups if group & near)))

    def sees_all_round(self, cell: Cell) -> bool:
        around = self._grid.near[self._index(cell)]
        return len(self._cells(around)) == around.bit_count()

    @cached_property
    def _solved(self) -> tuple[bool | None, Layer, Layer]:
        if (found := analyse(self._wide)).consistent is None:
            return None, *simplify(self._wide.clues())[0]
        return found.consistent, self._grid.layer(found.safe), self._grid.layer(found.mines)

    def _unsettled(self) -> list[Clue]:
        _, safe, mines = self._solved
        return [left for clue in self._wide.clues() if (left := clue.given(safe, mines)).cells]

    def _index(self, cell: Cell) -> int:
        return self._grid.index((cell[0] + self._left, cell[1] + self._top))

    def _layer(self, cells: Collection[Cell]) -> Layer:
        return sum(1 << self._index(cell) for cell in cells)

    def _cells(self, layer: Layer) -> list[Cell]:
        cells = ((x - self._left, y - self._top) for x, y in self._grid.cells(layer))
        return [cell for cell in cells if cell in self._seen]
