"""Moves mines wherever reasoning gets stuck, which is much quicker than dealing again."""

from copy import copy
from random import Random

from bot.game.board import Level
from bot.game.dealing.deduction import Deduction
from bot.game.dealing.scatter import pick
from bot.game.grid import Layer

_MOST_PASSES = 12
_TRIES_TO_STAY_HARD = 4
_EDIT_COST = 20
_UNHARMED_BY_TRADES = (Level.EASY, Level.MEDIUM)


def repair(game: Deduction, hardest: Level, start: Layer, rng: Random) -> Deduction | None:
    """Edit a stuck game's layout until it can be cleared from `start`. Returns the cleared game."""
    if hardest is not Level.HARD:
        return _repaired(game, hardest, start, rng)
    # A fresh deal is a cheaper way to a hard step than a repair. But a game that has one is worth
    # a few tries, as most edits make that step needless.
    for _ in range(_TRIES_TO_STAY_HARD if game.level is Level.HARD else 0):
        if (cleared := _repaired(copy(game), hardest, start, rng)) and cleared.level is Level.HARD:
            return cleared
    return None


def _repaired(game: Deduction, hardest: Level, start: Layer, rng: Random) -> Deduction | None:
    grid = game.grid
    clear, ease_until = grid.grow(start), game.ease_until
    for _ in range(_MOST_PASSES):
        layout = _edit_to_the_end(game, hardest, clear, rng)
        if not game.hidden_safe and hardest in _UNHARMED_BY_TRADES:
            return game.regraded()
        game = Deduction(grid, layout, clear, game.budget)
        game.ease_until = ease_until
        if game.solve(hardest):
            return game
    return None


def _edit_to_the_end(game: Deduction, hardest: Level, keep_clear: Layer, rng: Random) -> Layer:
    """Edit the layout wherever play is stuck, until the game ends.

    Trades among hidden cells leave earlier one- and two-number steps valid, so play goes on.
    """
    while True:
        game.budget.spend(_EDIT_COST)
        frontier = game.frontier
        if not frontier:
            return _breach_wall(game, rng)
        patch = game.grid.grow(pick(1, frontier, rng)) & game.hidden
        trade = _trade(game, patch, rng)
        if not trade:
            return _trade_with_finished_cells(game, patch, keep_clear, rng)
        game.hidden_mines ^= trade
        game.hidden_safe ^= trade
        if game.solve(hardest):
            return game.mines


def _trade(game: Deduction, patch: Layer, rng: Random) -> Layer:
    """The cells to flip so that one number's hidden neighbours are all safe or all mines."""
    grid, safe, mines = game.grid, game.hidden_safe, game.hidden_mines
    elsewhere = (safe | mines) ^ patch
    unreached = elsewhere ^ elsewhere & grid.grow(game.opened)

    choices = [(patch & mines, safe), (patch & safe, mines)]
    # Always emptying would push mines to the far edge, so fill when the far side is the denser.
    far_mines, far_cells = (unreached & mines).bit_count(), unreached.bit_count()
    far_is_denser = far_mines * grid.width * grid.height > game.mines.bit_count() * far_cells
    if far_is_denser and not _walls_in(game, patch):
        choices.reverse()

    for source in unreached, elsewhere:
        for flipped, partners in choices:
            count = flipped.bit_count()
            if (partners & source).bit_count() >= count:
                return flipped | pick(count, partners & source, rng)
    return 0


def _walls_in(game: Deduction, patch: Layer) -> bool:
    """Whether filling `patch` would leave no safe cell next to the opened ones."""
    return not game.grid.grow(game.opened) & game.hidden_safe & ~patch


def _trade_with_finished_cells(
    game: Deduction, patch: Layer, keep_clear: Layer, rng: Random
) -> Layer:
    """Swap mines with cells that are settled, as the last few have no hidden ones to swap with."""
    layout = game.mines
    choices = [
        (patch & game.hidden_mines, game.opened & ~keep_clear),
        (patch & game.hidden_safe, game.flagged),
    ]
    if rng.random() < 0.5:
        choices.reverse()
    for flipped, partners in choices:
        if partners.bit_count() >= flipped.bit_count():
            return layout ^ flipped ^ pick(flipped.bit_count(), partners, rng)
    return layout


def _breach_wall(game: Deduction, rng: Random) -> Layer:
    """Mines have walled in some safe cells. Move one from the wall to the inside."""
    grid = game.grid
    wall = game.flagged & grid.grow(game.hidden)
    return game.mines ^ pick(1, wall, rng) ^ pick(1, game.hidden_safe, rng)
