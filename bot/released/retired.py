"""Released helpers that the product no longer uses."""

import re
from dataclasses import dataclass
from typing import Self

from bot.inputs.options import BOARD_HELP, BUBBLE_HELP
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


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def for_terminal(sentence: str) -> str:
    """Respell Discord's `width: 9` as `--width 9`."""

    def as_flags(match: re.Match[str]) -> str:
        return re.sub(r"(\w+):", r"--\1", match[0][1:-1]) if match[2] else f"--{match[1]}"

    return re.sub(rf"`({'|'.join(BOARD_HELP | BUBBLE_HELP)})(: [^`]+)?`", as_flags, sentence)
