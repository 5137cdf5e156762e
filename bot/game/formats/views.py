"""An unfinished game, as its player sees it."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.game.errors import UserError
from bot.game.grid import Cell, Grid
from bot.game.wording import phrase


@dataclass(frozen=True)
class View:
    """What a player sees of an unfinished game. Its flags may be wrong."""

    grid: Grid
    numbers: Mapping[Cell, int]
    flags: frozenset[Cell] = frozenset()
    total: int | None = None


class Unfinished(UserError):
    """Raised where a whole board was asked for. Whoever can help with a `view` catches it."""

    def __init__(self, view: View, message: str = "", note: str = "") -> None:
        self.view = view
        self.note = note  # what each symbol was taken for
        super().__init__(
            message
            or phrase("That is an unfinished game, so I can't tell where all its mines are.")
        )
