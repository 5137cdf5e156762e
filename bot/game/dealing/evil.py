"""Hard steps, and boards that have several.

A *hard step* is a position where two numbers at a time prove nothing, but more numbers do. All
that the numbers prove there counts as that one step.
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from bot.game.board import Board, Level
from bot.game.dealing.deduction import Deduction
from bot.game.dealing.scatter import pick
from bot.game.grid import Grid, Layer
from bot.game.solving import Budget, Clue, OutOfWork, Sweep, independent_parts

EVIL_STEPS = 3

_PATIENCE = 1500
_MOST_MOVED = 3
_MOVE_COST = 25


@lru_cache(maxsize=256)
def hard_steps(board: Board) -> int | None:
    """The number of hard steps that a board has, or None if it is too tangled to count them."""
    return hard_steps_from(board.grid, board.layout, board.opening)


def hard_steps_from(grid: Grid, mines: Layer, revealed: Layer) -> int | None:
    """Like `hard_steps`, from any revealed cells. Revealed mines count as flagged."""
    try:
        return _Player(grid, Budget()).play(mines, revealed).steps
    except OutOfWork:
        return None


def is_evil(board: Board) -> bool:
    return board.logic == Level.HARD and (hard_steps(board) or 0) >= EVIL_STEPS


class _Run(NamedTuple):
    is_cleared: bool
    steps: int


class _Player:
    """Plays layouts that differ in a few mines, so it remembers what each frontier proved."""

    def __init__(self, grid: Grid, budget: Budget) -> None:
        self._grid, self._budget = grid, budget
        self._proven: dict[tuple[Clue, ...], Layer] = {}

    def play(self, mines: Layer, revealed: Layer) -> _Run:
        game = Deduction(self._grid, mines, revealed & ~mines, self._budget, revealed & mines)
        steps = 0
        while not game.solve(Level.MEDIUM) and (cells := self._all_numbers(game)):
            game.uncover(cells)
            steps += 1
        return _Run(not game.hidden_safe, steps)

    def _all_numbers(self, game: Deduction) -> Layer:
        cells = 0
        for part in independent_parts(game.clues()):
            if len(part) > 2:
                if part not in self._proven:
                    self._proven[part] = Sweep(part, self._budget).settled().cells
                cells |= self._proven[part]
        return cells


def make_evil(grid: Grid, mines: Layer, opening: Layer, rng: Random, budget: Budget) -> Layer:
    """Move a clearable layout's mines, keeping each move that costs no hard step.

    The opening stays as it is. Returns 0 if the climb stalls, as a fresh layout then does better.
    """
    player, room = _Player(grid, budget), grid.everything ^ opening
    steps, moves_left = player.play(mines, opening).steps, _PATIENCE
    while steps < EVIL_STEPS:
        if not (moves_left := moves_left - 1):
            return 0
        budget.spend(_MOVE_COST)
        moved = mines
        for _ in range(rng.randint(1, _MOST_MOVED)):
            moved = _move_one(grid, moved, room, rng)
        if grid.flood(opening, moved) == opening:
            run = player.play(moved, opening)
            if run.is_cleared and run.steps >= steps:
                moves_left = _PATIENCE if run.steps > steps else moves_left
                mines, steps = moved, run.steps
    return mines


def _move_one(grid: Grid, mines: Layer, room: Layer, rng: Random) -> Layer:
    """Move one mine at random.

    Half of the moves are short, as those less often spoil a step that is already there.
    """
    mine, free = pick(1, mines, rng), room ^ mines
    nearby = free & grid.grow(grid.grow(mine))
    return mines ^ mine ^ pick(1, nearby if nearby and rng.random() < 0.5 else free, rng)
