"""Finds the digs of a live game that were not provably safe, by what their player could see."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.game.dealing import Deduction
from bot.game.grid import Cell, Layer
from bot.game.live import Game
from bot.game.solving import Budget, OutOfWork, Position, Settled, certainties, mine_chances
from bot.game.teaching.judging import settled_near
from bot.game.view import View

_WORK_FOR_ONE = 500_000
_WORK_IN_SHARES = 750_000
_WORK_IN_RESERVE = 500_000


class Unproved(NamedTuple):
    cell: Cell
    is_tangled: bool  # so it may have been provably safe after all


def seen_in(game: Game) -> Position:
    """The position that a live game shows. Only the mines that went off count as known."""
    board = game.board
    return Position.seen(board.grid, board.layout, game.opened ^ game.hit, game.exploded | game.hit)


def view_in(game: Game) -> View:
    flags = frozenset(game.board.grid.cells(game.flagged))
    return replace(View.of(seen_in(game), game.board.mine_count), flags=flags)


def unproved_in(turns: Sequence[tuple[Game, Layer]]) -> list[list[Unproved]]:
    """List the unproved digs of each turn, given the game before it and the cells that it dug.

    Each turn in doubt gets an equal share of the work. What is left goes to the tangled ones,
    latest first, so the move that ended a game is settled as well as it would be alone.
    """
    doubtful = [_not_plainly_safe(*turn) for turn in turns]
    share = min(_WORK_FOR_ONE, _WORK_IN_SHARES // max(1, sum(map(bool, doubtful))))
    found = [
        _unproved(before, cells, Budget(share))
        for (before, _), cells in zip(turns, doubtful, strict=True)
    ]
    left = _WORK_IN_RESERVE if share < _WORK_FOR_ONE else 0
    for number in reversed(range(len(turns))):
        if left > 0 and any(dig.is_tangled for dig in found[number]):
            budget = Budget(_WORK_FOR_ONE)
            found[number] = _unproved(turns[number][0], doubtful[number], budget)
            left -= _WORK_FOR_ONE - budget.left
    return found


def _as_deduction(game: Game, budget: Budget) -> Deduction:
    return Deduction(game.board.grid, game.board.layout, game.opened, budget, game.exploded)


def _not_plainly_safe(before: Game, dug: Layer) -> Layer:
    # One round uses only the numbers that were open.
    plain = _as_deduction(before, Budget())
    plain.use_single_numbers(most_rounds=1)
    return dug & ~plain.opened


def _unproved(before: Game, cells: Layer, budget: Budget) -> list[Unproved]:
    if not cells:
        return []
    grid, seen = before.board.grid, _as_deduction(before, budget)
    known, chances = Settled(), None
    with contextlib.suppress(OutOfWork):
        known = settled_near(grid, clues := seen.clues(), cells, budget)
        if cells & ~known.cells:
            chances = mine_chances(clues, seen.hidden, seen.hidden_mines.bit_count(), budget)
            known = certainties(chances or {})
    return [
        Unproved(cell, is_tangled=not chances and not known.mines & grid.bit(cell))
        for cell in grid.cells(cells & ~known.safe)
    ]
