"""The IDs of a live game's buttons and form."""

from enum import StrEnum
from typing import ClassVar, Literal

from pydantic import NonNegativeInt, PositiveInt
from pydantic.dataclasses import dataclass

from bot.game import Cell, Logic
from bot.render.ids import ComponentId, RecordId


class Seen(StrEnum):
    HIDDEN = "hidden"
    FLAG = "flag"
    OPEN = "open"


class Control(StrEnum):
    SWITCH_MODE = "mode"
    OPEN_FORM = "form"
    SEND_FORM = "moves"
    GIVE_UP = "quit"


@dataclass(frozen=True)
class CellButton(ComponentId):
    """A cell of a tap game, as the player saw it."""

    prefix: ClassVar[str] = "play1"
    game: RecordId
    action: Literal["tap"]
    x: NonNegativeInt
    y: NonNegativeInt
    seen: Seen

    @property
    def cell(self) -> Cell:
        return self.x, self.y


@dataclass(frozen=True)
class ControlButton(ComponentId):
    prefix: ClassVar[str] = "play1"
    game: RecordId
    action: Control


@dataclass(frozen=True)
class HintButton(ComponentId):
    prefix: ClassVar[str] = "playhint1"
    game: RecordId


@dataclass(frozen=True)
class AgainButton(ComponentId):
    """New game. It leaves out the code, which holds the mines."""

    prefix: ClassVar[str] = "again1"
    width: PositiveInt
    height: PositiveInt
    mines: PositiveInt
    logic: Logic
    tap: bool
    solo: bool
