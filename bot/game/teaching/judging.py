"""Judges a dig by what its player could see: the open numbers, known mines and the mine total."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from bot.game.dealing import Deduction
from bot.game.grid import Cell, Layer, indices
from bot.game.live import Game
from bot.game.solving import (
    Budget,
    OutOfWork,
    Position,
    Settled,
    certainties,
    mine_chances,
    settle,
    simplify,
)
from bot.game.view import View

_CLEARLY_SAFER = Fraction(5, 100)
_WORK_FOR_ONE = 500_000
_WORK_IN_SHARES = 750_000
_WORK_IN_RESERVE = 500_000


class Fault(Enum):
    CERTAIN_MINE = auto()
    NEEDLESS_GUESS = auto()
    FORCED_GUESS = auto()
    UNKNOWN = auto()


class Gamble(NamedTuple):
    cell: Cell
    fault: Fault
    risk: Fraction = Fraction(0)
    safer: tuple[Cell, Fraction] | None = None  # a clearly better guess, where one was forced


def seen_in(game: Game) -> Position:
    """The position that a live game shows. Only the mines that went off count as known."""
    board = game.board
    return Position.seen(board.grid, board.layout, game.opened ^ game.hit, game.exploded | game.hit)


def gambles(before: Game, dug: Layer) -> Iterator[Gamble]:
    """Judge each of the `dug` cells that was not provably safe."""
    return iter(gambles_in([(before, dug)])[0])


def gambles_in(turns: Sequence[tuple[Game, Layer]]) -> list[list[Gamble]]:
    """Like `gambles`, for each turn of a game, with a bound on the work for them all.

    Each turn in doubt gets an equal share. What is left goes to the unsettled ones, latest first,
    so the move that ended a game is judged as well as it would be alone.
    """
    doubtful = [_not_plainly_safe(*turn) for turn in turns]
    share = min(_WORK_FOR_ONE, _WORK_IN_SHARES // max(1, sum(map(bool, doubtful))))
    found = [
        _judge(before, cells, Budget(share))
        for (before, _), cells in zip(turns, doubtful, strict=True)
    ]
    left = _WORK_IN_RESERVE if share < _WORK_FOR_ONE else 0
    for number in reversed(range(len(turns))):
        if left > 0 and any(gamble.fault is Fault.UNKNOWN for gamble in found[number]):
            budget = Budget(_WORK_FOR_ONE)
            found[number] = _judge(turns[number][0], doubtful[number], budget)
            left -= _WORK_FOR_ONE - budget.left
    return found


def _as_deduction(game: Game, budget: Budget) -> Deduction:
    return Deduction(game.board.grid, game.board.layout, game.opened, budget, game.exploded)


def _not_plainly_safe(before: Game, dug: Layer) -> Layer:
    # One round uses only the numbers that were open.
    plain = _as_deduction(before, Budget())
    plain.use_single_numbers(most_rounds=1)
    return dug & ~plain.opened


def _judge(before: Game, cells: Layer, budget: Budget) -> list[Gamble]:
    """Judge each of the cells that a turn opened.

    Numbers close by often settle a cell, however tangled the rest of the board is.
    """
    if not cells:
        return []
    grid, seen = before.board.grid, _as_deduction(before, budget)
    known, chances = Settled(), None
    with contextlib.suppress(OutOfWork):
        nearby, clues = grid.grow(grid.grow(grid.grow(cells))), seen.clues()
        known = simplify(clues)[0]
        if cells & ~known.cells:
            close = [clue.given(*known) for clue in clues if nearby >> clue.at & 1]
            more = settle(close, budget) or Settled()
            known = Settled(known.safe | more.safe, known.mines | more.mines)
        if cells & ~known.cells:
            chances = mine_chances(clues, seen.hidden, seen.hidden_mines.bit_count(), budget)
            known = certainties(chances or {})

    def verdict(at: int) -> Gamble:
        if known.mines >> at & 1:
            return Gamble(grid.cell(at), Fault.CERTAIN_MINE, Fraction(1))
        if not chances:
            return Gamble(grid.cell(at), Fault.UNKNOWN)
        return _guess(grid.cell(at), {grid.cell(n): chances[n] for n in sorted(chances)})

    return [*map(verdict, indices(cells & ~known.safe))]


def gamble_on(view: View, cell: Cell) -> Gamble:
    """Judge a dig in somebody else's game. The cell must not be provably safe."""
    if cell in view.proven.mines:
        return Gamble(cell, Fault.CERTAIN_MINE, Fraction(1))
    if view.proven.consistent is None:
        return Gamble(cell, Fault.UNKNOWN)
    return _guess(cell, {c: chance for c, chance in view.chances.items() if c not in view.unclear})


def _guess(cell: Cell, chances: Mapping[Cell, Fraction]) -> Gamble:
    safest = min(chances, key=chances.__getitem__)
    if not chances[safest]:
        return Gamble(cell, Fault.NEEDLESS_GUESS, chances[cell])
    is_safer = chances[cell] - chances[safest] >= _CLEARLY_SAFER
    safer = (safest, chances[safest]) if is_safer else None
    return Gamble(cell, Fault.FORCED_GUESS, chances[cell], safer)
