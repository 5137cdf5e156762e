"""Deals a race's board, and gives each player their own view of it."""

from dataclasses import replace
from datetime import date, datetime
from random import SystemRandom

from bot.game import Board, Cell, Logic, generate
from bot.inputs.dealing import deal
from bot.inputs.options import PRESETS, RaceOptions
from bot.live.start import playable
from bot.race.rules import ONE_OFF, Race

_SIDE = 9
# Mines and logic, Monday first.
_WEEK = (
    (10, Logic.EASY),
    (13, Logic.EASY),
    (13, Logic.MEDIUM),
    (14, Logic.MEDIUM),
    (16, Logic.MEDIUM),
    (14, Logic.HARD),
    (16, Logic.HARD),
)


def daily_race(race_id: int, place_id: int, day: date, ends_at: datetime) -> Race:
    mines, logic = _WEEK[day.weekday()]
    board = generate(_SIDE, _SIDE, mines, logic=logic, rng=SystemRandom(), gentle=True)
    return Race(race_id, place_id, day, board, logic, ends_at)


def one_off_race(race_id: int, place_id: int, options: RaceOptions, now: datetime) -> Race:
    board, logic = deal(PRESETS[options.size], options.logic, options.code, SystemRandom())
    playable(board)
    return Race(race_id, place_id, None, board, logic, now + ONE_OFF)


def turned(board: Board, number: int) -> Board:
    """Successive numbers go through all the ways to turn or mirror it and keep its shape."""
    way = 1 + number % (7 if board.width == board.height else 3)

    def moved(cell: Cell) -> Cell:
        x, y = cell[::-1] if way & 4 else cell
        return board.width - 1 - x if way & 1 else x, board.height - 1 - y if way & 2 else y

    return replace(
        board, layout=board.grid.layer(map(moved, board.mines)), start=moved(board.start)
    )
