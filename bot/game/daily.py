"""The daily puzzle: the first of a date's fixed series of layouts that has the day's level.

It uses neither `random` nor the generator, so that no Python or release can change a board.
"""

import hashlib
from datetime import date
from functools import lru_cache
from itertools import count

from bot.game.board import Board, Level
from bot.game.dealing import Deduction
from bot.game.grid import grid_for
from bot.game.solving import Budget

FIRST_DAY = date(2026, 1, 1)

# Monday first. With 90 cells at most, any of them fits one message.
_WEEK = (
    (8, 8, 10, Level.EASY),
    (9, 9, 14, Level.EASY),
    (9, 9, 15, Level.MEDIUM),
    (10, 9, 17, Level.MEDIUM),
    (10, 9, 19, Level.MEDIUM),
    (9, 9, 16, Level.HARD),
    (10, 9, 19, Level.HARD),
)
_MAX_OPENING_PER_CENT = 40


def daily_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


@lru_cache(maxsize=8)
def daily_board(day: date) -> Board:
    width, height, mines, level = _WEEK[day.weekday()]
    grid = grid_for(width, height)
    cells = grid.cells(grid.everything)
    attempts = count()
    while True:
        noise = hashlib.shake_128(f"{day.isoformat()}/{next(attempts)}".encode())
        ranks = noise.digest(4 * len(cells))
        order = sorted(range(len(cells)), key=lambda n: ranks[4 * n : 4 * n + 4])
        start, *others = (cells[n] for n in order)
        away = [(x, y) for x, y in others if max(abs(x - start[0]), abs(y - start[1])) > 1]
        board = Board(width, height, grid.layer(away[:mines]), start, level)

        opening = board.opening
        if opening.bit_count() * 100 <= (len(cells) - mines) * _MAX_OPENING_PER_CENT:
            game = Deduction(grid, board.layout, opening, Budget(10**9))
            if game.solve(level) and game.level == level:
                return board
