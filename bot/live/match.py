"""A game together with its players. Like `Game`, each change returns a new state."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple, Self
from zlib import crc32

from bot.game import Cell, UserError
from bot.game.live import Action, Game, Move
from bot.game.notation import MAX_LENGTH, read_moves
from bot.render.markdown import code_block, one_line
from bot.text import lines, phrase, sentences


class Person(NamedTuple):
    id: int
    name: str


@dataclass(frozen=True)
class Player:
    id: int
    name: str
    cells_opened: int = 0
    flagging: bool = False


@dataclass(frozen=True)
class Match:
    id: int
    game: Game
    logic: str  # as it was asked for, for the next game
    tap: bool
    solo: bool
    players: tuple[Player, ...]  # whoever started comes first
    started_at: datetime
    touched_at: datetime  # once the game is over, when it ended
    last_mover_id: int | None = None
    hints: int = 0

    @property
    def starter(self) -> Player:
        return self.players[0]

    @property
    def last_mover(self) -> Player | None:
        return next((each for each in self.players if each.id == self.last_mover_id), None)

    @property
    def revision(self) -> int:
        """Changes whenever the board that players see does, and says nothing of the mines."""
        return crc32(f"{self.game.opened:x} {self.game.flagged:x} {self.game.outcome}".encode())

    def check_may_play(self, person: Person) -> None:
        if self.solo and person.id != self.starter.id:
            raise UserError(phrase("This is a solo game. Start your own with `/play`."))

    def play(self, person: Person, moves: Sequence[Move]) -> Self:
        self.check_may_play(person)
        game = self.game.play_all(moves)
        if game == self.game:
            return self
        player = self._player(person)
        opened = player.cells_opened + game.safe_cells_open - self.game.safe_cells_open
        match = self._with(replace(player, cells_opened=opened))
        return replace(match, game=game, last_mover_id=person.id)

    def play_typed(self, person: Person, typed: str) -> Self:
        return self.play(person, self.read_typed(typed))

    def read_typed(self, typed: str) -> list[Move]:
        try:
            return read_moves(typed, self.game.board.grid)
        except UserError as error:
            # The form has closed, so hand the text back to be copied.
            returned = one_line(typed[:MAX_LENGTH]).replace("`", "'")
            refusal = sentences(error.text, phrase("No move was played."))
            if returned:
                refusal = lines(sentences(refusal, phrase("You wrote:")), code_block(returned))
            raise UserError(refusal) from None

    def tap_cell(self, person: Person, cell: Cell, *, saw_open: bool, saw_flag: bool) -> Self:
        """Do what the player meant by the button that they saw, which may be out of date."""
        if saw_open:
            return self.play(person, [Move(Action.DIG, cell)])
        if self._player(person).flagging:
            return self.play(person, [Move(Action.UNFLAG if saw_flag else Action.FLAG, cell)])
        if saw_flag:
            self.check_may_play(person)
            raise UserError(
                phrase("That cell has a flag. Press **Dig / Flag** and tap it to take it off.")
            )
        return self.play(person, [] if self.game.is_open(cell) else [Move(Action.DIG, cell)])

    def switch_mode(self, person: Person) -> Self:
        """Each player has their own switch, so nobody can flip it under another's finger."""
        self.check_may_play(person)
        player = self._player(person)
        return self._with(replace(player, flagging=not player.flagging))

    def take_hint(self, person: Person) -> Self:
        self.check_may_play(person)
        return replace(self, hints=self.hints + 1)

    def give_up(self, person: Person) -> Self:
        if person.id != self.starter.id:
            raise UserError(phrase("Only whoever started the game can give it up."))
        return replace(self, game=self.game.give_up())

    def _player(self, person: Person) -> Player:
        known = next((each for each in self.players if each.id == person.id), Player(*person))
        return replace(known, name=person.name)

    def _with(self, player: Player) -> Self:
        players = {each.id: each for each in self.players} | {player.id: player}
        return replace(self, players=tuple(players.values()))
