"""Keeps each person's progress in the lessons."""

import json
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from bot.game.puzzles.puzzle import Puzzle
from bot.store import Table
from bot.store.database import Database
from cogs.learn.progress import Attempt, Progress


class _Row(NamedTuple):
    user_id: int
    lesson: int
    reached: int
    run: int
    attempt: str | None
    unfinished: str
    hinted: str
    touched_at: float


class Learners:
    def __init__(self, database: Database) -> None:
        self._table = Table(database, "learners", _Row)

    async def get(self, user_id: int) -> Progress | None:
        for row in await self._table.find(user_id=user_id):
            unfinished, hinted = (
                tuple(map(int, ids.split())) for ids in (row.unfinished, row.hinted)
            )
            attempt = _read(row.attempt) if row.attempt else None
            return Progress(row.lesson, row.reached, row.run, attempt, unfinished, hinted)
        return None

    async def change(
        self, user_id: int, now: datetime, step: Callable[[Progress], Progress]
    ) -> Progress:
        """Apply a step and store the result. One person's changes must come one at a time."""
        after = step(await self.get(user_id) or Progress())
        unfinished, hinted = (" ".join(map(str, ids)) for ids in (after.unfinished, after.hinted))
        attempt = _written(after.attempt) if after.attempt else None
        place = after.lesson, after.reached, after.run
        await self._table.put(_Row(user_id, *place, attempt, unfinished, hinted, now.timestamp()))
        return after


def _written(attempt: Attempt) -> str:
    begun = attempt.id, attempt.lesson, attempt.puzzle.written
    return json.dumps([*begun, attempt.found, attempt.miss, attempt.has_counted])


def _read(written: str) -> Attempt:
    attempt_id, lesson, puzzle, found, miss, has_counted = json.loads(written)
    return Attempt(attempt_id, lesson, Puzzle(puzzle), found, miss and tuple(miss), has_counted)
