"""Hard steps, and boards that have several.

A *hard step* is a position where two numbers at a time prove nothing, but more numbers do. All
that the numbers prove there counts as that one step.
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from bot.game.board import Board, Level
from bot.game.dealing.deduction import Deduction
from bot.game.dealing.listing import proved_by
from bot.game.dealing.scatter import pick
from bot.game.grid import Grid, Layer, indices
from bot.game.solving import Budget, Clue, OutOfWork

EVIL_STEPS = 3

_PATIENCE = 1500
_SHORT_MOVES = 0.7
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
    """Plays layouts that differ in a mine or so, and so remembers what each frontier proved."""

    def __init__(self, grid: Grid, budget: Budget) -> None:
        self._grid, self._budget = grid, budget
        self._moves: dict[tuple[Layer, Layer], tuple[Layer, bool]] = {}
        self._proven: dict[tuple[Clue, ...], Layer] = {}

    def play(self, mines: Layer, revealed: Layer) -> _Run:
        grid, steps = self._grid, 0
        game = Deduction(grid, mines, revealed & ~mines, self._budget, revealed & mines)
        while not game.use_single_numbers():
            reach = grid.grow(frontier := game.frontier)
            seen = frontier | reach & game.hidden_mines, reach & game.hidden
            if seen not in self._moves:
                easier = game.two_numbers()
                self._moves[seen] = easier or self._all_numbers(game), not easier
            cells, is_hard = self._moves[seen]
            if not cells:
                return _Run(False, steps)
            game.uncover(cells)
            steps += is_hard
        return _Run(True, steps)

    def _all_numbers(self, game: Deduction) -> Layer:
        cells = 0
        for part in game.tangled_parts():
            if part not in self._proven:
                self._proven[part] = proved_by(part, self._budget)
            cells |= self._proven[part]
        return cells


def make_evil(grid: Grid, mines: Layer, opening: Layer, rng: Random, budget: Budget) -> Layer:
    """Move a clearable layout's mines one at a time, keeping each move that costs no hard step.

    The opening stays as it is. Returns 0 if the climb stalls, as a fresh layout then does better.
    """
    player, room = _Player(grid, budget), grid.everything ^ opening
    steps, moves_left = player.play(mines, opening).steps, _PATIENCE
    places, rim = [*indices(mines)], opening & grid.grow(mines)
    while steps < EVIL_STEPS:
        if not (moves_left := moves_left - 1):
            return 0
        budget.spend(_MOVE_COST)
        mine, free = 1 << rng.choice(places), room ^ mines
        # A short move less often spoils a step that is already there.
        nearby = free & grid.grow(grid.grow(mine)) if rng.random() < _SHORT_MOVES else 0
        moved = mines ^ mine ^ pick(1, nearby or free, rng)
        if opening & grid.grow(moved) == rim:
            run = player.play(moved, opening)
            if run.is_cleared and run.steps >= steps:
                moves_left = _PATIENCE if run.steps > steps else moves_left
                mines, steps, places = moved, run.steps, [*indices(moved)]
    return mines
