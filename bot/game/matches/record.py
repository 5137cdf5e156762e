"""What each player did, and when. Playing it again gives every position that there was."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from bot.game import Cell
from bot.game.grid import Layer
from bot.game.live import Action, Game, Move

# The largest board has 900 cells, so only toggling flags can reach these.
_MOST_TURNS = 5_000
_MOST_MOVES = 50_000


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
    chord: Chord | None


def diggings(first: Game, turns: Sequence[Turn]) -> Iterator[Digging]:
    for number, (turn, steps) in enumerate(_replay(first, turns)):
        if cells := sum(before.dug_by(move) for before, move, _ in steps):
            yield Digging(turn.seat, steps[0][0], cells, _bad_chord(*steps[-1]), number)


@dataclass(frozen=True)
class Record:
    """A game's turns. It keeps what a move needs to know of them, so no move replays them."""

    first: Game | None = None  # where the turns begin, if that is not the opening
    turns: tuple[Turn, ...] = ()
    move_count: int = field(default=0, compare=False)
    mishap: Mishap | None = field(default=None, compare=False)  # the latest

    @property
    def is_full(self) -> bool:
        return len(self.turns) >= _MOST_TURNS or self.move_count >= _MOST_MOVES

    def extended(self, game: Game, more: Sequence[Turn]) -> "Record":
        """This record with `more` turns, which were played from the position `game`."""
        if not more:
            return self
        first, turns, mishap = self.first, (*self.turns, *more), self.mishap
        if not self.turns:
            first = None if game == Game.begin(game.board) else game
        for count, (_, steps) in enumerate(_replay(game, more), len(self.turns) + 1):
            if steps and steps[-1][2].hit:
                mishap = _mishap(turns[:count], steps)
        return Record(first, turns, self.move_count + sum(len(t.moves) for t in more), mishap)


def _mishap(turns: Sequence[Turn], steps: Sequence[tuple[Game, Move, Game]]) -> Mishap:
    """What went wrong in the last of `turns`, whose `steps` ended on a mine."""
    seat, chord = turns[-1].seat, _bad_chord(*steps[-1])
    placers = [
        placer
        for cell in (chord.wrong_flags if chord else ())
        if (placer := _last_to_play(Move(Action.FLAG, cell), turns)) is not None
    ]
    blamed = placers[0] if placers and seat not in placers else seat
    return Mishap(seat, steps[0][0], steps[-1][2].hit, blamed, chord)


def _last_to_play(move: Move, turns: Sequence[Turn]) -> int | None:
    return next((turn.seat for turn in reversed(turns) if move in turn.moves), None)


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
