"""The rules that differ between kinds of live game, and the ways to show one."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

from bot.game import Board, UserError
from bot.game.matches.marks import mark_in_game
from bot.game.matches.people import Actor, Player, sitting_out
from bot.game.matches.record import Deed
from bot.game.wording import phrase

MISTAKES_IN_A_RACE = 3
_LONGEST_WINDOWED_SIDE = 9


class Display(Enum):
    BUTTONS = auto()  # a button for every cell
    WINDOW = auto()  # buttons for a part of the board, under the whole of it in emoji
    MENUS = auto()  # a picture, with menus of cells


@dataclass(frozen=True)
class Mode:
    """The rules of a game for the whole channel. Other modes override what they change."""

    def check_may_see(self, players: Sequence[Player], user_id: int) -> None:
        """Raise `UserError` if the user may not look at the game. Here everyone may."""

    def check_may_move(self, game_id: int, players: Sequence[Player], actor: Actor) -> None:
        mark = mark_in_game(actor.id, game_id)
        if any(player.id == actor.id or player.mark == mark for player in sitting_out(players)):
            raise UserError(
                phrase(
                    "You set off a mine, so you sit out the rest of this game. Start your own "
                    "with `/play`."
                )
            )

    def check_may_end(self, players: Sequence[Player], actor: Actor) -> None:
        self.check_may_see(players, actor.id)
        if actor.id != players[0].id and not actor.is_moderator:
            raise UserError(
                phrase(
                    "Only whoever started the game, or a member who can manage messages, can end "
                    "it."
                )
            )

    def after_a_mine(self, mistakes: int) -> Deed | None:
        """What happens as soon as a mine goes off. With None, the players choose."""
        return None

    def deadline(self) -> datetime | None:
        """When the game ends by itself, if it does."""
        return None

    def display_for(self, board: Board) -> Display:
        """How to show a board that does not get a button for every cell."""
        return Display.MENUS


class Solo(Mode):
    def check_may_move(self, game_id: int, players: Sequence[Player], actor: Actor) -> None:
        if actor.id != players[0].id:
            raise UserError(phrase("This is a solo game. Start your own with `/play`."))

    def display_for(self, board: Board) -> Display:
        is_small = max(board.width, board.height) <= _LONGEST_WINDOWED_SIDE
        return Display.WINDOW if is_small else Display.MENUS


@dataclass(frozen=True)
class Try(Solo):
    """A secret solo game that goes on past a mine, until the third or until its race closes."""

    race_id: int
    closes_at: datetime

    def check_may_see(self, players: Sequence[Player], user_id: int) -> None:
        if user_id != players[0].id:
            raise UserError(phrase("That is someone else's try."))

    def after_a_mine(self, mistakes: int) -> Deed:
        return Deed.END if mistakes >= MISTAKES_IN_A_RACE else Deed.CONTINUE

    def deadline(self) -> datetime:
        return self.closes_at
