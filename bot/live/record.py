"""What each player did, and when. Playing it again gives every position that there was."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from bot.game import Cell
from bot.game.grid import Layer
from bot.game.live import Action, Game, Move


class Deed(StrEnum):
    MOVES = "moves"
    CONTINUE = "continue"
    END = "end"


class Turn(NamedTuple):
    """One click or form. It keeps only the moves that changed something."""

    seat: int
    deed: Deed
    moves: tuple[Move, ...] = ()
    at: datetime | None = None  # set by the store


class Chord(NamedTuple):
    cell: Cell
    number: int
    wrong_flags: list[Cell]
    mines: Layer  # those that it set off


class Digging(NamedTuple):
    """A turn's digs, with the position that its player saw."""

    seat: int
    before: Game
    cells: Layer
    bad_chord: Chord | None = None
    number: int = 0  # of its turn, from 0


class Mishap(NamedTuple):
    seat: int  # who dug
    before: Game
    mines: Layer
    blamed: int  # the same seat, unless another's wrong flag misled a chord
    chorded: Cell | None
    chord: Chord | None = None


def diggings(first: Game, turns: Sequence[Turn]) -> Iterator[Digging]:
    for number, (turn, steps) in enumerate(_replay(first, turns)):
        if cells := sum(before.dug_by(move) for before, move, _ in steps):
            yield Digging(turn.seat, steps[0][0], cells, _bad_chord(*steps[-1]), number)


def last_mishap(first: Game, turns: Sequence[Turn]) -> Mishap | None:
    mishap, flagged_by = None, dict[Cell, int]()
    for turn, steps in _replay(first, turns):
        for before, move, after in steps:
            if move.action is Action.FLAG:
                flagged_by[move.cell] = turn.seat
            elif after.hit:
                chord = _bad_chord(before, move, after)
                wrong, chorded = (chord.wrong_flags, chord.cell) if chord else ([], None)
                placers = [flagged_by[cell] for cell in wrong if cell in flagged_by]
                blamed = placers[0] if placers and turn.seat not in placers else turn.seat
                mishap = Mishap(turn.seat, steps[0][0], after.hit, blamed, chorded, chord)
    return mishap


def _bad_chord(before: Game, move: Move, after: Game) -> Chord | None:
    if not (after.hit and before.is_open(move.cell)):
        return None
    board = before.board
    wrong = board.grid.around(move.cell) & before.flagged & board.safe
    return Chord(move.cell, board.number(move.cell), board.grid.cells(wrong), after.hit)


def _replay(
    game: Game, turns: Sequence[Turn]
) -> Iterator[tuple[Turn, list[tuple[Game, Move, Game]]]]:
    for turn in turns:
        game, steps = game.carry_on(), []
        for move in turn.moves:
            steps.append((game, move, game := game.play(move)))
        yield turn, steps
