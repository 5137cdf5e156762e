"""Chooses what to point out. Every hint is worked out from a `Position`, without the mines."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from bot.game.areas import LONGEST_SIDE
from bot.game.grid import Cell, Grid, Layer
from bot.game.solving import Clue, OutOfWork, Position, Settled, analyse, best_guess, reach
from bot.game.teaching.counts import Misfit, Sum, by_misfit, by_sum
from bot.game.teaching.reasoning import Reasoning, teach, teach_mine


class Basis(Enum):
    NUMBERS = auto()
    MINE_TOTAL = auto()
    GUESS = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Hint:
    basis: Basis
    numbers: tuple[Cell, ...] = ()
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    guess: tuple[Cell, ...] = ()
    risk: Fraction = Fraction(0)
    lesson: Reasoning | None = None
    safer: tuple[Cell, Fraction] | None = None  # than the guess, with its risk
    count: Sum | Misfit | None = None  # how the mine total shows it


def hint_for(position: Position, total: int) -> Hint:
    """Find the easiest proof of a safe cell or, failing that, the best guess."""
    try:
        if hint := hint_from(position, position.clues()):
            return hint
    except OutOfWork:
        return Hint(Basis.UNKNOWN)

    analysis = analyse(position, total)
    if analysis.safe:
        return _by_the_total(position, total, position.grid.layer(analysis.safe))
    risks = analysis.chances
    if len(risks) == len(analysis.mines):
        return Hint(Basis.UNKNOWN)
    guess, safest = best_guess(position, total), min(risks, key=risks.__getitem__)
    safer = (safest, risks[safest]) if risks[safest] < risks[guess] else None
    return Hint(Basis.GUESS, guess=(guess,), risk=risks[guess], safer=safer)


def hint_from(position: Position, clues: Sequence[Clue]) -> Hint | None:
    """What some of a position's numbers teach, if anything."""
    lesson = teach(position.grid, clues)
    return hint_of(position.grid, lesson) if lesson else None


def why_a_mine(position: Position, total: int, cell: Cell) -> Hint:
    """For a cell that is provably one."""
    grid, clues = position.grid, position.clues()
    if lesson := teach_mine(grid, clues, grid.bit(cell)):
        return hint_of(grid, lesson)
    by_numbers = analyse(position)
    if not by_numbers.consistent or cell in by_numbers.mines:
        return Hint(Basis.UNKNOWN)
    left, proven = total - len(position.flags), Settled(mines=grid.bit(cell))
    found = by_misfit(clues, position.hidden, left, proven)
    return Hint(Basis.MINE_TOTAL, mines=(cell,), count=found[1] if found else None)


def hint_of(grid: Grid, lesson: Reasoning) -> Hint:
    numbers = tuple(map(grid.cell, sorted(lesson.numbers)))
    safe, mines = (tuple(grid.cells(layer)) for layer in lesson.settled)
    return Hint(Basis.NUMBERS, numbers, safe, mines, lesson=lesson)


def _by_the_total(position: Position, total: int, safe: Layer) -> Hint:
    grid, clues, left = position.grid, position.clues(), total - len(position.flags)
    count: Sum | Misfit | None = None
    summed, mines = by_sum(grid, clues, left), 0
    if summed and (rest := position.hidden & ~summed.mines & ~reach(summed.groups)):
        safe, mines, count = rest, summed.mines, summed
    elif found := by_misfit(clues, position.hidden, left, Settled(safe)):
        (safe, _), count = found
    shown = _in_one_view(grid.cells(safe))
    return Hint(Basis.MINE_TOTAL, safe=shown, mines=tuple(grid.cells(mines)), count=count)


def _in_one_view(cells: Sequence[Cell]) -> tuple[Cell, ...]:
    """From the first, as many as one small picture holds."""
    kept: list[Cell] = []
    for cell in cells:
        if all(max(abs(cell[0] - x), abs(cell[1] - y)) < LONGEST_SIDE - 2 for x, y in kept):
            kept.append(cell)
    return tuple(kept)
