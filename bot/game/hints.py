"""Chooses what to point out. Every hint is worked out from a `Position`, without the mines."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache

from bot.game.board import Board
from bot.game.budget import Budget, OutOfWork
from bot.game.deduction import Deduction
from bot.game.grid import Cell, Layer
from bot.game.proof import shortest_proof
from bot.game.solver import Position, analyse

_EASY_STAGES = 6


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


@dataclass(frozen=True)
class Stop:
    """One place on the walk through a spoiler board."""

    position: Position
    hint: Hint
    is_last: bool


def hint_for(position: Position, total: int, *, of_safety: bool) -> Hint:
    """The simplest provable step, or `of_safety` a safe cell. Failing that, the best guess."""
    try:
        proof = shortest_proof(position, of_safety=of_safety)
    except OutOfWork:
        return Hint(Basis.UNKNOWN)
    if proof:
        return Hint(Basis.NUMBERS, proof.numbers, proof.safe, proof.mines)

    analysis = analyse(position, total)
    if analysis.safe:
        return Hint(Basis.MINE_TOTAL, safe=tuple(sorted(analysis.safe, key=position.grid.index)))
    if not analysis.chances:
        return Hint(Basis.UNKNOWN)
    safest = min(analysis.chances, key=analysis.chances.__getitem__)
    return Hint(Basis.GUESS, guess=(safest,), risk=analysis.chances[safest])


def walk_to(board: Board, number: int) -> Stop | None:
    """Stop `number`, from 0, or the last if there are fewer. None if nothing is left to open.

    The first is the opening. The others are where one-number reasoning runs out, which is the
    same for every player, or on an easy board evenly spaced stages.
    """
    game = _from_opening(board)
    if not game.hidden_safe:
        return None
    is_easy = _from_opening(board).use_single_numbers()
    stage = game.hidden_safe.bit_count() // _EASY_STAGES

    stops_passed = 0
    while True:
        opened, flagged = game.opened, game.flagged
        hint = _hint_on(board, opened, flagged, is_easy or not stops_passed)
        game.uncover(board.grid.layer([*hint.safe, *hint.mines, *hint.guess]))
        if is_easy:
            while game.hidden_safe and (game.opened ^ opened).bit_count() <= stage:
                game.use_single_numbers(most_rounds=1)
            game.uncover(board.grid.flood(game.opened, board.layout))
        else:
            game.use_single_numbers()

        is_last = not game.hidden_safe or hint.basis is Basis.UNKNOWN
        if is_last or stops_passed >= number:
            return Stop(Position.seen(board.grid, board.layout, opened, flagged), hint, is_last)
        stops_passed += 1


def _from_opening(board: Board) -> Deduction:
    # Single numbers are bounded by the board's size, so they need no real budget.
    return Deduction(board.grid, board.layout, board.opening, Budget(10**9))


@lru_cache(maxsize=1024)
def _hint_on(board: Board, opened: Layer, flagged: Layer, of_safety: bool) -> Hint:
    """Cached, because each press of Next walks past all the earlier stops."""
    position = Position.seen(board.grid, board.layout, opened, flagged)
    return hint_for(position, board.mine_count, of_safety=of_safety)
