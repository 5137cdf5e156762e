"""Judges a dig by what its player could see: the open numbers, known mines and the mine total."""

from collections.abc import Iterator
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from bot.game.clues import simplify
from bot.game.grid import Cell, Layer
from bot.game.live import Game
from bot.game.solver import Position, analyse


class Fault(Enum):
    CERTAIN_MINE = auto()
    NEEDLESS_GUESS = auto()
    FORCED_GUESS = auto()
    UNKNOWN = auto()


class Gamble(NamedTuple):
    cell: Cell
    fault: Fault
    risk: Fraction = Fraction(0)


def seen_in(game: Game) -> Position:
    """Flags may be wrong, so only the mines that went off count as known."""
    board = game.board
    return Position.seen(board.grid, board.layout, game.opened ^ game.hit, game.exploded | game.hit)


def gambles(before: Game, dug: Layer) -> Iterator[Gamble]:
    """Those of the `dug` cells that were not provably safe."""
    position = seen_in(before)
    doubtful = position.grid.cells(dug & ~simplify(position.clues())[0].safe)
    if not doubtful:
        return
    analysis = analyse(position, before.board.mine_count)
    for cell in doubtful:
        if not analysis.consistent:
            yield Gamble(cell, Fault.UNKNOWN)
        elif cell in analysis.mines:
            yield Gamble(cell, Fault.CERTAIN_MINE, Fraction(1))
        elif cell not in analysis.safe:
            fault = Fault.NEEDLESS_GUESS if analysis.safe else Fault.FORCED_GUESS
            yield Gamble(cell, fault, analysis.chances[cell])
