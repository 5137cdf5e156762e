"""The IDs of a live game's buttons, menus and form."""

from enum import StrEnum
from typing import ClassVar, Literal

from pydantic import NonNegativeInt, PositiveInt
from pydantic.dataclasses import dataclass

from bot.chat.ids import ComponentId, RecordId
from bot.game import Cell, Logic


class Seen(StrEnum):
    HIDDEN = "hidden"
    FLAG = "flag"
    OPEN = "open"


class Control(StrEnum):
    SWITCH_MODE = "mode"
    OPEN_FORM = "form"
    SEND_FORM = "moves"
    GIVE_UP = "quit"
    CONTINUE = "continue"
    REVEAL = "reveal"
    GIVE_UP_FOR_SURE = "sure"
    CANCEL = "cancel"


@dataclass(frozen=True)
class CellButton(ComponentId):
    """A cell of a tap game or a window, as the player saw it."""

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
class CellMenu(ComponentId):
    """A menu of cells by name. In a Flag menu, a value that takes a flag off begins with `-`."""

    prefix: ClassVar[str] = "cells1"
    game: RecordId
    action: Literal["dig", "flag"]
    part: NonNegativeInt  # as no two menus of a message may have one ID


@dataclass(frozen=True)
class PageButton(ComponentId):
    """Shows the page that offers a cell."""

    prefix: ClassVar[str] = "page1"
    game: RecordId
    action: Literal["more", "back", "previous"]
    x: NonNegativeInt
    y: NonNegativeInt


@dataclass(frozen=True)
class WindowButton(ComponentId):
    prefix: ClassVar[str] = "window1"
    game: RecordId
    action: Literal["left", "right", "up", "down"]


@dataclass(frozen=True)
class WholeButton(ComponentId):
    prefix: ClassVar[str] = "whole1"
    game: RecordId


@dataclass(frozen=True)
class ReviewButton(ComponentId):
    """The button that opens a review or, with a `number`, its Back or Next."""

    prefix: ClassVar[str] = "review1"
    game: RecordId
    number: int | None = None


@dataclass(frozen=True)
class HintButton(ComponentId):
    prefix: ClassVar[str] = "playhint1"
    game: RecordId


@dataclass(frozen=True)
class AgainButton(ComponentId):
    """The New game button. It leaves out the code, which holds the mines."""

    prefix: ClassVar[str] = "again1"
    width: PositiveInt
    height: PositiveInt
    mines: PositiveInt
    logic: Logic
    tap: bool
    solo: bool
