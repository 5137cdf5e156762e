"""The rules that differ between kinds of live game, and the ways to show one."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar

from bot.game import Board, UserError
from bot.live.marks import mark_in_game
from bot.live.people import Actor
from bot.live.record import Deed
from bot.text import phrase

if TYPE_CHECKING:
    from bot.live.match import Match

_LONGEST_WINDOWED_SIDE = 9


class Display(Enum):
    BUTTONS = auto()  # a button for every cell
    WINDOW = auto()  # buttons for a part of the board, under the whole of it in emoji
    MENUS = auto()  # a picture, with menus of cells


@dataclass(frozen=True)
class Mode:
    """The rules of a game for the whole channel. Other modes override what they change."""

    asks_before_giving_up: ClassVar[bool] = False
    allows_outside_help: ClassVar[bool] = True

    def check_may_see(self, match: "Match", user_id: int) -> None:
        """Raise `UserError` if the user may not look at the game. Here everyone may."""

    def check_may_move(self, match: "Match", actor: Actor) -> None:
        mark = mark_in_game(actor.id, match.id)
        if any(player.id == actor.id or player.mark == mark for player in match.sitting_out):
            raise UserError(
                phrase(
                    "You set off a mine, so you sit out the rest of this game. Start your own "
                    "with `/play`."
                )
            )

    def check_may_end(self, match: "Match", actor: Actor) -> None:
        self.check_may_see(match, actor.id)
        if actor.id != match.starter.id and not actor.is_moderator:
            raise UserError(
                phrase(
                    "Only whoever started the game, or a member who can manage messages, can end "
                    "it."
                )
            )

    def who_may_move(self, match: "Match") -> str:
        return phrase("Anyone may move.")

    def after_a_mine(self, mistakes: int) -> Deed | None:
        """What happens as soon as a mine goes off. With None, the players choose."""
        return None

    def deadline(self) -> datetime | None:
        """When the game ends by itself, if it does."""
        return None

    def view_for(self, board: Board) -> Display:
        """How to show a board that does not get a button for every cell."""
        return Display.MENUS


class Solo(Mode):
    def check_may_move(self, match: "Match", actor: Actor) -> None:
        if actor.id != match.starter.id:
            raise UserError(phrase("This is a solo game. Start your own with `/play`."))

    def who_may_move(self, match: "Match") -> str:
        return phrase("Only {name} may move.", name=match.starter.shown)

    def view_for(self, board: Board) -> Display:
        is_small = max(board.width, board.height) <= _LONGEST_WINDOWED_SIDE
        return Display.WINDOW if is_small else Display.MENUS
