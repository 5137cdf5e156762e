"""Keeps each person's progress in the lessons."""

import json
from collections.abc import Callable
from datetime import datetime
from sqlite3 import Connection

from bot.game.puzzles.puzzle import Puzzle
from bot.learn.progress import Attempt, Progress
from bot.store.database import Database
from bot.store.rows import upsert


class Learners:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, user_id: int) -> Progress | None:
        return await self._database.read(lambda db: _load(db, user_id))

    async def change(
        self, user_id: int, now: datetime, step: Callable[[Progress], Progress]
    ) -> Progress:
        def job(connection: Connection) -> Progress:
            after = step(_load(connection, user_id) or Progress())
            row = {
                "user_id": user_id,
                "lesson": after.lesson,
                "reached": after.reached,
                "run": after.run,
                "attempt": after.attempt and _written(after.attempt),
                "unfinished": " ".join(map(str, after.unfinished)),
                "hinted": " ".join(map(str, after.hinted)),
                "touched_at": now.timestamp(),
            }
            upsert(connection, "learners", row)
            return after

        return await self._database.run(job)


def _load(connection: Connection, user_id: int) -> Progress | None:
    row = connection.execute("SELECT * FROM learners WHERE user_id = ?", [user_id]).fetchone()
    if row is None:
        return None
    unfinished, hinted = (tuple(map(int, row[each].split())) for each in ("unfinished", "hinted"))
    attempt = row["attempt"] and _read(row["attempt"])
    return Progress(row["lesson"], row["reached"], row["run"], attempt, unfinished, hinted)


def _written(attempt: Attempt) -> str:
    begun = attempt.id, attempt.lesson, attempt.puzzle.written
    return json.dumps([*begun, attempt.found, attempt.miss, attempt.has_counted])


def _read(written: str) -> Attempt:
    attempt_id, lesson, puzzle, found, miss, has_counted = json.loads(written)
    return Attempt(attempt_id, lesson, Puzzle(puzzle), found, miss and tuple(miss), has_counted)
