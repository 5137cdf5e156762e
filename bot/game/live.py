"""The rules of a game in play. A move returns a new state, or the same one if it does nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, Self

from bot.game.board import Board
from bot.game.grid import Cell, Layer


class Action(Enum):
    DIG = auto()
    FLAG = auto()
    UNFLAG = auto()
    CHORD = auto()  # like DIG on an open number, and nothing on a hidden cell


class Move(NamedTuple):
    action: Action
    cell: Cell


class Outcome(Enum):
    CLEARED = auto()
    BOOM = auto()
    GAVE_UP = auto()


@dataclass(frozen=True)
class Game:
    board: Board
    opened: Layer
    flagged: Layer = 0
    gave_up: bool = False  # after a mine too, which makes that final
    exploded: Layer = 0  # mines that play went on past. They keep a flag for good.

    @classmethod
    def begin(cls, board: Board) -> Self:
        return cls(board, board.opening)

    @property
    def outcome(self) -> Outcome | None:
        """How the game has ended or paused.

        None while the game goes on. After `BOOM` it may yet `carry_on`.
        """
        if self.hit:
            return Outcome.BOOM
        if self.opened == self.board.safe:
            return Outcome.CLEARED
        return Outcome.GAVE_UP if self.gave_up else None

    @property
    def hit(self) -> Layer:
        """The mines that the last move dug up."""
        return self.opened & self.board.layout

    @property
    def is_over(self) -> bool:
        return self.gave_up or self.outcome is Outcome.CLEARED

    @property
    def mines_left(self) -> int:
        return self.board.mine_count - self.flagged.bit_count()

    @property
    def safe_cells_open(self) -> int:
        return (self.opened & self.board.safe).bit_count()

    def is_open(self, cell: Cell) -> bool:
        return bool(self.opened & self.board.grid.bit(cell))

    def is_flagged(self, cell: Cell) -> bool:
        return bool(self.flagged & self.board.grid.bit(cell))

    def play(self, move: Move) -> Self:
        grid = self.board.grid
        if move.cell not in grid:
            raise IndexError(f"{move.cell} is off the board")
        if self.outcome:
            return self
        cell = grid.bit(move.cell)
        if move.action is Action.FLAG:
            return replace(self, flagged=self.flagged | cell & ~self.opened)
        if move.action is Action.UNFLAG:
            return replace(self, flagged=self.flagged & ~cell | self.exploded)
        if not self.is_open(move.cell):
            return self._open(cell) if move.action is Action.DIG else self
        around = grid.around(move.cell)
        has_its_flags = (around & self.flagged).bit_count() == self.board.number(move.cell)
        return self._open(around) if has_its_flags else self

    def steps(self, moves: Iterable[Move]) -> Iterator[tuple[Self, Move, Self]]:
        """Each move of a batch, between the states before and after it.

        Digging a cell that an earlier move happened to open is skipped. The player took it for
        hidden, and did not mean to stake its neighbours on the flags.
        """
        game, known = self, self.opened
        for move in moves:
            cell = self.board.grid.bit(move.cell)
            if cell & known or not game.is_open(move.cell) or move.action is Action.CHORD:
                before, game = game, game.play(move)
                yield before, move, game
            known |= cell

    def stopped_by_flags(self, moves: Iterable[Move]) -> list[Cell]:
        """The cells that a batch would dig but for their flags."""
        digs = (
            (game, move.cell) for game, move, _ in self.steps(moves) if move.action is Action.DIG
        )
        return list(
            dict.fromkeys(cell for game, cell in digs if game.is_flagged(cell) and not game.outcome)
        )

    def stopped_by_a_mine(self, moves: Iterable[Move]) -> list[Move]:
        """List the moves of a batch that its first mine keeps from being played."""
        return [
            move
            for game, move, _ in self.steps(moves)
            if game.hit
            and not self.hit
            and (not game.is_open(move.cell) or game.carry_on().play(move) != game.carry_on())
        ]

    def give_up(self) -> Self:
        return self if self.outcome else replace(self, gave_up=True)

    def reveal(self) -> Self:
        return replace(self, gave_up=True) if self.hit else self

    def carry_on(self) -> Self:
        """Mark the mines that were hit, and play on."""
        if self.is_over or not (hit := self.hit):
            return self
        return replace(
            self, opened=self.opened ^ hit, flagged=self.flagged | hit, exploded=self.exploded | hit
        )

    def dug_by(self, move: Move) -> Layer:
        """The cells that a move which changes something opens by itself, and not by spreading."""
        grid = self.board.grid
        if move.action in (Action.FLAG, Action.UNFLAG):
            return 0
        aimed_at = grid.around(move.cell) if self.is_open(move.cell) else grid.bit(move.cell)
        return aimed_at & ~self.flagged & ~self.opened

    def _open(self, cells: Layer) -> Self:
        seeds = cells & ~self.flagged & ~self.opened
        spread = self.board.grid.flood(seeds, self.board.layout, barrier=self.flagged | self.opened)
        return replace(self, opened=self.opened | spread)
