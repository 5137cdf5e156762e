"""The IDs of a race's buttons."""

from enum import StrEnum
from typing import ClassVar, Literal

from pydantic.dataclasses import dataclass

from bot.chat.ids import ComponentId, RecordId


class CardAction(StrEnum):
    PLAY = "play"
    STANDINGS = "standings"


@dataclass(frozen=True)
class CardButton(ComponentId):
    """A card's Play or Standings button. It holds the card's language, whoever presses."""

    prefix: ClassVar[str] = "race1"
    race: RecordId
    action: CardAction
    language: str


@dataclass(frozen=True)
class MorningButton(CardButton):
    """Play or Standings, on a card that begins with yesterday's recap."""

    prefix: ClassVar[str] = "morning1"


@dataclass(frozen=True)
class YesterdayButton(ComponentId):
    """Yesterday's board, under a recap."""

    prefix: ClassVar[str] = "raced1"
    race: RecordId


@dataclass(frozen=True)
class ShareButton(ComponentId):
    prefix: ClassVar[str] = "share1"
    race: RecordId


@dataclass(frozen=True)
class RecapButton(ComponentId):
    """Standings, under a recap that an older release posted as a message of its own."""

    prefix: ClassVar[str] = "recap1"
    race: RecordId


@dataclass(frozen=True)
class TodayButton(ComponentId):
    """The Race button, which shows the daily race's card privately."""

    prefix: ClassVar[str] = "today1"


@dataclass(frozen=True)
class DuelButton(ComponentId):
    prefix: ClassVar[str] = "duel1"
    race: RecordId
    action: Literal["play", "rematch"]


@dataclass(frozen=True)
class LeaveButton(ComponentId):
    """Gives up a try from wherever it stands in the way of help."""

    prefix: ClassVar[str] = "leave1"
    game: RecordId
