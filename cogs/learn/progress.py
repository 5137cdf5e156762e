"""Where one person stands in the lessons. Each change returns a new state."""

from dataclasses import dataclass, replace
from typing import Self

from bot.advice.lessons import LESSONS, MIX
from bot.game import Cell
from bot.game.grid import Layer
from bot.game.puzzles.puzzle import Puzzle
from bot.text import phrase

TO_PASS = 4
_MOST_UNFINISHED = 20


@dataclass(frozen=True)
class Attempt:
    id: int
    lesson: int
    puzzle: Puzzle
    found: Layer = 0
    miss: Cell | None = None
    has_counted: bool = False

    @property
    def is_over(self) -> bool:
        return self.miss is not None or self.found == self.puzzle.safe


@dataclass(frozen=True)
class Progress:
    lesson: int = 1
    reached: int = 1
    run: int = 0
    attempt: Attempt | None = None  # None at a worked example
    # Attempts by ID. One counts only as it leaves `unfinished`, and so only once.
    unfinished: tuple[int, ...] = ()
    hinted: tuple[int, ...] = ()

    @property
    def has_just_passed(self) -> bool:
        return bool(self.attempt and self.attempt.has_counted and self.lesson > self.attempt.lesson)

    def at_example(self, lesson: int) -> Self:
        return replace(self, lesson=lesson, run=self.run * (lesson == self.lesson), attempt=None)

    def looking_at(self, lesson: int) -> Self:
        """The progress after a look at an example, which skips no puzzle and ends no run."""
        has_a_stake = self._is_solving(lesson) or self.would_end_a_run(lesson)
        return self if has_a_stake else self.at_example(lesson)

    def would_end_a_run(self, lesson: int) -> bool:
        return self.run > 0 and lesson != self.lesson

    def at_puzzle(self, fresh: Attempt) -> Self:
        """Go to a fresh puzzle, unless one of that lesson is under way: none can be skipped."""
        if self._is_solving(fresh.lesson):
            return self
        unfinished = (*self.unfinished, fresh.id)[-_MOST_UNFINISHED:]
        hinted = tuple(each for each in self.hinted if each in unfinished)
        begun = self.at_example(fresh.lesson)
        return replace(begun, attempt=fresh, unfinished=unfinished, hinted=hinted)

    def resumed(self, fresh: Attempt) -> Self:
        is_at_example = self.lesson != MIX and (self.attempt is None or self.has_just_passed)
        return self.at_example(self.lesson) if is_at_example else self.at_puzzle(fresh)

    def tapped(self, seen: Attempt, cell: Cell) -> Self:
        """Play a tap on a cell. `seen` is the attempt as its button had it, which may be stale."""
        attempt, position = self._newest(seen), seen.puzzle.position
        bit = position.grid.bit(cell)
        if attempt.is_over or not bit & position.hidden:
            return replace(self, attempt=attempt)
        if bit & attempt.puzzle.safe:
            attempt = replace(attempt, found=attempt.found | bit)
        else:
            attempt = replace(attempt, miss=cell)
        return self._finished(attempt) if attempt.is_over else replace(self, attempt=attempt)

    def hinted_at(self, seen: Attempt) -> Self:
        attempt = self._newest(seen)
        is_news = attempt.id in self.unfinished and attempt.id not in self.hinted
        return replace(self, attempt=attempt, hinted=self.hinted + (attempt.id,) * is_news)

    def _is_solving(self, lesson: int) -> bool:
        now = self.attempt
        return bool(now and not now.is_over and now.lesson == self.lesson == lesson)

    def _newest(self, seen: Attempt) -> Attempt:
        return self.attempt if self.attempt and self.attempt.id == seen.id else seen

    def _finished(self, attempt: Attempt) -> Self:
        unfinished = tuple(each for each in self.unfinished if each != attempt.id)
        after = replace(self, attempt=attempt, unfinished=unfinished)
        if unfinished == self.unfinished or attempt.lesson != self.lesson:
            return after
        if attempt.miss is not None:
            return replace(after, run=0)
        if attempt.id in self.hinted:
            return after
        after = replace(after, attempt=replace(attempt, has_counted=True), run=self.run + 1)
        if after.run < TO_PASS or self.lesson == MIX:
            return after
        following = self.lesson + 1
        return replace(after, lesson=following, reached=max(self.reached, following), run=0)


def lesson_reached(progress: Progress | None) -> str:
    if progress and progress.reached == MIX:
        return phrase("In `/learn` you have passed the last lesson.")
    if progress:
        return phrase(
            "In `/learn` you have reached lesson {number} of {total}.",
            number=progress.reached,
            total=LESSONS,
        )
    return ""
