"""The solver that sees only what a player sees."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import comb
from typing import NamedTuple, Self

from bot.game.errors import UserError
from bot.game.grid import Cell, Grid, Layer, grid_for, indices
from bot.game.solving.budget import Budget, OutOfWork
from bot.game.solving.clues import Clue, Settled, independent_parts, reach, simplify
from bot.game.solving.sweep import Sweep


@dataclass(frozen=True)
class Position:
    """The opened cells with their numbers, and any cells that are known to be mines."""

    width: int
    height: int
    numbers: Mapping[Cell, int]
    flags: frozenset[Cell] = frozenset()

    def __post_init__(self) -> None:
        width, height = self.width, self.height
        if not all(0 <= x < width and 0 <= y < height for x, y in (*self.numbers, *self.flags)):
            raise UserError("The position has a cell that is off the board.")
        if not self.flags.isdisjoint(self.numbers):
            raise UserError("The position has a cell that is both opened and flagged.")

    @classmethod
    def seen(cls, grid: Grid, mines: Layer, opened: Layer, flagged: Layer = 0) -> Self:
        """What a player sees of a layout."""
        near, stride = grid.near, grid.stride
        numbers = {
            (at % stride, at // stride): (near[at] & mines).bit_count()
            for at, digit in enumerate(reversed(f"{opened:b}"))
            if digit == "1"
        }
        return cls(grid.width, grid.height, numbers, frozenset(grid.cells(flagged)))

    @property
    def grid(self) -> Grid:
        return grid_for(self.width, self.height)

    @property
    def hidden(self) -> Layer:
        """The cells that are neither opened nor flagged."""
        return self.grid.everything ^ self.grid.layer([*self.numbers, *self.flags])

    def clues(self) -> list[Clue]:
        """The numbers that still have something to say."""
        grid, hidden = self.grid, self.hidden
        flagged = grid.layer(self.flags)
        clues = []
        for cell, number in self.numbers.items():
            around = grid.around(cell)
            need = number - (around & flagged).bit_count()
            if need or around & hidden:
                clues.append(Clue(grid.index(cell), around & hidden, need))
        return sorted(clues)


@dataclass(frozen=True)
class Analysis:
    """What a position proves. `consistent` is whether any layout fits, or None if unknown."""

    consistent: bool | None
    safe: frozenset[Cell] = frozenset()
    mines: frozenset[Cell] = frozenset()
    chances: Mapping[Cell, Fraction] = field(default_factory=dict)


def analyse(position: Position, total: int | None = None, budget: Budget | None = None) -> Analysis:
    """Work out which cells are provably safe or mines and, given the `total`, each one's chance."""
    grid, budget = position.grid, budget or Budget()
    chances: dict[int, Fraction] | None = {}
    try:
        if total is None:
            found = settle(position.clues(), budget)
        else:
            left = total - len(position.flags)
            chances = mine_chances(position.clues(), position.hidden, left, budget)
            found = None if chances is None else certainties(chances)
    except OutOfWork:
        return Analysis(consistent=None)
    if found is None or chances is None:
        return Analysis(consistent=False)
    return Analysis(
        consistent=True,
        safe=frozenset(grid.cells(found.safe)),
        mines=frozenset(grid.cells(found.mines)),
        chances={grid.cell(index): chances[index] for index in sorted(chances)},
    )


def settle(clues: Sequence[Clue], budget: Budget) -> Settled | None:
    """All that the clues prove together, or None if they contradict each other."""
    budget.spend(3 * len(clues))
    (safe, mines), left = simplify(clues)
    for part in independent_parts(left):
        sweep = Sweep(part, budget)
        if not sweep.ways:
            return None
        found = sweep.settled()
        safe |= found.safe
        mines |= found.mines
    return Settled(safe, mines)


def only_count(clues: Sequence[Clue], hidden: Layer) -> int | None:
    """How many mines the hidden cells hold, if the numbers alone settle that."""
    if hidden != reach(clues):
        return None
    (_, mines), left = simplify(clues)
    budget = Budget()
    try:
        counts = [Sweep(part, budget, hidden).ways for part in independent_parts(left)]
    except OutOfWork:
        return None
    is_settled = all(len(ways) == 1 for ways in counts)
    return mines.bit_count() + sum(map(min, counts)) if is_settled else None


def certainties(chances: Mapping[int, Fraction]) -> Settled:
    safe = sum(1 << index for index, chance in chances.items() if chance == 0)
    mines = sum(1 << index for index, chance in chances.items() if chance == 1)
    return Settled(safe, mines)


class Census(NamedTuple):
    """How many layouts fit, and in how many of them each cell is a mine."""

    total: int
    known: Settled  # by one number at a time
    frontier: dict[int, int]  # by bit index
    inland: Layer  # the cells that no number touches
    each_inland: int


def mine_chances(
    clues: Sequence[Clue], hidden: Layer, mines_left: int, budget: Budget
) -> dict[int, Fraction] | None:
    """By bit index, the share of fitting layouts with a mine there. None if no layout fits."""
    budget.spend(2 * hidden.bit_count())
    counted = census(clues, hidden, mines_left, budget, {})
    if counted is None:
        return None
    return {
        **dict.fromkeys(indices(counted.known.safe), Fraction(0)),
        **dict.fromkeys(indices(counted.known.mines), Fraction(1)),
        **dict.fromkeys(indices(counted.inland), Fraction(counted.each_inland, counted.total)),
        **{cell: Fraction(count, counted.total) for cell, count in counted.frontier.items()},
    }


def census(
    clues: Sequence[Clue],
    hidden: Layer,
    mines_left: int,
    budget: Budget,
    swept: dict[tuple[Clue, ...], Sweep],
) -> Census | None:
    """Count the layouts that fit, or return None if none does. Similar calls can share `swept`.

    The mines left are those among the `hidden` cells. The clues may speak of others too.
    """
    budget.spend(3 * len(clues))
    known, clues = simplify(clues)
    mines_left -= (known.mines & hidden).bit_count()
    inland = hidden & ~known.cells & ~reach(clues)
    inland_size = inland.bit_count()
    sweeps = []
    for part in independent_parts(clues):
        if part in swept:
            budget.spend(swept[part].size)
        else:
            swept[part] = Sweep(part, budget, hidden)
        sweeps.append(swept[part])

    # The parts are tied only by the total. before[i] counts the ways to fill the parts ahead of
    # part i, and `after` the ways to fill all that follows it, both by mines placed so far.
    before = [{0: 1}]
    for sweep in sweeps:
        budget.spend(len(before[-1]) * len(sweep.ways))
        before.append(_combine(before[-1], sweep.ways))
    after = {
        placed: comb(inland_size, mines_left - placed) if placed <= mines_left else 0
        for placed in before[-1]
    }
    layouts = {placed: ways * after[placed] for placed, ways in before.pop().items()}
    total = sum(layouts.values())
    if not total:
        return None

    inland_mines = sum(count * (mines_left - placed) for placed, count in layouts.items())
    frontier: dict[int, int] = {}
    for sweep, ahead in zip(reversed(sweeps), reversed(before), strict=True):
        frontier.update(sweep.mine_weights({own: _weigh(ahead, after, own) for own in sweep.ways}))
        after = {placed: _weigh(sweep.ways, after, placed) for placed in ahead}
    return Census(total, known, frontier, inland, inland_mines // (inland_size or 1))


def _combine(first: Mapping[int, int], second: Mapping[int, int]) -> dict[int, int]:
    both: dict[int, int] = {}
    for mines, ways in first.items():
        for more, more_ways in second.items():
            both[mines + more] = both.get(mines + more, 0) + ways * more_ways
    return both


def _weigh(ways: Mapping[int, int], after: Mapping[int, int], placed: int) -> int:
    return sum(count * after[placed + mines] for mines, count in ways.items())
