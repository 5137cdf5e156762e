"""What each click on a live game, and its form, does to the match."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.chat.ids import UNKNOWN_BUTTON
from bot.chat.markdown import code_block, one_line
from bot.game import UserError
from bot.game.grid import Grid
from bot.game.live import Move
from bot.game.matches.match import Match
from bot.game.matches.people import Actor
from bot.game.typed import MAX_LENGTH, moves_in
from bot.text import lines, phrase, sentences
from cogs.play.controls import picked_moves
from cogs.play.display import not_played
from cogs.play.ids import CellButton, CellMenu, Control, ControlButton, Seen, WindowButton
from cogs.play.window import moved_window
from cogs.play.words import every_vocabulary

_BUTTONS: dict[Control, Callable[[Match, Actor], Match]] = {
    Control.SWITCH_MODE: Match.switch_mode,
    Control.CONTINUE: Match.carry_on,
    Control.REVEAL: Match.reveal,
    Control.GIVE_UP: Match.give_up,
    Control.GIVE_UP_FOR_SURE: Match.give_up,
    Control.CANCEL: lambda match, _: match,
}


class Played(NamedTuple):
    match: Match
    notice: str = ""  # tells the player which of their moves were not played


class Click(NamedTuple):
    actor: Actor
    control: CellButton | CellMenu | ControlButton | WindowButton
    picked: Sequence[str] = ()
    typed: str | None = None

    @property
    def is_a_batch(self) -> bool:
        return isinstance(self.control, CellMenu) or self.typed is not None

    def play(self, match: Match) -> Played:
        actor, control = self.actor, self.control
        if isinstance(control, CellButton):
            if control.cell not in match.game.board.grid:
                raise UserError(UNKNOWN_BUTTON)
            saw = {"saw_open": control.seen is Seen.OPEN, "saw_flag": control.seen is Seen.FLAG}
            return Played(match.tap_cell(actor, control.cell, **saw))
        if isinstance(control, WindowButton):
            match.check_may_play(actor)
            return Played(moved_window(match, control.action))
        if isinstance(control, CellMenu):
            moves = picked_moves(control, self.picked, match.game)
        elif self.typed is not None:
            moves = _typed_moves(self.typed, match.game.board.grid)
        else:
            return Played(_BUTTONS[control.action](match, actor))
        return Played(match.play(actor, moves), not_played(match.game, moves))


def _typed_moves(typed: str, grid: Grid) -> list[Move]:
    try:
        return moves_in(typed, grid, every_vocabulary())
    except UserError as error:
        # The form has closed, so hand the text back to be copied.
        returned = one_line(typed[:MAX_LENGTH]).replace("`", "'")
        refusal = sentences(error.text, phrase("No move was played."))
        if returned:
            refusal = lines(sentences(refusal, phrase("You wrote:")), code_block(returned))
        raise UserError(refusal) from None
