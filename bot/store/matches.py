"""A match as rows, and back."""

from dataclasses import replace
from functools import lru_cache
from sqlite3 import Connection, Row
from typing import NamedTuple

from bot.game import Board, Level
from bot.game.codes import read_layout, write_code
from bot.game.grid import Grid, Layer
from bot.game.live import Action, Game, Move
from bot.game.matches.match import GivenHint, Match
from bot.game.matches.modes import Display, Mode, Solo, Try
from bot.game.matches.people import Player
from bot.game.matches.record import Deed, Record, Turn
from bot.store.races.records import TIME_TO_FINISH
from bot.store.rows import moment, upsert

_GAME = (
    "SELECT games.*, ends_at FROM games LEFT JOIN races ON races.id = race_id WHERE games.id = ?"
)


class Replayed(NamedTuple):
    """A game's record, and the position that it leads to."""

    record: Record
    game: Game


def save_match(connection: Connection, match: Match, before: Match | None = None) -> None:
    """Store a match. Only the players and turns that are new since `before` are written."""
    game = match.game
    row = {
        "id": match.id,
        "code": write_code(game.board),
        "level": game.board.logic.value,
        "cells": _cells(game),
        "first_cells": match.record.first and _cells(match.record.first),
        "gave_up": game.gave_up,
        "logic": str(match.logic),
        "tap": match.display is Display.BUTTONS,
        "solo": isinstance(match.mode, Solo),
        "started_at": match.started_at.timestamp(),
        "touched_at": match.touched_at.timestamp(),
        "last_mover_id": match.last_mover_id,
        "hints": match.hints,
        "language": match.language,
        "hints_given": " ".join(f"{turns}:{cells:x}" for turns, cells in match.hints_given),
        "window_x": match.window[0],
        "window_y": match.window[1],
        "race_id": match.mode.race_id if isinstance(match.mode, Try) else None,
    }
    upsert(connection, "games", row)
    unchanged = set(enumerate(before.players if before else ()))
    for seat, player in set(enumerate(match.players)) - unchanged:
        place = {"game_id": match.id, "seat": seat, "user_id": player.id, "name": player.name}
        tally = {"cells_opened": player.cells_opened, "mistakes": player.mistakes}
        upsert(connection, "players", {**place, **tally, "flagging": player.flagging})
    if game.is_over:
        connection.execute("UPDATE players SET mark = NULL WHERE game_id = ?", [match.id])
    for number in range(len(before.turns) if before else 0, len(match.turns)):
        seat, deed, moves, at = match.turns[number]
        written = " ".join(f"{action.name},{x},{y}" for action, (x, y) in moves)
        values = match.id, number, seat, (at or match.touched_at).timestamp(), str(deed), written
        connection.execute("INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?)", values)


def load_match(
    connection: Connection, match_id: int, known: Replayed | None = None
) -> Match | None:
    """Load a match. Turns that are `known` from an earlier load are not read or replayed again."""
    row = connection.execute(_GAME, [match_id]).fetchone()
    if row is None:
        return None
    board, mode = board_in(row), _mode(row)
    game, record = _game(board, row["cells"]), _record(connection, row, board, known)
    # A mine with no turn on record is from a release in which that ended the game.
    is_ended = bool(row["gave_up"] or (game.hit and not record.turns))
    players = connection.execute(
        "SELECT * FROM players WHERE game_id = ? ORDER BY seat", [match_id]
    )
    return Match(
        id=match_id,
        game=replace(game, gave_up=is_ended),
        logic=row["logic"],
        mode=mode,
        display=Display.BUTTONS if row["tap"] else mode.display_for(board),
        players=tuple(map(_player, players)),
        started_at=moment(row["started_at"]),
        touched_at=moment(row["touched_at"]),
        last_mover_id=row["last_mover_id"],
        hints=row["hints"],
        record=record,
        language=row["language"],
        hints_given=tuple(map(_hint, row["hints_given"].split())),
        window=(row["window_x"], row["window_y"]),
    )


def board_in(row: Row) -> Board:
    return replace(read_layout(row["code"]), logic=Level(row["level"]))


def _mode(row: Row) -> Mode:
    if row["race_id"]:
        return Try(row["race_id"], moment(row["ends_at"]) + TIME_TO_FINISH)
    return Solo() if row["solo"] else Mode()


def _record(connection: Connection, row: Row, board: Board, known: Replayed | None) -> Record:
    def turns_from(number: int) -> list[Turn]:
        query = "SELECT * FROM turns WHERE game_id = ? AND number >= ? ORDER BY number"
        return [*map(_turn, connection.execute(query, [row["id"], number]))]

    if known and (turns := known.record.turns):
        # The last known turn is read again, as the host may have put an older file back.
        latest = turns_from(len(turns) - 1)
        if latest[:1] == [turns[-1]]:
            return known.record.extended(known.game, latest[1:])
    first = _game(board, row["first_cells"]) if row["first_cells"] else Game.begin(board)
    return Record().extended(first, turns_from(0))


def _player(row: Row) -> Player:
    tally = row["cells_opened"], bool(row["flagging"]), row["mistakes"]
    return Player(row["user_id"], row["name"], *tally, row["mark"])


def _hint(written: str) -> GivenHint:
    turns, cells = written.split(":")
    return GivenHint(int(turns), int(cells, 16))


def _turn(row: Row) -> Turn:
    moves = tuple(map(_move, row["moves"].split()))
    return Turn(row["seat"], Deed(row["deed"]), moves, moment(row["at"]))


@lru_cache(maxsize=2048)  # so that a long record holds each move once
def _move(written: str) -> Move:
    action, x, y = written.split(",")
    return Move(Action[action], (int(x), int(y)))


def _cells(game: Game) -> str:
    grid = game.board.grid
    marks = ["."] * (grid.width * grid.height)
    for layer, mark in (game.opened, "o"), (game.flagged, "F"), (game.exploded, "X"):
        for x, y in grid.cells(layer):
            marks[y * grid.width + x] = mark
    return "".join(marks)


def _game(board: Board, cells: str) -> Game:
    opened, flagged, exploded = (_layer(board.grid, cells, marks) for marks in ("o", "FX", "X"))
    return Game(board, opened, flagged, exploded=exploded)


def _layer(grid: Grid, cells: str, marks: str) -> Layer:
    bits = cells.translate({ord(mark): str(int(mark in marks)) for mark in ".oFX"})
    rows = (bits[first : first + grid.width] for first in range(0, len(bits), grid.width))
    return int("0".join(rows)[::-1], 2)
