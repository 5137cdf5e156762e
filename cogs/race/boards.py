"""Deals a race's board, and gives each player their own view of it."""

from dataclasses import replace
from datetime import date, datetime
from random import SystemRandom

from bot.game import Board, Cell, Logic, generate
from bot.game.matches.corners import first_window
from bot.inputs.dealing import deal
from bot.inputs.options import PRESETS, RaceOptions, Size
from bot.store.races.records import ONE_OFF, Race
from cogs.play.start import playable

_SIDE = 9
# Mines and logic, Monday first.
_WEEK = (
    (10, Logic.EASY),
    (13, Logic.EASY),
    (13, Logic.MEDIUM),
    (14, Logic.MEDIUM),
    (16, Logic.MEDIUM),
    (14, Logic.HARD),
    (16, Logic.EVIL),
)
_WEEKEND = {logic: mines for mines, logic in _WEEK[-2:]}


def daily_race(race_id: int, place_id: int, day: date, ends_at: datetime) -> Race:
    mines, logic = _WEEK[day.weekday()]
    board = generate(_SIDE, _SIDE, mines, logic=logic, rng=SystemRandom(), gentle=True)
    return Race(race_id, place_id, day, board, logic, ends_at)


def one_off_race(race_id: int, place_id: int, options: RaceOptions, now: datetime) -> Race:
    size = PRESETS[options.size]
    if "size" not in options.model_fields_set and options.logic in _WEEKEND:
        size = Size(_SIDE, _SIDE, _WEEKEND[options.logic])
    board, logic = deal(size, options.logic, options.code, SystemRandom())
    playable(board)
    return Race(race_id, place_id, None, board, logic, now + ONE_OFF, options.code is not None)


def another_like(race: Race, race_id: int, now: datetime) -> Race:
    old = race.board
    board = generate(old.width, old.height, old.mine_count, logic=race.logic, rng=SystemRandom())
    return replace(race, id=race_id, board=board, ends_at=now + ONE_OFF)


def turned(board: Board, number: int) -> Board:
    """Turn or mirror a board. Successive numbers go through all the ways that keep its shape."""
    mines = board.grid.layer(_moved(board, number, cell) for cell in board.mines)
    return replace(board, layout=mines, start=_moved(board, number, board.start))


def turned_window(board: Board, number: int) -> Cell:
    """Where the window begins on the `turned` board. It shows everyone the same cells."""
    columns, rows = first_window(board)
    (x, y), (far_x, far_y) = (_moved(board, number, (columns[n], rows[n])) for n in (0, -1))
    return min(x, far_x), min(y, far_y)


def _moved(board: Board, number: int, cell: Cell) -> Cell:
    way = 1 + number % (7 if board.width == board.height else 3)
    x, y = cell[::-1] if way & 4 else cell
    return board.width - 1 - x if way & 1 else x, board.height - 1 - y if way & 2 else y
