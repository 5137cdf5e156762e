"""The IDs of the lessons' buttons. A puzzle's buttons hold what it shows, and not its answer."""

from functools import lru_cache
from typing import Annotated, ClassVar, Literal

from pydantic import Field, NonNegativeInt
from pydantic.dataclasses import dataclass

from bot.advice.lessons import MIX
from bot.chat.ids import ComponentId, RecordId
from bot.chat.message import Button
from bot.game import Position
from bot.game.puzzles.kinds import kind_needed
from bot.game.puzzles.puzzle import Puzzle
from bot.game.teaching.hints import Hint
from bot.text import label
from cogs.learn.progress import Attempt

_read = lru_cache(maxsize=64)(Puzzle.read)
_Lesson = Annotated[int, Field(ge=1, le=MIX)]


@dataclass(frozen=True)
class _OfAnAttempt(ComponentId):
    id: RecordId
    lesson: _Lesson
    puzzle: str
    found: NonNegativeInt

    def __post_init__(self) -> None:
        if self.found & ~_read(self.puzzle).safe:
            raise ValueError("not cells of this puzzle")

    @property
    def attempt(self) -> Attempt:
        return Attempt(self.id, self.lesson, _read(self.puzzle), self.found)


@dataclass(frozen=True)
class PuzzleCell(_OfAnAttempt):
    prefix: ClassVar[str] = "learn1"
    x: NonNegativeInt
    y: NonNegativeInt

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.x, self.y) not in self.attempt.puzzle.position.grid:
            raise ValueError("not a cell of this puzzle")


@dataclass(frozen=True)
class PuzzleHint(_OfAnAttempt):
    prefix: ClassVar[str] = "learnhint1"


@dataclass(frozen=True)
class LessonButton(ComponentId):
    """The button that opens a lesson's puzzle or example: Next, or Practise this."""

    prefix: ClassVar[str] = "lesson1"
    action: Literal["puzzle", "example", "practise"]
    lesson: _Lesson


@dataclass(frozen=True)
class LessonMenu(ComponentId):
    """The menu of lessons, whose values are their numbers."""

    prefix: ClassVar[str] = "lessons1"


def practice_row(position: Position, missed: Hint) -> list[list[Button]]:
    """A row with the button for the lesson that covers a missed move, if one does."""
    if (kind := kind_needed(position, missed)) is None:
        return []
    lesson = LessonButton("practise", kind.value).custom_id
    return [[Button(label("button", "Practise this"), lesson, colour="green")]]
