"""The IDs of the buttons under help with a game."""

from typing import ClassVar, Literal, TypeAlias

from pydantic.dataclasses import dataclass

from bot.chat.ids import ComponentId

Action: TypeAlias = Literal["next", "odds", "correct", "share"]


@dataclass(frozen=True)
class HelpButton(ComponentId):
    """A button, or the form that Correct opens. The key names a game that `Recent` may hold."""

    prefix: ClassVar[str] = "solve1"
    action: Action
    key: str
