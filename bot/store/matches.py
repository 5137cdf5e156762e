"""A match as rows, and back."""

from dataclasses import replace
from sqlite3 import Connection, Row

from bot.game import Board, Level
from bot.game.codes import read_layout, write_code
from bot.game.grid import Grid, Layer
from bot.game.live import Action, Game, Move
from bot.live.match import Entry, GivenHint, Match
from bot.live.people import Player
from bot.live.record import Deed, Turn
from bot.race.rules import TIME_TO_FINISH
from bot.store.rows import moment, upsert

_GAME = (
    "SELECT games.*, ends_at FROM games LEFT JOIN races ON races.id = race_id WHERE games.id = ?"
)


def save_match(connection: Connection, match: Match, before: Match | None = None) -> None:
    """Of the players and turns, writes only what is new since `before`."""
    game = match.game
    row = {
        "id": match.id,
        "code": write_code(game.board),
        "level": game.board.logic.value,
        "cells": _cells(game),
        "first_cells": match.first and _cells(match.first),
        "gave_up": game.gave_up,
        "logic": str(match.logic),
        "tap": match.tap,
        "solo": match.solo,
        "started_at": match.started_at.timestamp(),
        "touched_at": match.touched_at.timestamp(),
        "last_mover_id": match.last_mover_id,
        "hints": match.hints,
        "language": match.language,
        "hints_given": " ".join(f"{turns}:{cells:x}" for turns, cells in match.hints_given),
        "window_x": match.window[0],
        "window_y": match.window[1],
        "race_id": match.entry and match.entry.race_id,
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


def load_match(connection: Connection, match_id: int) -> Match | None:
    def rows(query: str) -> list[Row]:
        return connection.execute(query, [match_id]).fetchall()

    if not (found := rows(_GAME)):
        return None
    (row,) = found
    board = board_in(row)
    turns = tuple(map(_turn, rows("SELECT * FROM turns WHERE game_id = ? ORDER BY number")))
    game = _game(board, row["cells"])
    # A mine with no turn on record is from a release in which that ended the game.
    is_ended = bool(row["gave_up"] or (game.hit and not turns))
    return Match(
        id=match_id,
        game=replace(game, gave_up=is_ended),
        logic=row["logic"],
        tap=bool(row["tap"]),
        solo=bool(row["solo"]),
        players=tuple(map(_player, rows("SELECT * FROM players WHERE game_id = ? ORDER BY seat"))),
        started_at=moment(row["started_at"]),
        touched_at=moment(row["touched_at"]),
        last_mover_id=row["last_mover_id"],
        hints=row["hints"],
        turns=turns,
        language=row["language"],
        hints_given=tuple(map(_hint, row["hints_given"].split())),
        window=(row["window_x"], row["window_y"]),
        entry=row["race_id"] and Entry(row["race_id"], moment(row["ends_at"]) + TIME_TO_FINISH),
        first=_game(board, row["first_cells"]) if row["first_cells"] else None,
    )


def board_in(row: Row) -> Board:
    return replace(read_layout(row["code"]), logic=Level(row["level"]))


def _player(row: Row) -> Player:
    tally = row["cells_opened"], bool(row["flagging"]), row["mistakes"]
    return Player(row["user_id"], row["name"], *tally, row["mark"])


def _hint(written: str) -> GivenHint:
    turns, cells = written.split(":")
    return GivenHint(int(turns), int(cells, 16))


def _turn(row: Row) -> Turn:
    written = (move.split(",") for move in row["moves"].split())
    moves = tuple(Move(Action[action], (int(x), int(y))) for action, x, y in written)
    return Turn(row["seat"], Deed(row["deed"]), moves, moment(row["at"]))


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
