"""Whoever acts on a live game, and what the game keeps of each of its players."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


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


def sitting_out(players: Sequence[Player]) -> list[Player]:
    """The players who have set off a mine. Whoever started the game comes first, and plays on."""
    return [player for player in players[1:] if player.mistakes]
