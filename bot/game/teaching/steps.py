"""The steps of an argument, and the two easiest arguments: one number, and two."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import permutations
from typing import NamedTuple, TypeAlias

from bot.game.grid import Layer
from bot.game.solving import Clue, Settled, settled_by_one


class Role(Enum):
    """How a step follows, which decides how it is put into words."""

    # From the number alone:
    MET = auto()  # it has all its mines
    FULL = auto()  # it needs every cell that it has left
    HAS = auto()  # where its mines are
    ALLOWS = auto()  # how many some of its cells can hold
    # From the number and the steps just before:
    SATISFIED = auto()
    SHORT = auto()
    OTHERS = auto()
    AT_LEAST = auto()
    AT_MOST = auto()
    # From the step before alone:
    NARROWED = auto()


class Step(NamedTuple):
    """By the number at bit index `at`, `cells` hold from `least` to `most` mines."""

    at: int
    cells: Layer
    least: int
    most: int
    role: Role
    joins: tuple[Layer, ...] = ()  # the cells of the earlier steps, if it rests on more than one


# Steps that end by settling some cells.
Argument: TypeAlias = tuple[Step, ...]


def settled_by(steps: Iterable[Step]) -> Settled:
    safe = mines = 0
    for step in steps:
        safe |= 0 if step.most else step.cells
        mines |= step.cells if step.least == step.cells.bit_count() else 0
    return Settled(safe, mines)


def exactly(at: int, cells: Layer, mines: int, role: Role) -> Step:
    return Step(at, cells, mines, mines, role)


def by_one_number(clues: Sequence[Clue]) -> Iterator[Argument]:
    for clue in clues:
        if clue.cells and clue.need in (0, clue.cells.bit_count()):
            yield (exactly(*clue, Role.FULL if clue.need else Role.MET),)


def telling_pairs(clues: Sequence[Clue]) -> Iterator[tuple[Clue, Clue]]:
    """Pairs in which the first has mines in all of its own cells, and the second in none."""
    for rich, poor in permutations(clues, 2):
        if rich.cells & poor.cells and rich.cells != poor.cells:
            own = rich.cells & ~poor.cells
            if rich.need - own.bit_count() == poor.need > 0:
                yield rich, poor


def by_pair(rich: Clue, poor: Clue) -> Argument:
    shared = rich.cells & poor.cells
    mines, safe = rich.cells ^ shared, poor.cells ^ shared
    steps = []
    if mines:
        allows = Step(poor.at, shared, 0, poor.need, Role.ALLOWS)
        steps.append(allows if safe else exactly(*poor, Role.HAS))
        steps.append(exactly(rich.at, mines, mines.bit_count(), Role.SHORT))
    if safe:
        steps.append(exactly(rich.at, shared, poor.need, Role.HAS))
        steps.append(exactly(poor.at, safe, 0, Role.SATISFIED))
    return tuple(steps)


def easy_arguments(clues: Sequence[Clue]) -> Iterator[Argument]:
    yield from by_one_number(clues)
    for pair in telling_pairs([clue for clue in clues if not settled_by_one(clue).cells]):
        yield by_pair(*pair)


def leading_to(
    cells: Layer, arguments: Sequence[Argument], clues: Sequence[Clue]
) -> tuple[Argument, ...]:
    """The arguments that settle any of `cells`, and those that they build on."""
    cells_of = {clue.at: clue.cells for clue in clues}
    needed: list[Argument] = []
    for argument in reversed(arguments):
        if settled_by(argument).cells & cells:
            needed.insert(0, argument)
            for step in argument:
                cells |= cells_of[step.at]
    return tuple(needed)
