"""A game together with its players. Like `Game`, each change returns a new state."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import reduce
from operator import or_
from typing import NamedTuple, Self
from zlib import crc32

from bot.game import Cell, UserError
from bot.game.grid import Layer
from bot.game.live import Action, Game, Move
from bot.game.matches.modes import Display, Mode
from bot.game.matches.people import Actor, Player, sitting_out
from bot.game.matches.record import Deed, Mishap, Record, Turn
from bot.game.wording import ENGLISH, phrase

_RECORD_FULL = phrase(
    "This game has had too many moves for me to place more flags. You can still open cells and "
    "take flags off."
)


class GivenHint(NamedTuple):
    turns_before: int
    cells: Layer  # those that it said to open


@dataclass(frozen=True, kw_only=True)
class Match:
    id: int
    game: Game
    logic: str  # as it was asked for, for the next game
    mode: Mode
    display: Display
    players: tuple[Player, ...]  # whoever started comes first
    started_at: datetime
    touched_at: datetime  # once the game is over, when it ended
    last_mover_id: int | None = None
    record: Record = field(default_factory=Record)
    language: str = ENGLISH.code
    window: Cell = (0, 0)  # its top left cell, if the game is shown in one
    hints: int = 0
    # A game from before these were kept has fewer of them than `hints`.
    hints_given: tuple[GivenHint, ...] = ()

    @property
    def starter(self) -> Player:
        return self.players[0]

    @property
    def last_mover(self) -> Player | None:
        return next((each for each in self.players if each.id == self.last_mover_id), None)

    @property
    def mistakes(self) -> int:
        return sum(player.mistakes for player in self.players)

    @property
    def sitting_out(self) -> list[Player]:
        return sitting_out(self.players)

    @property
    def turns(self) -> tuple[Turn, ...]:
        return self.record.turns

    @property
    def recorded_from(self) -> Game:
        return self.record.first or (Game.begin(self.game.board) if self.turns else self.game)

    @property
    def mishap(self) -> Mishap | None:
        return self.record.mishap

    @property
    def revision(self) -> int:
        """A number that changes whenever the visible board does, and says nothing of the mines."""
        game = self.game
        seen = f"{game.opened:x} {game.flagged:x} {game.outcome} {game.is_over}"
        # Messages from before there were windows keep their revisions.
        return crc32(f"{seen}{self.window if any(self.window) else ''}".encode())

    def as_of(self, now: datetime) -> Self:
        """The match as it stands at `now`. One still under way at its deadline ends then."""
        if (deadline := self.mode.deadline()) and now >= deadline and not self.game.is_over:
            return replace(self, game=self.game.give_up(), touched_at=deadline)
        return self

    def check_may_see(self, user_id: int) -> None:
        self.mode.check_may_see(self.players, user_id)

    def check_may_play(self, person: Actor) -> None:
        self.mode.check_may_move(self.id, self.players, person)

    def play(self, person: Actor, moves: Sequence[Move]) -> Self:
        self.check_may_play(person)
        steps = [(move, after) for before, move, after in self.game.steps(moves) if after != before]
        if not steps or (game := steps[-1][1]) == self.game:
            return self
        played = tuple(move for move, _ in steps)
        # Every other move uses up a hidden cell or a flag, so a full record soon stops growing.
        if self.record.is_full and any(move.action is Action.FLAG for move in played):
            raise UserError(_RECORD_FULL)
        player = self._player(person)
        opened = player.cells_opened + game.safe_cells_open - self.game.safe_cells_open
        match = self._with(replace(player, cells_opened=opened))
        match = replace(match._after(person, Deed.MOVES, game, played), last_mover_id=person.id)
        return match._after_a_mine(person, match.mishap) if game.hit and match.mishap else match

    def carry_on(self, person: Actor) -> Self:
        self.check_may_play(person)
        return self._after(person, Deed.CONTINUE, self.game.carry_on())

    def tap_cell(self, person: Actor, cell: Cell, *, saw_open: bool, saw_flag: bool) -> Self:
        """Do what the player meant by the button that they saw, which may be out of date."""
        if saw_open:
            return self.play(person, [Move(Action.DIG, cell)])
        if self._player(person).flagging:
            return self.play(person, [Move(Action.UNFLAG if saw_flag else Action.FLAG, cell)])
        if saw_flag:
            self.check_may_play(person)
            raise UserError(
                phrase("That cell has a flag. Press **Open / Flag** and tap it to take it off.")
            )
        return self.play(person, [] if self.game.is_open(cell) else [Move(Action.DIG, cell)])

    def switch_mode(self, person: Actor) -> Self:
        """Switch a player's taps between opening and flagging.

        Each player has their own switch, so nobody can flip it under another's finger.
        """
        self.check_may_play(person)
        player = self._player(person)
        return self._with(replace(player, flagging=not player.flagging))

    def take_hint(self, person: Actor, cells: Layer | None = None) -> Self:
        """Count a hint, unless earlier hints pointed to all of its cells."""
        self.check_may_play(person)
        earlier = reduce(or_, (given.cells for given in self.hints_given), 0)
        if cells is not None and not cells & ~earlier:
            return self
        given = GivenHint(len(self.turns), cells or 0)
        return replace(self, hints=self.hints + 1, hints_given=(*self.hints_given, given))

    def return_hint(self) -> Self:
        """Take back the last hint, which was counted but could not be shown."""
        return replace(self, hints=self.hints - 1, hints_given=self.hints_given[:-1])

    def give_up(self, person: Actor) -> Self:
        self.mode.check_may_end(self.players, person)
        return self._after(person, Deed.END, self.game.give_up().reveal())

    def reveal(self, person: Actor) -> Self:
        """End a game that a mine has paused. Does nothing if somebody has pressed Continue."""
        self.mode.check_may_end(self.players, person)
        return self._after(person, Deed.END, self.game.reveal())

    def _after_a_mine(self, person: Actor, mishap: Mishap) -> Self:
        blamed = self.players[mishap.blamed]
        match = self._with(replace(blamed, mistakes=blamed.mistakes + 1))
        if (deed := self.mode.after_a_mine(match.mistakes)) is None:
            return match
        game = self.game.reveal() if deed is Deed.END else self.game.carry_on()
        return match._after(person, deed, game)

    def _after(self, person: Actor, deed: Deed, game: Game, moves: tuple[Move, ...] = ()) -> Self:
        if game == self.game:
            return self
        match = self._with(self._player(person))
        seat = [player.id for player in match.players].index(person.id)
        record = self.record.extended(self.game, [Turn(seat, deed, moves)])
        return replace(match, game=game, record=record)

    def _player(self, person: Actor) -> Player:
        known = next(
            (each for each in self.players if each.id == person.id), Player(person.id, person.name)
        )
        return replace(known, name=person.name)

    def _with(self, player: Player) -> Self:
        players = {each.id: each for each in self.players} | {player.id: player}
        return replace(self, players=tuple(players.values()))
