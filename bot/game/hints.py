"""Chooses what to point out. Every hint is worked out from a `Position`, without the mines."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from threading import Lock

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
    return _walk_of(board).stop(max(number, 0))


class _Walk:
    """Goes only as far as it is asked to, and never takes a step twice."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._game = _from_opening(board)
        self._is_easy = _from_opening(board).use_single_numbers()
        self._stage = self._game.hidden_safe.bit_count() // _EASY_STAGES
        self._stops: list[tuple[Layer, Layer, Hint]] = []
        self._is_over = not self._game.hidden_safe
        self._lock = Lock()

    def stop(self, number: int) -> Stop | None:
        with self._lock:
            while len(self._stops) <= number and not self._is_over:
                self._advance()
            if not self._stops:
                return None
            opened, flagged, hint = self._stops[min(number, len(self._stops) - 1)]
            is_last = self._is_over and number >= len(self._stops) - 1
        return Stop(
            Position.seen(self._board.grid, self._board.layout, opened, flagged), hint, is_last
        )

    def _advance(self) -> None:
        board, game = self._board, self._game
        opened, flagged = game.opened, game.flagged
        position = Position.seen(board.grid, board.layout, opened, flagged)
        hint = hint_for(position, board.mine_count, of_safety=self._is_easy or not self._stops)
        self._stops.append((opened, flagged, hint))
        game.uncover(board.grid.layer([*hint.safe, *hint.mines, *hint.guess]))
        if self._is_easy:
            while game.hidden_safe and (game.opened ^ opened).bit_count() <= self._stage:
                game.use_single_numbers(most_rounds=1)
            game.uncover(board.grid.flood(game.opened, board.layout))
        else:
            game.use_single_numbers()
        self._is_over = not game.hidden_safe or hint.basis is Basis.UNKNOWN


_walk_of = lru_cache(maxsize=128)(_Walk)


def _from_opening(board: Board) -> Deduction:
    # Single numbers are bounded by the board's size, so they need no real budget.
    return Deduction(board.grid, board.layout, board.opening, Budget(10**9))
