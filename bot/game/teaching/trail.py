"""Goes through a spoiler board a move at a time. A tap there opens one cell, even a blank."""

from collections.abc import Iterator
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from bot.game.board import Board
from bot.game.dealing import Deduction
from bot.game.grid import Grid, Layer
from bot.game.solving import Budget, Clue, Position, simplify
from bot.game.teaching.adviser import advise
from bot.game.teaching.hints import Basis, Hint
from bot.game.teaching.walk import Stop
from bot.game.view import View

_DISTANCES = 0, 1, 2, 3, 5, 8, 13


class Move(NamedTuple):
    number: int  # of moves since the start
    stop: Stop
    is_first_opening: bool
    shows_first_flags: bool


def step_from(board: Board, start: Stop, moves: int) -> Move:
    """The hint that comes so many moves after `start`, or the last one.

    Its position has only what `start` showed and what the hints since then have opened.
    """
    grid, trail = board.grid, _trail_from(board, start)
    count, known, hint = trail.after(moves)
    hint = hint or start.hint
    is_last = hint.basis is Basis.UNKNOWN or not board.safe & ~known & ~_settled(grid, hint)
    is_first_opening = count == (0 if start.hint.basis is Basis.OPENING else trail.first_opening)
    had_flags = trail.known_after(max(0, count - 1)) & board.layout
    stop = Stop(_position(board, known), hint, is_last)
    return Move(count, stop, is_first_opening, bool(known & board.layout and not had_flags))


def stop_at(board: Board, known: Layer, focus: Layer) -> Stop:
    """Find the next move, trying the numbers in `focus` first."""
    return Stop(_position(board, known), _next_hint(board, known, focus), is_last=False)


class _Trail:
    """Remembers which cells each move settled, so that a late move costs no more than an early."""

    def __init__(self, board: Board, known: Layer, first_move: Layer) -> None:
        self._board, self._start = board, known
        self._moves = [first_move]
        self._lock = Lock()
        self.first_opening: int | None = None

    def known_after(self, moves: int) -> Layer:
        return self._start + sum(self._moves[:moves])

    def after(self, wanted: int) -> tuple[int, Layer, Hint | None]:
        """The moves made, the cells known by then, and the next hint unless it is the first."""
        with self._lock:
            count = min(wanted, len(self._moves) - 1)
            known, hint = self.known_after(count), None
            while count < wanted and self._moves[count]:
                if not self._board.safe & ~known & ~self._moves[count]:
                    break
                known, count = known | self._moves[count], count + 1
                hint = self._hint(known, count)
                self._moves.append(_settled(self._board.grid, hint))
                if hint.basis is Basis.OPENING:
                    self.first_opening = self.first_opening or count
        if count and hint is None:
            hint = self._hint(known, count)
        return count, known, hint

    def _hint(self, known: Layer, count: int) -> Hint:
        return _next_hint(self._board, known, self._moves[count - 1])


_trail = lru_cache(maxsize=64)(_Trail)


def _trail_from(board: Board, start: Stop) -> _Trail:
    known = board.grid.layer([*start.position.numbers, *start.position.flags])
    return _trail(board, known, _settled(board.grid, start.hint))


def _next_hint(board: Board, known: Layer, last_move: Layer) -> Hint:
    """The nearest move that one number at a time gives, or else the nearest of any kind."""
    grid, mines = board.grid, board.layout
    clues = Deduction(grid, mines, known & ~mines, Budget(), known & mines).clues()
    easy = (near for near in _nearest_first(grid, clues, last_move) if simplify(near)[0].safe)
    plain = next(easy, [])
    blanks = sum(1 << clue.at for clue in plain if not grid.near[clue.at] & mines)
    if blanks:
        opening = grid.flood(blanks, mines, barrier=known) ^ blanks
        return Hint(Basis.OPENING, tuple(grid.cells(blanks)), tuple(grid.cells(opening)))
    focus = [plain] if plain else _nearest_first(grid, clues, last_move)
    return advise(View.of(_position(board, known), board.mine_count), focus)


def _nearest_first(grid: Grid, clues: list[Clue], cells: Layer) -> Iterator[list[Clue]]:
    """Yield the clues within a growing distance of some cells, and lastly all the clues."""
    for distance in range(_DISTANCES[-1] + 1):
        if distance in _DISTANCES:
            yield [clue for clue in clues if cells >> clue.at & 1]
        cells = grid.grow(cells)
    yield clues


def _settled(grid: Grid, hint: Hint) -> Layer:
    return grid.layer([*hint.safe, *hint.mines, *hint.guess])


def _position(board: Board, known: Layer) -> Position:
    return Position.seen(board.grid, board.layout, known & board.safe, known & board.layout)
