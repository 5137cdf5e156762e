"""The rules of one player's try at a race."""

from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar

from bot.game import UserError
from bot.live.match import Match
from bot.live.modes import Solo
from bot.live.record import Deed
from bot.text import phrase

MISTAKES_IN_A_RACE = 3


@dataclass(frozen=True)
class Try(Solo):
    """A secret solo game that goes on past a mine, until the third or until its race closes."""

    asks_before_giving_up: ClassVar[bool] = True
    allows_outside_help: ClassVar[bool] = False
    race_id: int
    closes_at: datetime

    def check_may_see(self, match: Match, user_id: int) -> None:
        if user_id != match.starter.id:
            raise UserError(phrase("That is someone else's try."))

    def after_a_mine(self, mistakes: int) -> Deed:
        return Deed.END if mistakes >= MISTAKES_IN_A_RACE else Deed.CONTINUE

    def deadline(self) -> datetime:
        return self.closes_at
