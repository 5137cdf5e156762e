"""The IDs of the buttons under a spoiler board and its hints."""

from datetime import date
from enum import StrEnum
from typing import ClassVar, Self

from pydantic import NonNegativeInt
from pydantic.dataclasses import dataclass

from bot.chat.ids import ComponentId, Packed, packed, unpacked
from bot.chat.spoilers import Look, Style
from bot.game import Logic
from bot.game.codes import code_as_number, code_of_number


class BoardAction(StrEnum):
    NEW = "new"
    HINT = "hint"
    SOLUTION = "solution"
    COPY = "copy"


@dataclass(frozen=True)
class BoardButton(ComponentId):
    """A button under a board. It holds the options, and the message's code holds the board."""

    prefix: ClassVar[str] = "board1"
    action: BoardAction
    logic: Logic
    covered: bool
    style: Style
    day: date | None
    mine: str

    @classmethod
    def of(cls, action: BoardAction, logic: str, look: Look) -> Self:
        return cls(action, Logic(logic), look.covered, Style(look.style), look.day, look.mine)

    @property
    def look(self) -> Look:
        return Look(self.style, self.mine, self.covered, self.day)


@dataclass(frozen=True)
class StopButton(ComponentId):
    """The Skip ahead button under a hint, or Back where that goes to the stop before."""

    prefix: ClassVar[str] = "hint1"
    stop: int


@dataclass(frozen=True)
class StepButton(ComponentId):
    """A hint's Back or Next button: so many moves after a stop, or after a part's first hint."""

    prefix: ClassVar[str] = "step2"
    stop: NonNegativeInt
    part: NonNegativeInt | None
    moves: NonNegativeInt


@dataclass(frozen=True)
class SheetButton(ComponentId):
    """New sheet, under bubble wrap."""

    prefix: ClassVar[str] = "sheet1"
    width: int
    height: int
    word: str


@dataclass(frozen=True)
class JumpMenu(ComponentId):
    """The parts of a large board, under a hint."""

    prefix: ClassVar[str] = "jump1"


@dataclass(frozen=True)
class ScreenshotButton(ComponentId):
    """Use my screenshot, and the form that it opens. It holds the code for all a hint's buttons."""

    prefix: ClassVar[str] = "shot2"
    board: Packed

    @classmethod
    def of(cls, code: str) -> Self:
        return cls(packed(code_as_number(code)))

    @property
    def code(self) -> str:
        return code_of_number(unpacked(self.board))


@dataclass(frozen=True)
class SeenButton(ComponentId):
    """Back or Next: so many moves after a screenshot that showed these rows."""

    prefix: ClassVar[str] = "seen2"
    first_row: NonNegativeInt
    last_row: NonNegativeInt
    moves: NonNegativeInt
    known: Packed  # the cells that were open, as a layer
