"""Judges a dig that was not provably safe, by what its player could see and the best guess."""

import contextlib
from collections.abc import Sequence
from enum import IntEnum, auto
from fractions import Fraction
from typing import NamedTuple

from bot.game.grid import Cell, Grid, Layer
from bot.game.solving import Budget, Clue, OutOfWork, Settled, settle, simplify
from bot.game.teaching.guesses import Guess, Guesses
from bot.game.view import View

_CLEARLY_BETTER = Fraction(5, 100)


class Fault(IntEnum):
    """What a dig was, from the worst to the least known."""

    MINE = auto()
    NEEDLESS = auto()
    RISKY = auto()
    BEST = auto()
    UNSURE = auto()  # no cell is provably safe, but the player knew more
    TANGLED = auto()


class Gamble(NamedTuple):
    cell: Cell
    fault: Fault
    guess: Guess | None = None  # what the dig risked, if that is known
    better: Guess | None = None  # than a risky one


def judge(view: View, cell: Cell) -> Gamble:
    proven = view.proven
    if cell in proven.mines or _is_a_mine_in_a_tangle(view, cell):
        return Gamble(cell, Fault.MINE)
    if proven.safe:
        guess = Guess(cell, proven.chances[cell]) if proven.chances else None
        return Gamble(cell, Fault.NEEDLESS, guess)
    if proven.consistent is None:
        return Gamble(cell, Fault.TANGLED)
    if not proven.chances:
        return Gamble(cell, Fault.UNSURE)
    guesses = Guesses(view)
    best, guess = guesses.best(), guesses.at(cell)
    if best is None or guess.toss_up:
        return Gamble(cell, Fault.BEST, guess)
    if best.wins is not None and guess.wins is not None:
        cost = best.wins - guess.wins
    else:
        # A toss-up has to be risked anyway, so its own risk is no measure for other cells.
        best = guesses.safest() if best.toss_up else best
        cost = guess.risk - best.risk
    if cost >= _CLEARLY_BETTER:
        return Gamble(cell, Fault.RISKY, guess, best)
    return Gamble(cell, Fault.BEST, guess)


def settled_near(grid: Grid, clues: Sequence[Clue], cells: Layer, budget: Budget) -> Settled:
    """What the numbers near some cells prove, however tangled the rest of the board is."""
    known, nearby = simplify(clues)[0], grid.grow(grid.grow(grid.grow(cells)))
    if cells & ~known.cells:
        with contextlib.suppress(OutOfWork):
            close = [clue.given(*known) for clue in clues if nearby >> clue.at & 1]
            more = settle(close, budget) or Settled()
            return Settled(known.safe | more.safe, known.mines | more.mines)
    return known


def _is_a_mine_in_a_tangle(view: View, cell: Cell) -> bool:
    if view.proven.consistent is not None or not view.is_whole:
        return False
    dug = view.grid.bit(cell)
    return bool(settled_near(view.grid, view.clues(), dug, Budget()).mines & dug)
