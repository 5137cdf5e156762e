"""Makes puzzles: it deals small boards, opens a part of each, and keeps those that teach."""

from collections.abc import Iterator
from random import Random

from bot.game.areas import Area
from bot.game.dealing import Deduction, scatter
from bot.game.grid import Grid, Layer, grid_for
from bot.game.puzzles.answers import explanation
from bot.game.puzzles.kinds import Kind, kind_of
from bot.game.puzzles.puzzle import Puzzle
from bot.game.solving import Budget, Position, reach
from bot.game.teaching.counts import Sum
from bot.game.teaching.patterns import walls

_MOST_SAFE = 5
_LEAST_WRONG = 2
_MOST_STEPS = {Kind.ONE_NUMBER: 3}
_MOST_STEPS_OTHERWISE = 8
_TRY_COST = 1000


def candidates(kind: Kind, rng: Random, budget: Budget) -> Iterator[Puzzle]:
    """Yield random puzzles until the budget raises `OutOfWork`."""
    while True:
        budget.spend(_TRY_COST)
        puzzle = _dealt(kind, rng)
        if puzzle and teaches(puzzle, kind):
            yield puzzle


def _dealt(kind: Kind, rng: Random) -> Puzzle | None:
    grid = grid_for(rng.choice((4, 5, 5)), rng.choice((3, 4, 5, 5)))
    shape = _patch(grid, rng) | (_patch(grid, rng) if rng.random() < 0.4 else 0)
    has_flags = kind is Kind.KNOWN_MINES or (kind not in range(2, 5) and rng.random() < 0.6)
    room = grid.everything if has_flags else grid.everything ^ shape
    mines = scatter(round(room.bit_count() * rng.uniform(0.15, 0.45)), room, rng)
    game = Deduction(grid, mines, grid.flood(shape & ~mines, mines), Budget())
    if kind is Kind.ONE_NUMBER:
        game.uncover(shape & mines)
    elif game.use_single_numbers():
        return None
    elif has_flags:
        game.uncover(shape & mines)
    flagged = game.flagged if has_flags else 0
    position = Position.seen(grid, mines, game.opened, flagged)
    return Puzzle.of(position, (mines ^ flagged).bit_count() if kind is Kind.COUNTING else None)


def _patch(grid: Grid, rng: Random) -> Layer:
    """Choose a long, thin rectangle of cells to open."""

    def band(length: int, *, is_long: bool) -> range:
        size = rng.randint(2, length) if is_long else rng.randint(1, 2)
        first = rng.choice((0, rng.randint(0, length - size)))
        return range(first, first + size)

    is_wide = rng.random() < 0.6
    return Area(band(grid.width, is_long=is_wide), band(grid.height, is_long=not is_wide)).layer(
        grid
    )


def teaches(puzzle: Puzzle, kind: Kind) -> bool:
    """Whether a puzzle suits a lesson: of its kind, with cells to avoid and a short answer."""
    if kind_of(puzzle) is not kind:
        return False
    has_walls = any(walls(puzzle.position.grid, puzzle.position.clues()))
    if has_walls and kind in (Kind.ONE_ONE, Kind.ONE_TWO):  # walls are taught after these
        return False
    wrong = reach(puzzle.position.clues()) & ~puzzle.safe
    if puzzle.safe.bit_count() > _MOST_SAFE or wrong.bit_count() < _LEAST_WRONG:
        return False
    hint = explanation(puzzle)
    if {*hint.safe} != puzzle.analysis.safe:
        return False
    if kind is Kind.COUNTING:
        return isinstance(hint.count, Sum) and bool(hint.count.groups)
    steps = len(hint.lesson.steps) if hint.lesson else 0
    return 0 < steps <= _MOST_STEPS.get(kind, _MOST_STEPS_OTHERWISE)
