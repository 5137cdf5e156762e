"""The places on a spoiler board that a player may skip ahead to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count
from threading import Lock

from bot.game.board import Board
from bot.game.dealing import Deduction
from bot.game.grid import Layer
from bot.game.solving import Budget, Position, settled_by_one
from bot.game.teaching.adviser import advise
from bot.game.teaching.hints import Basis, Hint
from bot.game.view import View

_EASY_STAGES = 6


@dataclass(frozen=True)
class Stop:
    """One place on the walk through a spoiler board."""

    position: Position
    hint: Hint
    is_last: bool


def walk_to(board: Board, number: int) -> Stop | None:
    """Stop `number`, from 0, or the last if there are fewer. None if nothing is left to open.

    The first is the opening. The others are where one-number reasoning runs out, which is the
    same for every player, or on an easy board evenly spaced stages.
    """
    return _walk_of(board).stop(max(number, 0))


def stop_beyond(board: Board, number: int, opened: Layer) -> int | None:
    """The first stop after stop `number` that has news for a player who has `opened` some cells."""
    return _walk_of(board).beyond(number, opened)


def whole_walk(board: Board) -> Iterator[Stop]:
    for number in count():
        if stop := walk_to(board, number):
            yield stop
        if stop is None or stop.is_last:
            return


def walk_into(board: Board, area: Layer) -> tuple[int, Stop | None]:
    """Find the first stop that opens a cell of `area`. Returns its number, and None.

    If one number at a time opens all of it, the number of the stop before that begins, and an
    extra stop for the first such move.
    """
    grid, stops = board.grid, list[Stop]()
    for stop in whole_walk(board):
        if grid.layer([*stop.hint.safe, *stop.hint.guess]) & area:
            return len(stops), None
        stops.append(stop)
    for number, stop in enumerate(stops):
        opened, flagged = grid.layer(stop.position.numbers), grid.layer(stop.position.flags)
        game = Deduction(grid, board.layout, opened, Budget(10**9), flagged)
        _follow(game, stop.hint)
        if extra := _first_move_into(game, area):
            return number, replace(extra, is_last=stop.is_last)
    return 0, None


def _first_move_into(game: Deduction, area: Layer) -> Stop | None:
    while True:
        opened, flagged = game.opened, game.flagged
        game.use_single_numbers(most_rounds=1)
        if game.opened == opened:
            return None
        if freed := (game.opened ^ opened) & area:
            position = Position.seen(game.grid, game.mines, opened, flagged)
            clues = [c for c in position.clues() if c.cells & freed or settled_by_one(c).mines]
            return Stop(position, advise(View.of(position, None), [clues]), is_last=False)


class _Walk:
    """Works out one board's stops as they are asked for, and none of them twice."""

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

    def beyond(self, number: int, opened: Layer) -> int | None:
        with self._lock:
            for later in count(number + 1):
                while len(self._stops) <= later and not self._is_over:
                    self._advance()
                if later >= len(self._stops):
                    break
                hint = self._stops[later][2]
                if self._board.grid.layer([*hint.safe, *hint.guess]) & ~opened:
                    return later
        return None

    def _advance(self) -> None:
        board, game = self._board, self._game
        opened, flagged = game.opened, game.flagged
        position = Position.seen(board.grid, board.layout, opened, flagged)
        hint = advise(View.of(position, board.mine_count))
        self._stops.append((opened, flagged, hint))
        _follow(game, hint)
        if self._is_easy:
            while game.hidden_safe and (game.opened ^ opened).bit_count() <= self._stage:
                game.use_single_numbers(most_rounds=1)
            game.uncover(board.grid.flood(game.opened, board.layout))
        else:
            game.use_single_numbers()
        self._is_over = not game.hidden_safe or hint.basis is Basis.UNKNOWN


_walk_of = lru_cache(maxsize=128)(_Walk)


def _follow(game: Deduction, hint: Hint) -> None:
    game.uncover(game.grid.layer([*hint.safe, *hint.mines, *hint.guess]))


def _from_opening(board: Board) -> Deduction:
    # Single numbers are bounded by the board's size, so they need no real budget.
    return Deduction(board.grid, board.layout, board.opening, Budget(10**9))
