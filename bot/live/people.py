"""Whoever acts on a live game, and what the game keeps of each of its players."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.chat.markdown import as_name
from bot.text import phrase


class Actor(NamedTuple):
    """The user behind a click. A moderator can manage messages, and so may end others' games."""

    id: int
    name: str
    is_moderator: bool = False


@dataclass(frozen=True)
class Player:
    id: int
    name: str
    cells_opened: int = 0
    flagging: bool = False
    mistakes: int = 0
    mark: bytes | None = None  # in place of the ID, if they were forgotten while sitting out

    @property
    def shown(self) -> str:
        # Translators: stands for the name of a player who deleted their data.
        return as_name(self.name) or phrase("Someone")
