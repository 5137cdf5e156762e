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

    @property
    def rows(self) -> list[str]:
        """A string a row: a digit for an open cell, `#` for a hidden one and `F` for a flag."""
        shown = {**dict.fromkeys(self.flags, "F"), **self.numbers}
        columns = range(self.grid.width)
        return [
            "".join(str(shown.get((x, y), "#")) for x in columns) for y in range(self.grid.height)
        ]


class Unfinished(UserError):
    """Raised where a whole board was asked for. Whoever can help with a `view` catches it."""

    def __init__(self, view: View, message: str = "", note: str = "") -> None:
        self.view = view
        self.note = note  # what each symbol was taken for
        super().__init__(
            message
            or phrase("That is an unfinished game, so I can't tell where all its mines are.")
        )
