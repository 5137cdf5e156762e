"""Settles a cell by supposing the opposite, and following that until it fails."""

from collections.abc import Sequence
from itertools import chain, permutations
from typing import NamedTuple

from bot.game.grid import indices
from bot.game.solving import Clue, Settled, reach
from bot.game.teaching.steps import (
    Argument,
    Role,
    Step,
    easy_arguments,
    leading_to,
    settled_by,
)

_LONGEST = 11


class Case(NamedTuple):
    """A proof by supposing the opposite. With no `broken` number, it is too long to spell out."""

    shows: Settled  # one cell
    would_follow: tuple[Step, ...] = ()
    broken: int | None = None
    has_too_many: bool = False


def by_case(clues: Sequence[Clue], proven: Settled) -> Case:
    """Find the shortest proof by supposition of a `proven` safe cell, or else of a mine."""
    cells = [1 << index for index in indices(proven.safe or proven.mines)]
    cases = [
        _suppose_not(Settled(cell & proven.safe, cell & proven.mines), clues) for cell in cells
    ]
    return min(cases, key=lambda case: (case.broken is None, len(case.would_follow)))


def _suppose_not(truth: Settled, clues: Sequence[Clue]) -> Case:
    left = [clue.given(safe=truth.mines, mines=truth.safe) for clue in clues]
    arguments: list[Argument] = []
    while not (failure := _failure(left)):
        argument = next(easy_arguments(left), None)
        if argument is None:
            return Case(truth)
        arguments.append(argument)
        left = [clue.given(*settled_by(argument)) for clue in left]

    broken, last = failure
    involved = {broken.at, *(step.at for step in last)}
    needed = leading_to(reach(clue for clue in clues if clue.at in involved), arguments, clues)
    steps = tuple(chain(*needed, last))
    return Case(truth, steps, broken.at, broken.need < 0) if len(steps) <= _LONGEST else Case(truth)


def _failure(clues: Sequence[Clue]) -> tuple[Clue, Argument] | None:
    """A number that can't be met, with the step that shows it if a neighbour is to blame."""
    for clue in clues:
        if not 0 <= clue.need <= clue.cells.bit_count():
            return clue, ()
    for rich, poor in permutations(clues, 2):
        if poor.need and rich.need > poor.need + (rich.cells & ~poor.cells).bit_count():
            return rich, (Step(poor.at, rich.cells & poor.cells, 0, poor.need, Role.ALLOWS),)
    return None
