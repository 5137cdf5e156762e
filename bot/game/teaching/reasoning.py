"""Chooses the reasoning to teach: the easiest kind first, and then the fewest numbers."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate, product

from bot.game.grid import Grid, Layer
from bot.game.solving import (
    Budget,
    Clue,
    OutOfWork,
    Settled,
    fewest_clues,
    settle,
    settled_by_one,
    simplify,
)
from bot.game.teaching.cases import Case, by_case
from bot.game.teaching.chains import by_chain
from bot.game.teaching.patterns import Pattern, by_wall, pair_pattern, walls
from bot.game.teaching.steps import (
    Argument,
    Step,
    by_pair,
    easy_arguments,
    leading_to,
    settled_by,
    telling_pairs,
)

# More than this would not fit a message in every language, or a reader's head.
_MOST_STEPS = 14
_WORK = 200_000
_CHAIN_WORK = 50_000
_NEARBY = 2


@dataclass(frozen=True)
class Reasoning:
    """A proof: arguments that each build on those before, or else a supposition."""

    numbers: frozenset[int]
    arguments: tuple[Argument, ...]
    case: Case | None = None
    pattern: Pattern | None = None

    @property
    def steps(self) -> list[Step]:
        return [step for argument in self.arguments for step in argument]

    @property
    def settled(self) -> Settled:
        return self.case.shows if self.case else settled_by(self.steps)


def teach(grid: Grid, clues: Sequence[Clue], *, uses_walls: bool = True) -> Reasoning | None:
    """Find the easiest proof of a safe cell, or None if there is none. May raise `OutOfWork`."""

    fewest = partial(_fewest, wanted=lambda found: found.safe)
    safe = simplify(clues)[0].safe
    plain = [clue for clue in clues if clue.cells & safe or settled_by_one(clue).mines]
    if group := fewest(plain, _by_singles):
        return _argue(group)
    if group := fewest(clues, _by_pairs):
        for wall in walls(grid, clues) if uses_walls else ():
            if len(fewest(wall.clues, _by_pairs)) <= len(group):
                return Reasoning(_places(wall.clues), tuple(by_wall(wall)), pattern=wall)
    elif not (group := fewest(clues, settle)):
        return None

    lesson = _argue(group)
    if lesson.case:
        # A chain through a few more numbers is easier to follow than a case.
        with contextlib.suppress(OutOfWork):
            lesson = _chain(clues) or lesson
    return _with_pattern(lesson, clues)


def teach_mine(grid: Grid, clues: Sequence[Clue], cell: Layer) -> Reasoning | None:
    """Find the proof that one cell is a mine. Returns None if the numbers give none."""
    reaches = [*accumulate(range(_NEARBY * 2), lambda layer, _: grid.grow(layer), initial=cell)]
    for area, closure in product(
        (reaches[_NEARBY], reaches[-1], grid.everything), (_by_singles, settle)
    ):
        close = [clue for clue in clues if area >> clue.at & 1]
        with contextlib.suppress(OutOfWork):
            if group := _fewest(close, closure, wanted=lambda found: found.mines & cell):
                return _argue(group, cell)
    return None


def _fewest(
    among: Sequence[Clue],
    closure: Callable[..., Settled | None],
    wanted: Callable[[Settled], Layer],
) -> Sequence[Clue]:
    budget = Budget(_WORK)
    return fewest_clues(among, lambda group: wanted(closure(group, budget) or Settled()))[0]


def _by_singles(clues: Sequence[Clue], budget: Budget) -> Settled:
    budget.spend(4 + 2 * len(clues))
    return simplify(clues)[0]


def _by_pairs(clues: Sequence[Clue], budget: Budget) -> Settled:
    """Reason from two numbers at a time, as far as the first safe cell."""
    mines = 0
    while True:
        budget.spend(8 + 2 * len(clues) + len(clues) ** 2 // 32)
        (safe, more), clues = simplify(clues)
        before = mines = mines | more
        for rich, poor in () if safe else telling_pairs(clues):
            safe |= poor.cells & ~rich.cells
            mines |= rich.cells & ~poor.cells
        if safe or mines == before:
            return Settled(safe, mines)
        clues = [clue.given(0, mines) for clue in clues]


def _argue(group: Sequence[Clue], mine: Layer = 0) -> Reasoning:
    with contextlib.suppress(OutOfWork):
        if lesson := _chain(group, mine):
            return lesson
    proven = Settled(mines=mine) if mine else settle(group, Budget()) or Settled()
    return Reasoning(_places(group), (), by_case(group, proven))


def _chain(clues: Sequence[Clue], mine: Layer = 0) -> Reasoning | None:
    """Take the easiest argument again and again, until a cell is safe or `mine` is proved."""

    def is_best(argument: Argument) -> bool:
        return bool(settled_by(argument).mines & mine if mine else settled_by(argument).safe)

    given = clues
    arguments: list[Argument] = []
    budget, found = Budget(_CHAIN_WORK), Settled()
    while not (found.mines & mine if mine else found.safe):
        budget.spend(len(clues) ** 2 // 32)
        easy = [*easy_arguments(clues)]
        argument = next(filter(is_best, easy), easy[0] if easy else None)
        if not (argument := argument or by_chain(clues, budget)):
            return None
        while argument[-1].cells & mine != mine and is_best(argument):
            argument = argument[:-1]
        arguments.append(argument)
        found = settled_by(argument)
        clues = [left for clue in clues if (left := clue.given(*found)).cells]

    needed = leading_to(found.cells, arguments, given)
    steps = [step for argument in needed for step in argument]
    return Reasoning(_places(steps), needed) if len(steps) <= _MOST_STEPS else None


def _with_pattern(lesson: Reasoning, clues: Sequence[Clue]) -> Reasoning:
    """Name the pattern that a proof uses, if it has one.

    Only a pair that stands in the position as it is shown has a name.
    """
    for pair in telling_pairs([clue for clue in clues if clue.at in lesson.numbers]):
        if by_pair(*pair) in lesson.arguments:
            return replace(lesson, pattern=pair_pattern(*pair))
    return lesson


def _places(cited: Sequence[Clue] | Sequence[Step]) -> frozenset[int]:
    return frozenset(each.at for each in cited)
