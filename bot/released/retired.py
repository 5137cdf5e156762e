"""Released helpers that the product no longer uses."""

from dataclasses import dataclass
from typing import Self

from bot.render.spoilers import Look
from bot.spoiler.ids import BoardAction, BoardButton


@dataclass(frozen=True)
class Request:
    """A `BoardButton` with no action."""

    logic: str
    look: Look

    def custom_id(self, action: str) -> str:
        return BoardButton.of(BoardAction(action), self.logic, self.look).custom_id

    @classmethod
    def read(cls, fields: str) -> Self:
        button = BoardButton.read(f"{BoardAction.NEW}:{fields}")
        return cls(button.logic, button.look)
