"""Keeps live games."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from sqlite3 import Connection

from bot.game import Level, UserError
from bot.game.codes import read_layout, write_code
from bot.game.live import Game
from bot.live.match import Match, Player
from bot.store.database import Database
from bot.store.rows import upsert
from bot.text import phrase

KEPT_FOR = timedelta(days=30)
GONE = phrase(
    "That game is gone: I delete games after {days} days with no move. Start another with `/play`.",
    days=KEPT_FOR.days,
)


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, match: Match) -> None:
        await self._database.run(lambda connection: _save(connection, match))

    async def get(self, match_id: int, now: datetime) -> Match:
        match = await self._database.read(lambda connection: _load(connection, match_id, now))
        if match is None:
            raise UserError(GONE)
        return match

    async def change(self, match_id: int, now: datetime, step: Callable[[Match], Match]) -> bool:
        """Apply `step` to the newest state and commit it. Returns whether that changed anything.

        A game that is over never changes.
        """

        def job(connection: Connection) -> bool:
            before = _load(connection, match_id, now)
            after = before if before.game.outcome else step(before)
            if after != before:
                _save(connection, replace(after, touched_at=now), before)
            return after != before

        return await self._database.run(job)

    async def delete_old(self, now: datetime) -> None:
        query, cutoff = "DELETE FROM games WHERE touched_at <= ?", (now - KEPT_FOR).timestamp()
        await self._database.run_if_made(lambda db: db.execute(query, [cutoff]).rowcount)


def _save(connection: Connection, match: Match, before: Match | None = None) -> None:
    game, grid = match.game, match.game.board.grid
    row = {
        "id": match.id,
        "code": write_code(game.board),
        "level": game.board.logic.value,
        "cells": "".join(
            "o" if game.is_open(cell) else "F" if game.is_flagged(cell) else "."
            for cell in grid.cells(grid.everything)
        ),
        "gave_up": game.gave_up,
        "logic": str(match.logic),
        "tap": match.tap,
        "solo": match.solo,
        "started_at": match.started_at.timestamp(),
        "touched_at": match.touched_at.timestamp(),
        "last_mover_id": match.last_mover_id,
        "hints": match.hints,
    }
    upsert(connection, "games", row)
    unchanged = set(enumerate(before.players if before else ()))
    for seat, player in set(enumerate(match.players)) - unchanged:
        place = {"game_id": match.id, "seat": seat, "user_id": player.id, "name": player.name}
        upsert(
            connection,
            "players",
            {**place, "cells_opened": player.cells_opened, "flagging": player.flagging},
        )


def _load(connection: Connection, match_id: int, now: datetime) -> Match:
    row = connection.execute(
        "SELECT * FROM games WHERE id = ? AND touched_at > ?",
        [match_id, (now - KEPT_FOR).timestamp()],
    ).fetchone()
    if row is None:
        raise UserError(GONE)
    board = replace(read_layout(row["code"]), logic=Level(row["level"]))
    grid = board.grid
    marks = dict(zip(grid.cells(grid.everything), row["cells"], strict=True))
    opened, flagged = (grid.layer(c for c in marks if marks[c] == mark) for mark in "oF")
    seats = connection.execute("SELECT * FROM players WHERE game_id = ? ORDER BY seat", [match_id])
    return Match(
        id=match_id,
        game=Game(board, opened, flagged, bool(row["gave_up"])),
        logic=row["logic"],
        tap=bool(row["tap"]),
        solo=bool(row["solo"]),
        players=tuple(
            Player(seat["user_id"], seat["name"], seat["cells_opened"], bool(seat["flagging"]))
            for seat in seats
        ),
        started_at=datetime.fromtimestamp(row["started_at"], UTC),
        touched_at=datetime.fromtimestamp(row["touched_at"], UTC),
        last_mover_id=row["last_mover_id"],
        hints=row["hints"],
    )
